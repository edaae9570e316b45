//! The hyperbolic sine. The fast paths are good to 2^-39 (`f32`) and, at worst, 2^-55.8 and then
//! 2^-62.2 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::hyperbolic::{MEAN_LIMIT, QUICK_LIMIT, overflow, precise_mean, quick_mean};
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series};
use crate::fast::single_exponential::exp_in_parts;
use crate::tables::odd::SINH;

/// (m + m/(m + 1))/2 with m = e^|x| - 1, whose error it does not magnify.
#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(100.0), {
        let (power, rest) = exp_in_parts(x.abs(), 1.0);
        let m = (power - 1.0) + rest;
        SingleEstimate::new((m + m / (power + rest)) * signed(0.5, x), 39)
    })
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    given!(
        size.is_within(TINY, QUICK_LIMIT),
        either!(size.below(SERIES_LIMIT), odd_series(size, &SINH), quick_mean(size, -1.0))
            .with_sign_of(x)
    )
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().is_within(SERIES_LIMIT, MEAN_LIMIT), precise_mean(x.abs(), -1.0).with_sign_of(x))
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! {
        x.abs().below(TINY) => x,
        x.abs().above(overflow(format)) => x * f64::INFINITY,
        else in_double!(format, precise(x)),
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() || x.is_tiny() {
        x.bits(format)
    } else if x.is_below(750.0) {
        settle!(format, wide(x))
    } else {
        format.sign(x.is_negative()) | format.infinity()
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let m = exact::exponential::expm1(x.wide().abs());
    m.add(m.div(m.add(Wide::ONE))).scale(-1).negate_if(x.is_negative())
}
