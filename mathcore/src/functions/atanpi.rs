//! The arctangent in half turns, with the bounds of `atan`.

use core::f64::consts::FRAC_1_PI;

use super::atan2pi;
use crate::exact::Argument;
use crate::fast::arctangent::{STEEP, arctangent_double, arctangent_single, steep_arctangent};
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series_times};
use crate::tables::arctangent::SHORT_INVERSE_PI;
use crate::tables::odd::ATAN;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    arctangent_single(x, FRAC_1_PI)
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    either!(
        size.below(SERIES_LIMIT),
        odd_series_times(size, &ATAN, SHORT_INVERSE_PI),
        given!(size.below(STEEP), arctangent_double(size).short_times(SHORT_INVERSE_PI))
    )
    .with_sign_of(x)
}

#[inline(always)]
pub fn precise<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(
        x.abs().at_least(STEEP),
        steep_arctangent(x.abs()).times(SHORT_INVERSE_PI).with_sign_of(x)
    )
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! {
        x.equals(0.0) => x,
        x.abs().above(two_to(60)) => signed(0.5, x),
        else in_double!(format, precise(x)),
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    atan2pi::exact(x, Argument::ONE, format)
}

#[cfg(feature = "_internals")]
pub const fn wide<const N: usize>(x: Argument) -> crate::exact::Wide<N> {
    atan2pi::wide(x, Argument::ONE)
}
