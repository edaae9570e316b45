//! ln |Γ(x)|. Below ½ it is ln Γ(1 + x) - ln x, or is reflected. The `f32` fast path is good to
//! 2^-38. The `f64` one has an absolute bound, except near the zeros at 1 and 2.
//!
//! Near the zeros on the negative axis the terms cancel, and the exact path takes over.

use core::f64::consts::LN_2;

use super::tgamma;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::{Angle, HALF_TURNS};
use crate::fast::gamma::{DOUBLE_LIMIT, centre, log_gamma_single, minus_log_of_sine, reflect};
use crate::fast::gamma::{stirling, tabulated, tabulated_single};
use crate::fast::logarithm::{log_double, log_of_pair};
use crate::fast::prelude::*;
use crate::fast::single_logarithm::log2_for_pow;

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    let (value, valid) = either!(
        x.at_least(0.5),
        (log_gamma_single(x), x.below(f64::INFINITY)),
        either!(
            x.above(0.0),
            (tabulated_single(1.0 + x) - log2_for_pow(x) * LN_2, Mask::new(true)),
            {
                let (term, (logarithm, is_finite)) =
                    (log_gamma_single(1.0 - x), minus_log_of_sine(x));
                let value = logarithm - term;
                (value, is_finite & x.above(-two_to(23)) & value.abs().above(term * two_to(-7)))
            }
        )
    );
    SingleEstimate::new(value, 38).only_if(valid)
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    either!(
        x.at_least(0.5),
        either!(x.below(DOUBLE_LIMIT), from_table(x), stirling(x, 0.0)),
        either!(
            x.at_least(0.0),
            given!(x.above(0.0), shifted(x)),
            given!(x.above(-HALF_TURNS), reflected(x))
        )
    )
}

#[inline(always)]
fn from_table<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let (estimate, centre) = (tabulated(x, 0.0), centre(x, 0.0).value);
    let is_beside_zero = ((centre - 1.0) * (centre - 2.0)).equals(0.0);
    let error = is_beside_zero.select((x - centre).abs() * two_to(-63), estimate.error);
    DoubleEstimate { error, ..estimate }
}

/// ln Γ(1 + x) - ln x.
#[inline(always)]
fn shifted<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let logarithm = log_double(x);
    let value = tabulated(x, 1.0).value.minus(logarithm.value);
    DoubleEstimate { value, error: 1.5 * logarithm.error + two_to(-67), ..logarithm }
}

/// ln π - ln Γ(1 - x) - ln |sin πx|. The sine's relative error becomes an absolute one.
#[inline(always)]
fn reflected<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let term = either!((-x).below(DOUBLE_LIMIT), tabulated(-x, 1.0), stirling(-x, 1.0));
    let sine = Angle::from_half_turns(x).sin().away_from_zero();
    let logarithm = log_of_pair(sine.value.scaled(signed(1.0, sine.value.hi)).normalize());
    DoubleEstimate {
        value: reflect(term.value).minus(logarithm.value),
        error: 2.0 * (term.error + logarithm.error) + 1.125 * two_to(-66),
        ..sine
    }
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! { x.at_most(0.0) & is_multiple(x, 1.0) => f64::INFINITY }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_nan() {
        format.nan()
    } else if x.is_infinite() || x.is_zero() || x.is_negative() && x.is_integer() {
        format.infinity()
    } else if x.has_magnitude(1.0) || x.has_magnitude(2.0) {
        0
    } else {
        settle!(format, wide(x))
    }
}

/// The sign of Γ(x), as `lgamma_r` gives it. Takes bits, as the other soft functions do.
#[inline(never)]
pub const fn sign(x: u64, format: Format) -> i32 {
    if tgamma::is_negative(Argument::new(x, format)) { -1 } else { 1 }
}

/// Where the terms cancel, the smaller sizes borrow the largest one's digits. That one then loses
/// as many bits more as the result has leading zeros: at most 55, beside the zero at -2.457.
pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let term = exact::gamma::log_gamma(x.wide().abs());
    if !x.is_negative() {
        return term;
    }
    let sum = term.add(exact::logarithm::log(exact::gamma::reflector(x).abs()));
    let cancels = sum.exponent < -6 || sum.exponent < term.exponent - 6;
    if cancels && N < 4 { wide::<4>(x).resize() } else { sum.negate_if(true) }
}
