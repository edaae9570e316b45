//! cos x. The fast paths take |x| below 2^16 (`f32`, to 2^-38) and 2^24 (`f64`, to 2^-65.8).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, SingleAngle};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    single_from(x, SingleAngle::from_radians(x).look_up())
}

#[inline(always)]
pub fn single_from(x: f32, row: [f64; 2]) -> SingleEstimate {
    SingleAngle::from_radians(x).cos(row)
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    Angle::from_radians(x).cos()
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() {
        format.nan()
    } else if x.is_tiny() {
        format.one()
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::circular::Angle::from_radians(x).cos()
}
