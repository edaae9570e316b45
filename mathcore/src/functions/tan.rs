//! tan x. The fast paths are good to 2^-37 (`f32`) and 2^-64.6 (`f64`, for |x| below 2^27).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, CAREFUL_RADIANS};
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series};
use crate::fast::single_angle::{SingleAngle, is_far, is_near};
use crate::fast::tangent::QUICK_RADIANS;
use crate::tables::odd::TAN;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(is_near(x), SingleAngle::from_radians(x).tan())
}

#[inline(always)]
pub fn far<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(is_far(x), SingleAngle::from_far_radians(x).tan())
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    given!(
        size.is_within(TINY, QUICK_RADIANS),
        either!(
            size.below(SERIES_LIMIT),
            odd_series(size, &TAN).with_sign_of(x),
            Angle::from_radians(x).tan_quickly()
        )
    )
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().is_within(TINY, CAREFUL_RADIANS), Angle::from_radians_carefully(x).tan())
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    if format.is_single() {
        return far(x).round();
    }
    cases! { x.abs().below(TINY) => x, else precise(x).round() }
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
