//! The inverse hyperbolic sine, ln(x + √(x² + 1)). The fast paths are good to 2^-37 (`f32`) and, at
//! worst, 2^-62.2 (`f64`).

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::hyperbolic::{SERIES_LIMIT, odd_series};
use crate::fast::logarithm::{log_of_pair, log2_single};
use crate::fast::{DoubleEstimate, Pair, Short, SingleEstimate, flip_sign, root};
use crate::format::{Format, two_to};
use crate::tables::hyperbolic::ASINH;

/// Two terms of the series are good to 2^-39.7 below 2^-9. Above, the logarithm's argument errs by
/// 3u, which is 2^-42.4 of the result.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let size = x.abs() as f64;
    let value = if size < two_to(-9) {
        size * (1.0 - size * size * (1.0 / 6.0))
    } else {
        log2_single(size + root(size * size + 1.0)) * LN_2
    };
    SingleEstimate {
        value: flip_sign(value, (x as f64).to_bits()),
        good_bits: 37,
        valid: x.abs() < f32::INFINITY,
    }
}

/// The logarithm's argument is good to 2^-74.5, which becomes an absolute error.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let size = x.abs();
    if size < SERIES_LIMIT {
        return odd_series(size, &ASINH).with_sign_of(x);
    }
    let square = Short::new(size).squared();
    let hypotenuse = Pair::sum(square.hi, 1.0).plus(square.lo).sqrt();
    let estimate = log_of_pair(Pair::sum(hypotenuse.hi, size).plus(hypotenuse.lo));
    DoubleEstimate { error: estimate.error + two_to(-74), valid: size < two_to(500), ..estimate }
        .with_sign_of(x)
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
