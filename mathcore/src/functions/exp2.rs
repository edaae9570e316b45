//! 2^x. The fast paths are good to 2^-39 (`f32`), and to 2^-61.4 and then 2^-68 (`f64`).

use super::exp::out_of_range;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{self, BINARY};
use crate::fast::prelude::*;
use crate::fast::single_exponential::exp2_single;
use crate::tables::series::LN_2;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(125.9 / BINARY.doublings), exp2_single(x, BINARY.doublings))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(exponential::is_quick(x, BINARY), exponential::exp_quickly(x, BINARY))
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    exponential::exp2_double(x)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    let doublings = x * BINARY.doublings;
    cases! {
        exponential::is_out_of_range(doublings, format) => exponential::out_of_range(doublings),
        else if format.is_single() {
            exp2_single(x, BINARY.doublings).round_gradually()
        } else {
            exponential::round_gradually(precise(x), doublings)
        },
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_below(1100.0) { settle!(format, exactly(x), wide(x)) } else { out_of_range(x, format) }
}

/// The result for a whole x.
pub const fn exactly(x: Argument) -> Option<Wide<1>> {
    if x.is_integer() {
        Some(Wide::ONE.scale(x.wide::<1>().nearest_integer() as i32))
    } else {
        None
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::exp(x.wide().mul(LN_2.resize()))
}
