//! ln(1 + x), with the bounds of `log`. Tiny arguments take two terms of the series.

use core::f64::consts::LN_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::logarithm::{log_of_pair, log_single};
use crate::fast::{DoubleEstimate, Pair, SingleEstimate, widen};
use crate::format::{Format, two_to};

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    single_times(x, 1.0)
}

/// `factor` · ln(1 + x). From 2^-29 on, 1 + x is exact until the 1 no longer matters.
#[inline(always)]
pub fn single_times(x: f32, factor: f64) -> SingleEstimate {
    let x = widen(x);
    let value = if x.abs() < two_to(-29) {
        (x * factor) * (1.0 - 0.5 * x)
    } else {
        log_single(1.0 + x, LN_2 * factor)
    };
    SingleEstimate { value, good_bits: 37, valid: (x > -1.0) & (x < f64::INFINITY) }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    if x.abs() < two_to(-32) {
        // The next term is x³/3.
        let (value, error) = (Pair { hi: x, lo: -0.5 * (x * x) }, x.abs() * two_to(-65));
        return DoubleEstimate { value, error, scale: 1.0, valid: true }.away_from_zero();
    }
    log_of_pair(Pair::sum(1.0, x)).only_if(x < two_to(1023))
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    match special(x, format) {
        Some(bits) => bits,
        None => settle!(format, wide(x)),
    }
}

/// The cases that are the same in every base.
#[inline(always)]
pub const fn special(x: Argument, format: Format) -> Option<u64> {
    if x.is_negative() && x.has_magnitude(1.0) {
        Some(format.sign(true) | format.infinity())
    } else if x.is_negative() && !x.is_below(1.0) {
        Some(format.nan())
    } else if !x.is_finite() || x.is_zero() {
        Some(x.bits(format))
    } else {
        None
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::logarithm::log1p(x.wide())
}
