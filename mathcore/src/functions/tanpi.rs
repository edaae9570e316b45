//! tan(πx). The reduction is exact, and the fast paths are good to 2^-37 (`f32`) and 2^-64.6
//! (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, HALF_TURNS};
use crate::fast::prelude::*;
use crate::fast::single_angle::SingleAngle;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(HALF_TURNS), {
        let estimate = SingleAngle::from_half_turns(x).tan().away_from_zero();
        // Only a pole gives more.
        estimate.only_if(estimate.value.abs().below(two_to(60)))
    })
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().below(HALF_TURNS), Angle::from_half_turns(x).tan_quickly())
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().below(HALF_TURNS), Angle::from_half_turns(x).tan_as_reduced())
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    let halves = nearest(x.abs(), 0.5).index;
    let size = halves.has_any_of(1).select(f64::INFINITY, 0.0);
    cases! {
        is_multiple(x.abs(), 0.5) => flip_sign(size.copysign(x), halves << 62),
        else in_double!(format, precise(x)),
    }
}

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
