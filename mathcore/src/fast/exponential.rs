//! The `f64` exponential: e^x = 2^(k/N) · e^r, from a table of N powers and a polynomial in r.
//!
//! There are two kernels. The quick one is in doubt once in 300 calls, and the other then takes
//! over.

use super::prelude::*;
use crate::tables::exponential::*;

/// What an exponential's argument is measured in.
#[derive(Clone, Copy)]
pub struct Base {
    /// The base's binary logarithm.
    pub doublings: f64,
    /// Its natural logarithm.
    pub rate: Factor,
    /// The argument of 2^(1/1024), as a head of 33 bits and the rest.
    pub step: [f64; 2],
}

pub const NATURAL: Base = Base {
    doublings: core::f64::consts::LOG2_E,
    rate: Factor { head: 1.0, tail: 0.0, value: 1.0 },
    step: LN_STEP,
};
pub const BINARY: Base = Base { doublings: 1.0, rate: SHORT_LN_2, step: [1.0 / 1024.0, 0.0] };
pub const DECIMAL: Base =
    Base { doublings: core::f64::consts::LOG2_10, rate: SHORT_LN_10, step: LOG10_STEP };

/// The most doublings of [`exp_quickly`]. They keep its low part and its bound normal.
const QUICK_DOUBLINGS: f64 = 860.0;

#[inline(always)]
pub fn is_quick<L: Lanes>(x: Float<L>, base: Base) -> Mask<L> {
    x.abs().below(QUICK_DOUBLINGS / base.doublings)
}

/// Its relative error. With |r| < 2^-11.5, each of up to eight roundings costs 2^-65 or 2^-64.5.
pub const QUICK_ERROR: f64 = 1.5 * two_to(-62);

/// The power in one table entry and a small rest, whose roundings count in full.
#[inline(always)]
pub fn exp_quickly<L: Lanes>(x: Float<L>, base: Base) -> DoubleEstimate<L> {
    let [step_head, step_tail] = base.step;
    let (index, rest) = if step_tail == 0.0 {
        let steps = nearest(x, step_head);
        (steps.index, x - steps.value)
    } else {
        let steps = nearest(x * (base.doublings * 1024.0), 1.0);
        (steps.index, (x - steps.value * step_head) - steps.value * step_tail)
    };
    let (r, (power, shortfall)) = (rest * base.rate.value, quick_power(index));
    let excess = (r + shortfall) + (r * r) * polynomial(r, &QUICK_EXP);
    DoubleEstimate::new(Pair { hi: power, lo: power * excess }, power * QUICK_ERROR)
}

/// 2^(steps/1024), and the logarithm of what that lacks.
#[inline(always)]
fn quick_power<L: Lanes>(steps: Bits<L>) -> (Float<L>, Float<L>) {
    let [entry, shortfall] = steps.row(&QUICK_POWERS);
    (Float::from_bits(entry.to_bits().wrapping_add(steps << 42)), shortfall)
}

/// The most doublings that keep the result of [`reconstruct`] normal.
const DOUBLINGS: f64 = 1021.5;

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
fn reconstruct<L: Lanes>(index: Bits<L>, r: Pair<L>, valid: Mask<L>) -> DoubleEstimate<L> {
    let [power, shortfall] = index.row(&DOUBLE_POWERS);
    let lo = r.lo + shortfall;
    let whole = r.hi + lo;
    let leading = head(1.0 + r.hi);
    let linear_rest = (r.hi - (leading - 1.0)) + lo;
    let rest = linear_rest + (whole * whole) * polynomial(whole, &DOUBLE_EXP);
    DoubleEstimate {
        value: Pair { hi: power * leading, lo: power * rest },
        error: Float::new(2.0 * DOUBLE_ERROR),
        scale: Float::from_bits((index >> 8).wrapping_add(1023) << 52),
        valid,
    }
}

/// The count of steps of 2^(1/256) in x, and the rest of x.
///
/// There are under 2^19 steps and the head has 33 bits, so the high part is exact.
#[inline(always)]
fn reduce<L: Lanes>(x: Pair<L>, base: Base) -> (Bits<L>, Pair<L>) {
    let steps = nearest(x.hi * (base.doublings * 256.0), 1.0);
    let [step_head, step_tail] = base.step;
    let hi = x.hi - steps.value * (4.0 * step_head);
    (steps.index, Pair { hi, lo: x.lo + steps.value * (-4.0 * step_tail) })
}

#[inline(always)]
fn is_normal<L: Lanes>(x: Float<L>, base: Base) -> Mask<L> {
    x.abs().below(DOUBLINGS / base.doublings)
}

/// e^x, for |x.lo| < 2^-14. A low part adds 5u·|x.lo| to the relative error.
#[inline(always)]
pub fn exp_double<L: Lanes>(x: Pair<L>) -> DoubleEstimate<L> {
    let (index, r) = reduce(x, NATURAL);
    reconstruct(index, r, is_normal(x.hi, NATURAL))
}

#[inline(always)]
pub fn exp2_double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let steps = nearest(x, two_to(-8));
    let r = Short::new(x - steps.value).times(SHORT_LN_2.short());
    reconstruct(steps.index, r, is_normal(x, BINARY))
}

#[inline(always)]
pub fn exp10_double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let (index, rest) = reduce(x.into(), DECIMAL);
    reconstruct(index, rest.shorten().times(SHORT_LN_10.short()), is_normal(x, DECIMAL))
}

/// Whether a power of so many doublings rounds to zero or to infinity.
#[inline(always)]
pub fn is_out_of_range<L: Lanes>(doublings: Float<L>, format: Format) -> Mask<L> {
    let most = f64::from(format.bias()) + 0.01;
    doublings.above(most + 1.0) | doublings.below(-most - f64::from(format.fraction_bits))
}

/// That zero or infinity.
#[inline(always)]
pub fn out_of_range<L: Lanes>(doublings: Float<L>) -> Float<L> {
    doublings.below(0.0).select(0.0, f64::INFINITY)
}

/// Rounds a result of [`reconstruct`] of so many doublings, which may be subnormal.
#[inline(always)]
pub fn round_gradually<L: Lanes>(power: DoubleEstimate<L>, doublings: Float<L>) -> Answer<L> {
    either!(
        doublings.below(-1022.01),
        {
            // The scale's exponent field has wrapped around, and this brings it back.
            let scale = Float::from_bits(power.scale.to_bits().wrapping_add(1022u64 << 52));
            let sum = plus_one(DoubleEstimate { scale, ..power }).round();
            Answer {
                value: Float::from_bits(sum.value.to_bits().wrapping_sub(1f64.to_bits())),
                ..sum
            }
        },
        power.round()
    )
}

/// 1 + a power below 1. It drops the same bits as 2^-1022 times that power does.
#[inline(always)]
fn plus_one<L: Lanes>(power: DoubleEstimate<L>) -> DoubleEstimate<L> {
    let Pair { hi, lo } = power.value.scaled(power.scale);
    DoubleEstimate::new(
        Pair::ordered_sum(Float::new(1.0), hi).plus(lo),
        hi * (1.25 * DOUBLE_ERROR) + two_to(-104),
    )
}
