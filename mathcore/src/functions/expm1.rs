//! e^x - 1. The fast paths are good to 2^-39 (`f32`) and, at worst, 2^-62.1 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{exp_double, expm1_series, expm1_single, less_one};
use crate::fast::hyperbolic::SERIES_LIMIT;
use crate::fast::{DoubleEstimate, SingleEstimate, greater, is_minus_zero};
use crate::format::{Format, two_to};

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    expm1_single(x, 1.0).only_if(!is_minus_zero(x))
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    if x.abs() < SERIES_LIMIT {
        return expm1_series(x);
    }
    // Below -80 the exponential is under 2^-115.
    less_one(exp_double(greater(-80.0, x).into()))
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_below(two_to(-60)) {
        return x.bits(format);
    }
    match special(x, 750.0, format) {
        Some(bits) => bits,
        None => settle!(format, wide(x)),
    }
}

/// The cases that are the same in every base, which overflows from `limit` on.
#[inline(always)]
pub const fn special(x: Argument, limit: f64, format: Format) -> Option<u64> {
    if x.is_nan() || x.is_zero() {
        Some(x.bits(format))
    } else if x.is_negative() && !x.is_below(80.0) {
        Some(format.sign(true) | format.one())
    } else if !x.is_below(limit) {
        Some(format.infinity())
    } else {
        None
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::expm1(x.wide())
}
