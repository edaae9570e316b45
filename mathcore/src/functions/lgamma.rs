//! ln |Γ(x)|. Below ½ it is ln Γ(1 + x) - ln x, or is reflected. The `f32` fast path is good to
//! 2^-38. The `f64` one has an absolute bound, except near the zeros at 1 and 2.
//!
//! Near the zeros on the negative axis the terms cancel, and the exact path takes over.

use core::f64::consts::LN_2;

use super::tgamma;
use crate::exact::{self, Argument, Wide, settle};
use crate::fast::circular::Angle;
use crate::fast::gamma::{DOUBLE_LIMIT, log_gamma_single, look_up, minus_log_of_sine, reflect};
use crate::fast::gamma::{stirling, tabulated};
use crate::fast::logarithm::{log_double, log_of_pair, log2_for_pow};
use crate::fast::{DoubleEstimate, SingleEstimate, sign_of};
use crate::format::{Format, two_to};

#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let x = x as f64;
    let (value, valid) = if x >= 0.5 {
        (log_gamma_single(x), x < f64::INFINITY)
    } else if x > 0.0 {
        (log_gamma_single(1.0 + x) - log2_for_pow(x) * LN_2, true)
    } else {
        let (term, (logarithm, is_finite)) = (log_gamma_single(1.0 - x), minus_log_of_sine(x));
        let value = logarithm - term;
        (value, is_finite & (x > -two_to(23)) & (value.abs() > term * two_to(-7)))
    };
    SingleEstimate { value, good_bits: 38, valid }
}

#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    if x >= DOUBLE_LIMIT {
        stirling(x, 0.0)
    } else if x >= 0.5 {
        let (estimate, (expansion, h)) = (tabulated(x, 0.0), look_up(x, 0.0));
        let error = if expansion[0] == 0.0 { h.abs() * two_to(-63) } else { estimate.error };
        DoubleEstimate { error, ..estimate }
    } else if x > 0.0 {
        let logarithm = log_double(x);
        let value = tabulated(x, 1.0).value.minus(logarithm.value);
        DoubleEstimate { value, error: 1.5 * logarithm.error + two_to(-67), ..logarithm }
    } else {
        reflected(x)
    }
}

/// ln π - ln Γ(1 - x) - ln |sin πx|. The sine's relative error becomes an absolute one.
#[inline(always)]
fn reflected(x: f64) -> DoubleEstimate {
    let term = if -x < DOUBLE_LIMIT { tabulated(-x, 1.0) } else { stirling(-x, 1.0) };
    let sine = Angle::from_half_turns(x).sin().away_from_zero();
    let logarithm = log_of_pair(sine.value.scaled(sign_of(sine.value.hi)).normalize());
    DoubleEstimate {
        value: reflect(term.value).minus(logarithm.value),
        error: 2.0 * (term.error + logarithm.error) + 1.125 * two_to(-66),
        ..sine
    }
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
