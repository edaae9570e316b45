//! The hyperbolic cosine. The fast paths are good to 2^-39 (`f32`), and to 2^-60.8 and then 2^-67.4
//! (`f64`).

use core::f64::consts::LOG2_E;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::hyperbolic::{MEAN_LIMIT, QUICK_LIMIT, overflow, precise_mean, quick_mean};
use crate::fast::prelude::*;
use crate::fast::single_exponential::{SINGLE_STEPS, exp_single};

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(100.0), {
        let power = exp_single(x * (LOG2_E * SINGLE_STEPS));
        SingleEstimate::new(0.5 * power + 0.5 / power, 39)
    })
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().is_within(TINY, QUICK_LIMIT), quick_mean(x.abs(), 1.0))
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().is_within(TINY, MEAN_LIMIT), precise_mean(x.abs(), 1.0))
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! {
        x.abs().below(TINY) => 1.0,
        x.abs().above(overflow(format)) => f64::INFINITY,
        else in_double!(format, precise(x)),
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() {
        format.nan()
    } else if x.is_below(750.0) {
        settle!(format, wide(x))
    } else {
        format.infinity()
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let power = exact::exponential::exp(x.wide());
    power.add(Wide::ONE.div(power)).scale(-1)
}
