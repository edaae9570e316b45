//! The hyperbolic tangent, (e^2x - 1)/(e^2x + 1). The fast paths are good to 2^-39 (`f32`) and, at
//! worst, 2^-61.2 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::exponential::{DOUBLE_ERROR, exp_double};
use crate::fast::prelude::*;
use crate::fast::series::{SERIES_LIMIT, odd_series};
use crate::fast::single_exponential::exp_in_parts;
use crate::tables::odd::TANH;

/// From here on the result is within 2^-56 of 1, and rounds to it.
const SATURATED: f64 = 20.0;

/// The order of the dividend's sum keeps the sign of a zero.
#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().below(SATURATED), {
        let (power, rest) = exp_in_parts(x, 2.0);
        SingleEstimate::new((rest - (1.0 - power)) / ((power + 1.0) + rest), 39)
    })
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let size = x.abs();
    given!(
        size.is_within(TINY, SATURATED),
        either!(size.below(SERIES_LIMIT), odd_series(size, &TANH), from_exponential(size))
            .with_sign_of(x)
    )
}

/// A relative error in the exponential moves the result by at most half as much.
#[inline(always)]
fn from_exponential<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let estimate = exp_double((x + x).into());
    let power = estimate.value.scaled(estimate.scale);
    let below = Pair::ordered_sum(power.hi, Float::new(-1.0)).plus(power.lo);
    let above = Pair::ordered_sum(power.hi, Float::new(1.0)).plus(power.lo);
    DoubleEstimate::new(below.divide(above.shorten()), DOUBLE_ERROR / 2.0 + two_to(-72))
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! {
        x.abs().at_least(SATURATED) => signed(1.0, x),
        x.abs().below(TINY) => x,
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() || x.is_tiny() {
        x.bits(format)
    } else if !x.is_below(SATURATED) {
        format.sign(x.is_negative()) | format.one()
    } else {
        settle!(format, wide(x))
    }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let m = exact::exponential::expm1(x.wide().abs().scale(1));
    m.div(m.add(Wide::ONE.scale(1))).negate_if(x.is_negative())
}
