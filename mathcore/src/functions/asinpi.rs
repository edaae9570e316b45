//! The arcsine in half turns, with the bounds of `asin`.

use core::f64::consts::FRAC_1_PI;

use super::asin;
use crate::exact::{Argument, Wide, settle};
use crate::fast::arcsine::{HALF_TURNS, arcsine_double, arcsine_single};
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series_times};
use crate::tables::arctangent::SHORT_INVERSE_PI;
use crate::tables::odd::ASIN;
use crate::tables::series::INVERSE_PI;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().is_within(two_to(-124), 1.0), arcsine_single(x, FRAC_1_PI))
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    either!(
        size.below(SERIES_LIMIT),
        odd_series_times(size, &ASIN, SHORT_INVERSE_PI),
        given!(size.below(1.0), arcsine_double(size, HALF_TURNS))
    )
    .with_sign_of(x)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! { x.equals(0.0) | x.abs().equals(1.0) => 0.5 * x }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_at_most(1.0) {
        format.nan()
    } else if x.is_zero() {
        x.bits(format)
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    asin::wide(x).mul(INVERSE_PI.resize())
}
