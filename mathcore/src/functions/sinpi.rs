//! sin(πx). The reduction is exact, and the fast paths are good to 2^-42 (`f32`) and 2^-65.8 (`f64`).

use core::f64::consts::PI;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, sin_single};
use crate::fast::{DoubleEstimate, SingleEstimate, nearest};
use crate::format::{Format, two_to};

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let whole = nearest(x as f64, 1.0);
    let rest = x as f64 - whole.value;
    SingleEstimate {
        value: sin_single(rest * PI, whole.index),
        good_bits: 42,
        valid: (x.abs() < 8_388_608.0) & (rest.abs() > two_to(-126)),
    }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    Angle::from_half_turns(x).sin().away_from_zero()
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() {
        format.nan()
    } else if x.is_integer() {
        format.sign(x.is_negative())
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::circular::Angle::from_half_turns(x).sin()
}
