//! tan x. The fast paths take |x| below 2^16 (`f32`, to 2^-37) and 2^24 (`f64`, to 2^-64.8).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, DOUBLE_ERROR, SingleAngle};
use crate::fast::{DoubleEstimate, SingleEstimate, is_minus_zero};
use crate::format::{Format, two_to};

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    SingleAngle::from_radians(x).tan().only_if(!is_minus_zero(x))
}

/// The relative errors of the sine, the cosine and the division add up. An error in the angle is
/// multiplied by the derivative, 1 + tan² x; it is doubled for the roundings in the division.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let angle = Angle::from_radians(x);
    let sine = angle.sin().away_from_zero();
    let value = sine.value.divide(angle.cos().value.shorten());
    let relative = value.hi.abs() * (2.0 * DOUBLE_ERROR + two_to(-74));
    DoubleEstimate {
        value,
        error: relative + angle.error * (2.0 + 2.0 * value.hi * value.hi),
        ..sine
    }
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
