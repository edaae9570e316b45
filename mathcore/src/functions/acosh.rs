//! The inverse hyperbolic cosine, ln(x + √(x² - 1)), with the bounds of the logarithm. In `f64`
//! an error of 2^-75/√(x² - 1) joins them, so that the exact path takes over within 2^-22 of 1.

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::hyperbolic::hyperbolic_angle;
use crate::fast::logarithm::log_single;
use crate::fast::{DoubleEstimate, SingleEstimate, root, widen};
use crate::format::Format;

/// The logarithm's argument errs by 2u, against a result that is zero or at least 2^-11.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let wide = widen(x);
    SingleEstimate {
        value: log_single(wide + root(wide * wide - 1.0), LN_2),
        good_bits: 37,
        valid: (1.0..f32::INFINITY).contains(&x),
    }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let sinh = root((x - 1.0) * (x + 1.0));
    hyperbolic_angle(x, sinh, 2.0 * sinh).only_if(x > 1.0)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_negative() || x.is_below(1.0) {
        format.nan()
    } else if !x.is_finite() {
        x.bits(format)
    } else if x.has_magnitude(1.0) {
        0
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let t = x.wide().sub(Wide::ONE);
    exact::logarithm::log1p(t.add(exact::roots::sqrt(t.mul(x.wide().add(Wide::ONE)))))
}
