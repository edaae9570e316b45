//! The inverse hyperbolic cosine, ln(x + √(x² - 1)), with the bounds of the logarithm.

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::{log_of_pair, log2_single};
use crate::fast::{DoubleEstimate, Pair, SingleEstimate, root};
use crate::format::{Format, two_to};

/// The logarithm's argument errs by 2u, against a result that is zero or at least 2^-11.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let wide = x as f64;
    SingleEstimate {
        value: log2_single(wide + root(wide * wide - 1.0)) * LN_2,
        good_bits: 37,
        valid: (1.0..f32::INFINITY).contains(&x),
    }
}

/// With t = x - 1, x² - 1 = t² + 2t does not cancel. Its root is good to 2^-74.5, and its share of
/// the logarithm's argument is less than the result, so the logarithm's bound has room for that.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let t = Pair::ordered_sum(x, -1.0);
    let square = t.shorten().squared();
    let leg = Pair::sum(square.hi, t.hi + t.hi).plus(square.lo).sqrt();
    let estimate = log_of_pair(Pair::ordered_sum(x, leg.hi).plus(leg.lo));
    DoubleEstimate { valid: (x > 1.0) & (x < two_to(500)), ..estimate }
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
