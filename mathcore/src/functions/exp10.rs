//! 10^x. The fast paths are good to 2^-39 (`f32`), and to 2^-61.4 and then 2^-68 (`f64`).

use super::exp::out_of_range;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{self, DECIMAL};
use crate::fast::prelude::*;
use crate::fast::single_exponential::exp2_single;
use crate::tables::series::LN_10;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(125.9 / DECIMAL.doublings), exp2_single(x, DECIMAL.doublings))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(exponential::is_quick(x, DECIMAL), exponential::exp_quickly(x, DECIMAL))
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    exponential::exp10_double(x)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    let doublings = x * DECIMAL.doublings;
    cases! {
        exponential::is_out_of_range(doublings, format) => exponential::out_of_range(doublings),
        else if format.is_single() {
            exp2_single(x, DECIMAL.doublings).round_gradually()
        } else {
            exponential::round_gradually(precise(x), doublings)
        },
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_below(330.0) { settle!(format, exactly(x), wide(x)) } else { out_of_range(x, format) }
}

/// The result for a whole, positive x, while it has at most 63 bits.
pub const fn exactly(x: Argument) -> Option<Wide<1>> {
    if !x.is_integer() || x.is_negative() {
        return None;
    }
    let count = x.wide::<1>().nearest_integer() as u32;
    match 5i64.checked_pow(count) {
        Some(fives) => Some(Wide::from_integer(fives).scale(count as i32)),
        None => None,
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::exp(x.wide().mul(LN_10.resize()))
}
