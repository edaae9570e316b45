//! The arcsine in half turns, with the bounds of `asin`.

use core::f64::consts::FRAC_1_PI;

use super::asin;
use crate::exact::{Argument, Wide, settle};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;
use crate::tables::arctangent::SHORT_INVERSE_PI;
use crate::tables::series::INVERSE_PI;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    asin::single(x).times(FRAC_1_PI)
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    asin::double(x).times(SHORT_INVERSE_PI)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_at_most(1.0) {
        format.nan()
    } else if x.is_zero() {
        x.bits(format)
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    asin::wide(x).mul(INVERSE_PI.resize())
}
