//! 1 - erf x. Its tail is e^-x² times a slowly falling function, which is tabulated. The fast paths
//! take normal results, and are good to 2^-38 (`f32`) and 2^-65 (`f64`).

use core::f64::consts::LOG2_E;

use super::erf::{self, SATURATED};
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::expansion::expand;
use crate::fast::exponential::exp_double;
use crate::fast::prelude::*;
use crate::fast::single_exponential::{SINGLE_STEPS, exp_single};
use crate::tables::erf::{SCALED_ERFC, SINGLE_SCALED_ERFC};

/// erfc -x = 2 - erfc x.
#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    // From here on the tail is subnormal.
    let size = Float::new(9.25).lesser(x.abs());
    let centre = nearest(size, two_to(-3));
    let tail = exp_single((size * size) * (-LOG2_E * SINGLE_STEPS))
        * polynomial(size - centre.value, &centre.row(&SINGLE_SCALED_ERFC));
    SingleEstimate::new((tail - if_negative(x, 2.0)).abs(), 38).away_from_zero()
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    either!(x.below(1.0), from_erf(x), given!(x.below(26.5), tail(x)))
}

#[inline(always)]
fn from_erf<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let erf = erf::double(x);
    let term = erf.value.scaled(-erf.scale);
    DoubleEstimate::new(Pair::ordered_sum(Float::new(1.0), term.hi).plus(term.lo), two_to(-69))
        .only_if(erf.valid)
}

#[inline(always)]
fn tail<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let centre = nearest_with_bits(x, 6, 1.0);
    let scaled = expand(centre.row(&SCALED_ERFC), x - centre.value);
    let fall = exp_double(Short::new(x).squared().normalize().scaled(-1.0));
    let value = fall.value.shorten().times(scaled.shorten());
    DoubleEstimate::new(value, value.hi * two_to(-65)).scaled(fall.scale)
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    cases! {
        x.at_least(vanishing(format)) => 0.0,
        x.at_most(-SATURATED) => 2.0,
        x.abs().below(two_to(-60)) => 1.0,
    }
}

/// From here on the result rounds to zero.
#[inline(always)]
const fn vanishing(format: Format) -> f64 {
    if format.is_single() { 10.1 } else { 27.3 }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() {
        format.nan()
    } else if x.is_below(two_to(-60)) {
        format.one()
    } else if x.is_negative() && !x.is_below(SATURATED) {
        Wide::<1>::from_integer(2).round(format)
    } else if !x.is_below(vanishing(format)) {
        0
    } else {
        settle!(format, wide(x))
    }
}

/// The subtraction loses up to 11.3 bits.
pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    if x.is_negative() || x.is_below(exact::erf::CROSSOVER) {
        Wide::ONE.sub(erf::wide(x))
    } else {
        exact::erf::erfc(x.wide())
    }
}
