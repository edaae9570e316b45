//! The inverse hyperbolic tangent, ln((1 + x)/(1 - x))/2. The fast paths are good to 2^-37 (`f32`)
//! and, at worst, 2^-61.2 (`f64`).

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::hyperbolic::{SERIES_LIMIT, odd_series};
use crate::fast::logarithm::{log_of_pair, log_single};
use crate::fast::{DoubleEstimate, Pair, SingleEstimate, widen};
use crate::format::{Format, two_to};
use crate::tables::hyperbolic::ATANH;

/// Two terms of the series are good to 2^-38.3 below 2^-9. Above, the quotient errs by u, which is
/// 2^-45 of its logarithm.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let x = widen(x);
    let value = if x.abs() < two_to(-9) {
        x * (1.0 + x * x * (1.0 / 3.0))
    } else {
        log_single((1.0 + x) / (1.0 - x), LN_2 / 2.0)
    };
    SingleEstimate { value, good_bits: 37, valid: x.abs() < 1.0 }
}

/// The quotient is good to 2^-74, which becomes an absolute error.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let size = x.abs();
    if size < SERIES_LIMIT {
        return odd_series(size, &ATANH).with_sign_of(x);
    }
    let quotient = Pair::ordered_sum(1.0, size).divide(Pair::ordered_sum(1.0, -size).shorten());
    let estimate = log_of_pair(Pair::ordered_sum(quotient.hi, quotient.lo));
    DoubleEstimate {
        value: estimate.value,
        error: estimate.error + two_to(-74),
        scale: 0.5,
        valid: size < 1.0,
    }
    .with_sign_of(x)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_at_most(1.0) {
        format.nan()
    } else if x.has_magnitude(1.0) {
        format.sign(x.is_negative()) | format.infinity()
    } else if x.is_tiny() {
        x.bits(format)
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let size = x.wide().abs();
    exact::logarithm::log1p(size.scale(1).div(Wide::ONE.sub(size)))
        .scale(-1)
        .negate_if(x.is_negative())
}
