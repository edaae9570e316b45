//! 2^x - 1. The fast paths are good to 2^-39 (`f32`) and, at worst, 2^-61.5 (`f64`).

use super::{exp2, expm1};
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{expm1_of_product, expm1_single, less_one};
use crate::fast::{DoubleEstimate, SingleEstimate, greater};
use crate::format::Format;
use crate::tables::exponential::SHORT_LN_2;
use crate::tables::series::LN_2;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    expm1_single(x, SHORT_LN_2.value).away_from_zero()
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    if x.abs() < 0.045 {
        return expm1_of_product(x, SHORT_LN_2);
    }
    // Below -116 the power is under 2^-115.
    less_one(exp2::double(greater(-116.0, x)))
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
