//! Γ(x), as the exponential of its logarithm. Below ½ it is Γ(1 + x)/x, or is reflected. The fast
//! paths take normal results, and are good to 2^-38 (`f32`) and, at worst, 2^-62 (`f64`).

use core::f64::consts::LOG2_E;

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::Angle;
use crate::fast::exponential::{SINGLE_STEPS, exp_double, exp_single};
use crate::fast::gamma::{reflect, sine_over_pi, tabulated, tabulated_single};
use crate::fast::{DoubleEstimate, Pair, Short, SingleEstimate};
use crate::format::{Format, two_to};

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let (x, steps) = (x as f64, LOG2_E * SINGLE_STEPS);
    let value = if x >= 0.5 {
        exp_single(tabulated_single(x) * steps)
    } else if x > 0.0 {
        exp_single(tabulated_single(1.0 + x) * steps) / x
    } else {
        exp_single(tabulated_single(1.0 - x) * -steps) / sine_over_pi(x)
    };
    let valid = (x.abs() < 42.0) & (value.abs() < f64::INFINITY);
    SingleEstimate { value, good_bits: 38, valid }.away_from_zero()
}

/// An absolute error in the logarithm is a relative one in the result.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    if x >= 0.5 {
        let logarithm = tabulated(x, 0.0);
        let power = exponential(logarithm.value);
        let error = power.error + 2.0 * logarithm.error;
        return DoubleEstimate { error, ..power }.only_if(logarithm.valid);
    }
    let logarithm = tabulated(x.abs(), 1.0);
    let (power, divisor, relative) = if x > 0.0 {
        (exponential(logarithm.value), Short::new(x), two_to(-66))
    } else {
        let sine = Angle::from_half_turns(x).sin().value.shorten();
        (exponential(reflect(logarithm.value)), sine, 1.5 * (logarithm.error + two_to(-66)))
    };
    let value = power.value.divide(divisor);
    DoubleEstimate {
        value,
        error: value.hi.abs() * relative,
        scale: power.scale,
        valid: logarithm.valid & power.valid & (divisor.value.abs() > two_to(-900)),
    }
}

/// The low part is made small first, since its roundings would count in full.
#[inline(always)]
fn exponential(logarithm: Pair) -> DoubleEstimate {
    exp_double(Pair::sum(logarithm.hi, logarithm.lo))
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
