//! The `f32` exponential: 2^(k/N) · 2^r, from a table of N powers and a polynomial in r.

use core::f64::consts::LOG2_E;

use super::prelude::*;
use crate::tables::exponential::*;

/// Table steps in a doubling.
pub const SINGLE_STEPS: f64 = SINGLE_POWERS.len() as f64;

/// Looks up a power in a table of 2^(j/N), for any whole number of steps j.
#[inline(always)]
fn power<L: Lanes, const N: usize>(table: &[u64; N], steps: Bits<L>) -> Float<L> {
    // An entry has its own index taken out, so that the whole count can be added to the exponent.
    Float::from_bits(steps.word(table).wrapping_add(steps << (52 - N.ilog2())))
}

/// 2^(steps/1024), to within 2^-39.1: the polynomial's error. The roundings add 2^-46.
#[inline(always)]
pub fn exp_single<L: Lanes>(steps: Float<L>) -> Float<L> {
    signed_exp_single(steps, Float::new(1.0))
}

/// That times ±1. The polynomial, a quadratic, is written as c·((r + a)² + b), and the table
/// includes c.
#[inline(always)]
pub fn signed_exp_single<L: Lanes>(steps: Float<L>, sign: Float<L>) -> Float<L> {
    let whole = nearest(steps, 1.0);
    let [a, b] = SINGLE_EXP;
    let shifted = (steps + a) - whole.value;
    power(&SINGLE_POWERS, whole.index) * ((shifted * shifted + b) * sign)
}

/// 2^(rate·x), for a product below 151. Its two roundings add under 2^-45 to the error.
#[inline(always)]
pub fn exp2_single<L: Lanes>(x: Float<L>, rate: f64) -> SingleEstimate<L> {
    if L::COUNT > 4 {
        return exp2_without_table(x, rate);
    }
    SingleEstimate::new(exp_single(x * (rate * SINGLE_STEPS)), 39)
}

/// The same from a polynomial alone, which is good to 2^-39.7. Wide vectors are slow to look things
/// up.
#[inline(always)]
pub fn exp2_without_table<L: Lanes>(x: Float<L>, rate: f64) -> SingleEstimate<L> {
    let whole = nearest(x * rate, 1.0);
    let fraction = polynomial(x * rate - whole.value, &SINGLE_EXP2);
    SingleEstimate::new(Float::from_bits(fraction.to_bits().wrapping_add(whole.index << 52)), 39)
}

/// e^(rate·x) as a power and a small rest. Their sum less 1 is good to 2^-39.7, for |rate·x| < 100.
///
/// The polynomial is good to 2^-39.9, and its term is at most 1.01 times that result. The power's
/// rounding, against a result of at least 2^-7.6, and the scaling of x each add 2^-45.3.
#[inline(always)]
pub fn exp_in_parts<L: Lanes>(x: Float<L>, rate: f64) -> (Float<L>, Float<L>) {
    let steps = x * (rate * LOG2_E * COARSE_POWERS.len() as f64);
    let whole = nearest(steps, 1.0);
    let (power, r) = (power(&COARSE_POWERS, whole.index), steps - whole.value);
    (power, (power * r) * polynomial(r, &SINGLE_EXPM1))
}

/// e^(rate·x) - 1. The order of its sum keeps the sign of a zero.
#[inline(always)]
pub fn expm1_single<L: Lanes>(x: Float<L>, rate: f64) -> SingleEstimate<L> {
    given!(x.abs().below(100.0 / rate), {
        let (power, rest) = exp_in_parts(x, rate);
        SingleEstimate::new(rest - (1.0 - power), 39)
    })
}
