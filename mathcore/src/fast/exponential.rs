//! The exponential: e^x = 2^(k/N) · e^r, from a table of N powers and a polynomial in r.

use core::f64::consts::LOG2_E;

use super::pair::head;
use super::{DoubleEstimate, Pair, Short, SingleEstimate, nearest, polynomial};
use crate::format::two_to;
use crate::tables::exponential::*;

/// Table steps in a doubling, for `f32` results.
pub const SINGLE_STEPS: f64 = SINGLE_POWERS.len() as f64;

/// Looks up a power in a table of 2^(j/N), for any whole number of steps j.
#[inline(always)]
fn power<const N: usize>(table: &[u64; N], steps: u64) -> f64 {
    // An entry has its own index taken out, so that the whole count can be added to the exponent.
    f64::from_bits(table[steps as usize % N].wrapping_add(steps << (52 - N.ilog2())))
}

/// 2^(steps/1024), to within 2^-39.1: the polynomial's error. The roundings add 2^-46.
///
/// The polynomial, a quadratic, is written as c·((r + a)² + b), and the table includes c.
#[inline(always)]
pub fn exp_single(steps: f64) -> f64 {
    let whole = nearest(steps, 1.0);
    let [a, b] = SINGLE_EXP;
    let shifted = (steps + a) - whole.value;
    power(&SINGLE_POWERS, whole.index) * (shifted * shifted + b)
}

/// e^(rate·x) as a power and a small rest. Their sum less 1 is good to 2^-39.7, for |rate·x| < 100.
///
/// The polynomial is good to 2^-39.9, and its term is at most 1.01 times that result. The power's
/// rounding, against a result of at least 2^-7.6, and the scaling of x each add 2^-45.3.
#[inline(always)]
pub fn exp_in_parts(x: f64, rate: f64) -> (f64, f64) {
    let steps = x * (rate * LOG2_E * COARSE_POWERS.len() as f64);
    let whole = nearest(steps, 1.0);
    let (power, r) = (power(&COARSE_POWERS, whole.index), steps - whole.value);
    (power, (power * r) * polynomial(r, &SINGLE_EXPM1))
}

/// e^(rate·x) - 1, which loses the sign of a zero.
#[inline(always)]
pub fn expm1_single(x: f32, rate: f64) -> SingleEstimate {
    let (power, rest) = exp_in_parts(x as f64, rate);
    let valid = x.abs() < (100.0 / rate) as f32;
    SingleEstimate { value: (power - 1.0) + rest, good_bits: 39, valid }
}

/// The limit on |x| that keeps e^x a normal `f64`.
pub const DOUBLE_LIMIT: f64 = 708.0;

/// The relative error of [`reconstruct`], with that of any caller's reduction (below 2^-75).
///
/// With |r| < 2^-9.45, the term r²·q(r) is below 2^-19.9. It takes nine roundings, counting that
/// of r twice and the rounding test's: 2^-69.7. The polynomial adds r² · 2^-50.3 = 2^-69.2.
pub const DOUBLE_ERROR: f64 = two_to(-68);

/// 2^(steps/256) · e^r, where the count of steps is in the low bits of `index`.
///
/// A table entry is a 26-bit head and the logarithm of what it lacks, which joins r. So the
/// leading term, the head times 26 bits of 1 + r, is one exact product. The value is below 2.
#[inline(always)]
pub fn reconstruct(index: u64, r: Pair, valid: bool) -> DoubleEstimate {
    let [power, shortfall] = DOUBLE_POWERS[index as usize % DOUBLE_POWERS.len()];
    let lo = r.lo + shortfall;
    let whole = r.hi + lo;
    let leading = head(1.0 + r.hi);
    let linear_rest = (r.hi - (leading - 1.0)) + lo;
    let rest = linear_rest + (whole * whole) * polynomial(whole, &DOUBLE_EXP);
    DoubleEstimate {
        value: Pair { hi: power * leading, lo: power * rest },
        error: 2.0 * DOUBLE_ERROR,
        scale: f64::from_bits((index >> 8).wrapping_add(1023) << 52),
        valid,
    }
}

/// e^x, for |x.lo| < 2^-14. A low part adds 5u·|x.lo| to the relative error.
#[inline(always)]
pub fn exp_double(x: Pair) -> DoubleEstimate {
    let steps = nearest(x.hi * DOUBLE_STEPS_PER_UNIT, 1.0);
    // There are under 2^18 steps and the head has 35 bits, so the high part is exact.
    let [step_head, step_tail] = LN_STEP;
    let r = Pair { hi: x.hi - steps.value * step_head, lo: x.lo + steps.value * -step_tail };
    reconstruct(steps.index, r, x.hi.abs() < DOUBLE_LIMIT)
}

/// An exponential less 1. Its error stays as it is; the sum with its low part adds 2^-105.
///
/// It must be at least 2^-120, so that its low part does not underflow.
#[inline(always)]
pub fn less_one(exponential: DoubleEstimate) -> DoubleEstimate {
    let power = exponential.value.scaled(exponential.scale);
    DoubleEstimate {
        value: Pair::sum(power.hi, -1.0).plus(power.lo),
        error: power.hi * DOUBLE_ERROR + two_to(-102),
        scale: 1.0,
        valid: exponential.valid,
    }
}

/// e^x - 1 = x + x²/2 + x³·q(x), for |x| < 2^-5.
///
/// The cubic term takes nine roundings with the test's, and q is good to 2u. The square's tail, and
/// the sum's, cost 2^-76·x² and 2^-105·|x|.
#[inline(always)]
pub fn expm1_series(x: f64) -> DoubleEstimate {
    let half_square = Short::new(x).squared().scaled(0.5);
    let cubic = (x * (x * x)) * polynomial(x, &DOUBLE_EXPM1);
    DoubleEstimate {
        value: Pair::ordered_sum(x, half_square.hi).plus(half_square.lo).plus(cubic),
        error: cubic.abs() * (12.0 * two_to(-53)) + x.abs() * two_to(-80),
        scale: 1.0,
        valid: true,
    }
    .away_from_zero()
}

/// e^(rate·x) - 1, for a product below 2^-5. Its low part counts with two terms of the derivative.
#[inline(always)]
pub fn expm1_of_product(x: f64, rate: Short) -> DoubleEstimate {
    let Pair { hi, lo } = Short::new(x).times(rate).normalize();
    let series = expm1_series(hi);
    DoubleEstimate {
        value: series.value.plus(lo + lo * hi),
        error: 1.5 * series.error + hi.abs() * two_to(-75),
        ..series
    }
}
