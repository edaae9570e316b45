//! e^x - 1. The fast paths are good to 2^-39 (`f32`) and, at worst, 2^-56 and then 2^-62.1 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{NATURAL, exp_double};
use crate::fast::less_one;
use crate::fast::prelude::*;
use crate::fast::series::SERIES_LIMIT;
use crate::fast::single_exponential::expm1_single;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    expm1_single(x, NATURAL.rate.value)
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    either!(x.abs().below(SERIES_LIMIT), less_one::series(x), less_one::quickly(x, NATURAL))
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(less_one::is_precise(x, NATURAL), less_one::of(exp_double(x.into())))
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! {
        x.abs().below(two_to(-60)) => x,
        less_one::is_saturated(x, NATURAL, format) => less_one::saturated(x),
        else in_double!(format, precise(x)),
    }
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
