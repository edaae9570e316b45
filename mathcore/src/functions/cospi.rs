//! cos(πx). The reduction is exact, and the fast paths are good to 2^-42 (`f32`) and 2^-65.8 (`f64`).

use core::f64::consts::PI;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, sin_single};
use crate::fast::{DoubleEstimate, SingleEstimate, nearest};
use crate::format::Format;

/// The sine of the distance to the nearest zero.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let whole = nearest(x as f64, 1.0);
    let rest = 0.5 - (x as f64 - whole.value).abs();
    SingleEstimate {
        value: sin_single(rest * PI, whole.index),
        good_bits: 42,
        valid: (x.abs() < 8_388_608.0) & (rest > 0.0),
    }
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
