//! cos(πx). The reduction is exact, and the fast paths are good to 2^-38 (`f32`) and 2^-65.8 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, SingleAngle};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let angle = SingleAngle::from_half_turns(x);
    angle.cos(angle.look_up()).away_from_zero()
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    Angle::from_half_turns(x).cos().away_from_zero()
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() {
        format.nan()
    } else if x.is_multiple_of_two_to(-1) && !x.is_integer() {
        0
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::circular::Angle::from_half_turns(x).cos()
}
