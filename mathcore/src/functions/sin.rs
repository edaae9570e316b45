//! sin x. The fast paths take |x| below 2^18 (`f32`, to 2^-38) and 2^24 (`f64`, to 2^-65.8).

use core::f64::consts::FRAC_1_PI;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, is_moderate, sin_single, subtract_half_turns};
use crate::fast::{DoubleEstimate, SingleEstimate, nearest};
use crate::format::Format;

/// The reduction is good to 2^-39, and the polynomial to 2^-43.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let half_turns = nearest(x as f64 * FRAC_1_PI, 1.0);
    let rest = subtract_half_turns(x as f64, half_turns.value);
    SingleEstimate {
        value: sin_single(rest, half_turns.index),
        good_bits: 38,
        valid: is_moderate(x),
    }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    Angle::from_radians(x).sin().away_from_zero()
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
    exact::circular::Angle::from_radians(x).sin()
}
