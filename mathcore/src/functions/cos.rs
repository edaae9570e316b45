//! cos x. The fast paths are good to 2^-38 (`f32`) and 2^-65.8 (`f64`, for |x| below 2^27).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, CAREFUL_RADIANS, RADIANS};
use crate::fast::prelude::*;
use crate::fast::single_angle::{SingleAngle, is_far, is_near};

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(is_near(x), SingleAngle::from_radians(x).sin_cos().1)
}

#[inline(always)]
pub fn far<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(is_far(x), SingleAngle::from_far_radians(x).sin_cos().1)
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().is_within(TINY, RADIANS), Angle::from_radians(x).cos())
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().is_within(TINY, CAREFUL_RADIANS), Angle::from_radians_carefully(x).cos())
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    if format.is_single() {
        return far(x).round();
    }
    cases! { x.abs().below(TINY) => 1.0, else precise(x).round() }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() {
        format.nan()
    } else if x.is_tiny() {
        format.one()
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::circular::Angle::from_radians(x).cos()
}
