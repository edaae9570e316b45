//! cos(πx). The reduction is exact, and the fast paths are good to 2^-38 (`f32`) and 2^-65.8 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, HALF_TURNS};
use crate::fast::prelude::*;
use crate::fast::single_angle::SingleAngle;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(HALF_TURNS), SingleAngle::from_half_turns(x).sin_cos().1.away_from_zero())
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().below(HALF_TURNS), Angle::from_half_turns(x).cos().away_from_zero())
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! { is_multiple(x, 0.5) & nearest(x, 0.5).index.has_any_of(1) => 0.0 }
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
