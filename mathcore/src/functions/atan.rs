//! The arctangent. The fast paths are good to 2^-37 (`f32`) and, at worst, 2^-62 (`f64`). The exact
//! path takes it for the angle of the point (1, x).

use core::f64::consts::FRAC_PI_2;

use super::atan2;
use crate::exact::Argument;
use crate::fast::arctangent::{STEEP, arctangent_double, arctangent_single, steep_arctangent};
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series};
use crate::tables::odd::ATAN;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    arctangent_single(x, 1.0)
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    given!(
        size.is_within(TINY, STEEP),
        either!(size.below(SERIES_LIMIT), odd_series(size, &ATAN), arctangent_double(size))
            .with_sign_of(x)
    )
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().at_least(STEEP), steep_arctangent(x.abs()).with_sign_of(x))
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! {
        x.abs().below(TINY) => x,
        x.abs().above(two_to(60)) => signed(FRAC_PI_2, x),
        else in_double!(format, precise(x)),
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    atan2::exact(x, Argument::ONE, format)
}

#[cfg(feature = "_internals")]
pub const fn wide<const N: usize>(x: Argument) -> crate::exact::Wide<N> {
    atan2::wide(x, Argument::ONE)
}
