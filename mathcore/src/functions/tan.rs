//! tan x. The fast paths take |x| below 2^16 (`f32`, to 2^-38) and 2^24 (`f64`, to 2^-64.8).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, DOUBLE_ERROR, Scaled};
use crate::fast::{DoubleEstimate, SingleEstimate, nearest, polynomial};
use crate::format::{Format, two_to};
use crate::tables::circular::SINGLE_TANGENT;

/// tan πr = r·p(r²)/(¼ - r²), where p is smooth and its polynomial is good to 2^-39.6.
///
/// The divisor errs by 0.75u, which is 2^-39.4 of it at the edge of the domain. The reduction's
/// 2^-39.1 is reached only near the zeros, where the divisor is large.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let angle = Scaled::new(x, 1.0);
    let r = (angle.head - nearest(angle.head, 1.0).value) + angle.tail;
    let to_poles = 0.25 - r * r;
    let value = (r / to_poles) * polynomial(r * r, &SINGLE_TANGENT);
    SingleEstimate { value, good_bits: 38, valid: angle.valid & (to_poles > two_to(-14)) }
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
