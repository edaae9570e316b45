//! The inverse hyperbolic sine, ln(x + √(x² + 1)). The fast paths are good to 2^-37 (`f32`) and, at
//! worst, 2^-62.2 (`f64`).

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::hyperbolic::{SERIES_LIMIT, hyperbolic_angle, odd_series};
use crate::fast::logarithm::log_single;
use crate::fast::{DoubleEstimate, SingleEstimate, root, widen};
use crate::format::{Format, two_to};
use crate::tables::hyperbolic::ASINH;

/// Two terms of the series are good to 2^-39.7 below 2^-9. Above, the logarithm's argument errs by
/// 3u, which is 2^-42.4 of the result.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let size = widen(x.abs());
    let value = if size < two_to(-9) {
        size * (1.0 - size * size * (1.0 / 6.0))
    } else {
        log_single(size + root(size * size + 1.0), LN_2)
    };
    SingleEstimate {
        value: value.copysign(x as f64),
        good_bits: 37,
        valid: x.abs() < f32::INFINITY,
    }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let size = x.abs();
    if size < SERIES_LIMIT {
        return odd_series(size, &ASINH).with_sign_of(x);
    }
    // libm's assembly takes the root in place. The compiler's `sqrtsd` would also wait for its
    // destination, which here is one that the previous call wrote last.
    let root = if cfg!(target_arch = "x86_64") { libm::sqrt } else { root };
    let cosh = root(size * size + 1.0);
    hyperbolic_angle(cosh, size, -2.0 * cosh).with_sign_of(x)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() || x.is_tiny() { x.bits(format) } else { settle!(format, wide(x)) }
}

/// ln(1 + |x| + x²/(1 + √(x² + 1))), in which nothing cancels.
pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let square = x.wide().mul(x.wide());
    let excess = square.div(Wide::ONE.add(exact::roots::sqrt(square.add(Wide::ONE))));
    exact::logarithm::log1p(x.wide().abs().add(excess)).negate_if(x.is_negative())
}
