//! tan x. The fast paths take |x| below 2^16 (`f32`, to 2^-37) and 2^24 (`f64`, to 2^-64.8).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, SingleAngle};
use crate::fast::{DoubleEstimate, SingleEstimate, is_minus_zero};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    SingleAngle::from_radians(x).tan().only_if(!is_minus_zero(x))
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    Angle::from_radians(x).tan()
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() {
        format.nan()
    } else if x.is_tiny() {
        x.bits(format)
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let angle = exact::circular::Angle::from_radians(x);
    angle.sin().div(angle.cos())
}
