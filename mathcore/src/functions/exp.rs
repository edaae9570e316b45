//! e^x. The fast paths are good to 2^-39 (`f32`), and to 2^-61.4 and then 2^-68 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{self, NATURAL};
use crate::fast::prelude::*;
use crate::fast::single_exponential::exp2_single;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(125.9 / NATURAL.doublings), exp2_single(x, NATURAL.doublings))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(exponential::is_quick(x, NATURAL), exponential::exp_quickly(x, NATURAL))
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    exponential::exp_double(x.into())
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    let doublings = x * NATURAL.doublings;
    cases! {
        exponential::is_out_of_range(doublings, format) => exponential::out_of_range(doublings),
        else if format.is_single() {
            exp2_single(x, NATURAL.doublings).round_gradually()
        } else {
            exponential::round_gradually(precise(x), doublings)
        },
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_below(750.0) { settle!(format, wide(x)) } else { out_of_range(x, format) }
}

/// Any exponential of NaN, or of an argument so large that the result is zero or infinite.
#[inline(always)]
pub const fn out_of_range(x: Argument, format: Format) -> u64 {
    if x.is_nan() {
        format.nan()
    } else if x.is_negative() {
        0
    } else {
        format.infinity()
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::exp(x.wide())
}
