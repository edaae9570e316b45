//! tan(πx). The reduction is exact, and the fast paths are good to 2^-37 (`f32`) and 2^-64.8 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, SingleAngle};
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::{Format, two_to};

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let estimate = SingleAngle::from_half_turns(x).tan().away_from_zero();
    // Only a pole gives more.
    estimate.only_if(estimate.value.abs() < two_to(60))
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    Angle::from_half_turns(x).tan_as_reduced()
}

/// At zeros and poles, the sign is that of sin(πx)/cos(πx), with their signs of zero.
#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() {
        format.nan()
    } else if x.is_multiple_of_two_to(-1) {
        let size = if x.is_integer() { 0 } else { format.infinity() };
        format.sign(x.is_negative() != x.has_odd_whole_part()) | size
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let angle = exact::circular::Angle::from_half_turns(x);
    angle.sin().div(angle.cos())
}
