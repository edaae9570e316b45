//! 2^x - 1. The fast paths are good to 2^-39 (`f32`) and, at worst, 2^-56 and then 2^-61.5 (`f64`).

use super::{exp2, expm1};
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{BINARY, exp2_double};
use crate::fast::less_one;
use crate::fast::prelude::*;
use crate::fast::single_exponential::expm1_single;
use crate::tables::series::LN_2;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    expm1_single(x, BINARY.rate.value).away_from_zero()
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    either!(
        x.abs().below(0.045),
        less_one::of_product(x, BINARY.rate),
        less_one::quickly(x, BINARY)
    )
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(less_one::is_precise(x, BINARY), less_one::of(exp2_double(x)))
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! {
        x.equals(0.0) => x,
        less_one::is_saturated(x, BINARY, format) => less_one::saturated(x),
        else in_double!(format, precise(x)),
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    match expm1::special(x, 1100.0, format) {
        Some(bits) => bits,
        None => settle!(format, exactly(x), wide(x)),
    }
}

/// The result for a whole x, while it has at most 62 bits.
pub const fn exactly(x: Argument) -> Option<Wide<1>> {
    match exp2::exactly(x) {
        Some(power) if x.is_below(63.0) => Some(power.sub(Wide::ONE)),
        _ => None,
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::exponential::expm1(x.wide().mul(LN_2.resize()))
}
