//! The arcsine in half turns, with the bounds of `asin`.

use core::f64::consts::FRAC_1_PI;

use super::asin;
use crate::exact::{Argument, Wide, settle};
use crate::fast::arcsine::{Unfold, arcsine_in_half_turns, arcsine_single};
use crate::fast::{DoubleEstimate, SingleEstimate, widen};
use crate::format::Format;
use crate::tables::series::INVERSE_PI;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    arcsine_single(widen(x), FRAC_1_PI).only_if(x.abs() > 4.0 * f32::MIN_POSITIVE)
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    arcsine_in_half_turns(x, Unfold::to_asin)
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
