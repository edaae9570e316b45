//! The arcsine. The fast paths are good to 2^-38 (`f32`) and, at worst, 2^-62 (`f64`).

use core::f64::consts::FRAC_PI_2;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::arcsine::{RADIANS, arcsine_double, arcsine_single};
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series};
use crate::tables::odd::ASIN;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().is_within(TINY, 1.0), arcsine_single(x, 1.0))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    given!(
        size.is_within(TINY, 1.0),
        either!(size.below(SERIES_LIMIT), odd_series(size, &ASIN), arcsine_double(size, RADIANS))
            .with_sign_of(x)
    )
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! {
        x.abs().below(TINY) => x,
        x.abs().equals(1.0) => x * FRAC_PI_2,
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_at_most(1.0) {
        format.nan()
    } else if x.is_tiny() {
        x.bits(format)
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    exact::arctangent::angle(x.wide(), other_leg(x.wide()))
}

/// √(1 - x²), in a form that does not cancel.
pub const fn other_leg<const N: usize>(x: Wide<N>) -> Wide<N> {
    exact::roots::sqrt(Wide::ONE.sub(x).mul(Wide::ONE.add(x)))
}
