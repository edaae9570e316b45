//! sin(πx). The reduction is exact, and the fast paths are good to 2^-38 (`f32`) and 2^-65.8 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, HALF_TURNS};
use crate::fast::prelude::*;
use crate::fast::single_angle::SingleAngle;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(HALF_TURNS), SingleAngle::from_half_turns(x).sin_cos().0.away_from_zero())
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(
        x.abs().is_within(two_to(-900), HALF_TURNS),
        Angle::from_half_turns(x).sin().away_from_zero()
    )
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! { is_multiple(x, 1.0) => signed(0.0, x) }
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
