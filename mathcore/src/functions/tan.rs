//! tan x. The fast paths take |x| below 2^18 (`f32`, to 2^-38) and 2^24 (`f64`, to 2^-64.8).

use core::f64::consts::FRAC_1_PI;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, DOUBLE_ERROR, is_moderate, subtract_half_turns};
use crate::fast::{DoubleEstimate, SingleEstimate, nearest, polynomial, select};
use crate::format::{Format, two_to};
use crate::tables::circular::{TANGENT_DENOMINATOR, TANGENT_NUMERATOR};

/// A ratio of polynomials, good to 2^-42 up to π/4, and turned over in the odd quarters. The
/// reduction's 2^-39 grows at most π/2 times.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let half_turns = x as f64 * FRAC_1_PI;
    let count = nearest(half_turns, 0.5).value;
    let r = subtract_half_turns(x as f64, count);
    let numerator = r * polynomial(r * r, &TANGENT_NUMERATOR);
    let denominator = polynomial(r * r, &TANGENT_DENOMINATOR);
    let even = count == nearest(half_turns, 1.0).value;
    let value = select(even, numerator, denominator) / select(even, denominator, -numerator);
    SingleEstimate { value, good_bits: 38, valid: is_moderate(x) }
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
