//! Γ(x), as the exponential of its logarithm. Below ½ it is Γ(1 + x)/x, or is reflected. The fast
//! paths take normal results, and are good to 2^-38 (`f32`) and, at worst, 2^-62 (`f64`).

use core::f64::consts::LOG2_E;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::Angle;
use crate::fast::exponential::exp_double;
use crate::fast::gamma::{reflect, sine_over_pi, tabulated, tabulated_single};
use crate::fast::prelude::*;
use crate::fast::single_exponential::{SINGLE_STEPS, exp_single};

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().is_within(f64::MIN_POSITIVE, 42.0), {
        let steps = LOG2_E * SINGLE_STEPS;
        let value = either!(x.at_least(0.5), exp_single(tabulated_single(x) * steps), {
            let logarithm = tabulated_single(1.0 + x.abs());
            exp_single(logarithm * signed(steps, x)) / either!(x.above(0.0), x, sine_over_pi(x))
        });
        SingleEstimate::new(value, 38).only_if(value.abs().below(f64::INFINITY)).away_from_zero()
    })
}

/// An absolute error in the logarithm is a relative one in the result.
#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(
        x.abs().is_within(two_to(-900), 172.0),
        either!(x.at_least(0.5), from_table(x), as_quotient(x))
    )
}

#[inline(always)]
fn from_table<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let logarithm = tabulated(x, 0.0);
    let power = exponential(logarithm.value);
    DoubleEstimate { error: power.error + 2.0 * logarithm.error, ..power }
}

#[inline(always)]
fn as_quotient<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let logarithm = tabulated(x.abs(), 1.0);
    let ((exponent, divisor), relative) = either!(
        x.above(0.0),
        ((logarithm.value, Pair::from(x)), Float::new(two_to(-66))),
        (
            (reflect(logarithm.value), Angle::from_half_turns(x).sin().value),
            1.5 * (logarithm.error + two_to(-66))
        )
    );
    let (power, divisor) = (exponential(exponent), divisor.shorten());
    let value = power.value.divide(divisor);
    DoubleEstimate { value, error: value.hi.abs() * relative, ..power }
        .only_if(divisor.value.abs().above(two_to(-900)))
}

/// The low part is made small first, since its roundings would count in full.
#[inline(always)]
fn exponential<L: Lanes>(logarithm: Pair<L>) -> DoubleEstimate<L> {
    exp_double(Pair::sum(logarithm.hi, logarithm.lo))
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, format: Format) -> Answer<L> {
    let overflow = if format.is_single() { 36.0 } else { 172.0 };
    cases! { x.equals(0.0) | x.at_least(overflow) => signed(f64::INFINITY, x) }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_zero() {
        format.sign(x.is_negative()) | format.infinity()
    } else if x.is_nan() || x.is_negative() && x.is_integer() {
        format.nan()
    } else if x.is_below(if format.is_single() { 43.0 } else { 190.0 }) {
        settle!(format, wide(x))
    } else if x.is_negative() {
        format.sign(is_negative(x))
    } else {
        format.infinity()
    }
}

/// Whether Γ(x) is negative. That is false at the poles, except at -0.
#[inline(always)]
pub const fn is_negative(x: Argument) -> bool {
    let at_pole = x.is_integer() && !x.is_zero();
    x.is_negative() && x.is_finite() && !at_pole && !x.has_odd_whole_part()
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let gamma = exact::gamma::gamma(x.wide().abs());
    if x.is_negative() { Wide::ONE.div(gamma.mul(exact::gamma::reflector(x))) } else { gamma }
}
