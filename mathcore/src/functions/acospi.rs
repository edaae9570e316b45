//! The arccosine in half turns, with the bounds of `acos`.

use core::f64::consts::FRAC_1_PI;

use super::acos;
use crate::exact::{Argument, Wide, settle};
use crate::fast::arcsine::{Unfold, arcsine_in_half_turns};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;
use crate::tables::series::INVERSE_PI;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    acos::single(x).times(FRAC_1_PI)
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    arcsine_in_half_turns(x, Unfold::to_acos)
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_at_most(1.0) {
        format.nan()
    } else if x.has_magnitude(1.0) && !x.is_negative() {
        0
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    acos::wide(x).mul(INVERSE_PI.resize())
}
