//! The `f64` exponentials less 1.

use super::exponential::{self, Base, DOUBLE_ERROR, QUICK_ERROR, exp_quickly};
use super::prelude::*;
use crate::tables::exponential::DOUBLE_EXPM1;

/// Below so many doublings, a power less 1 rounds to -1.
const VANISHING: f64 = -60.0;

/// Whether the result rounds to -1 or to infinity.
#[inline(always)]
pub fn is_saturated<L: Lanes>(x: Float<L>, base: Base, format: Format) -> Mask<L> {
    x.at_most(VANISHING / base.doublings) | exponential::is_out_of_range(x * base.doublings, format)
}

/// That -1 or infinity.
#[inline(always)]
pub fn saturated<L: Lanes>(x: Float<L>) -> Float<L> {
    exponential::out_of_range(x) - 1.0
}

/// From the quick exponential. The sum with its low part adds a rounding of that, and 2^-105.
#[inline(always)]
pub fn quickly<L: Lanes>(x: Float<L>, base: Base) -> DoubleEstimate<L> {
    given!(x.above(VANISHING / base.doublings) & exponential::is_quick(x, base), {
        let Pair { hi, lo } = exp_quickly(x, base).value;
        DoubleEstimate::new(
            Pair::sum(hi, Float::new(-1.0)).plus(lo),
            hi * (1.25 * QUICK_ERROR) + two_to(-102),
        )
    })
}

/// Whether x is in the domain of [`of`].
#[inline(always)]
pub fn is_precise<L: Lanes>(x: Float<L>, base: Base) -> Mask<L> {
    x.above(VANISHING / base.doublings)
}

/// From the other exponential, whose error stays as it is.
#[inline(always)]
pub fn of<L: Lanes>(exponential: DoubleEstimate<L>) -> DoubleEstimate<L> {
    let power = exponential.value.scaled(exponential.scale);
    DoubleEstimate::new(
        Pair::sum(power.hi, Float::new(-1.0)).plus(power.lo),
        power.hi * DOUBLE_ERROR + two_to(-102),
    )
    .only_if(exponential.valid)
}

/// e^x - 1 = x + x²/2 + x³·q(x), for |x| < 2^-5.
///
/// The cubic term takes nine roundings with the test's, and q is good to 2u. The square's tail, and
/// the sum's, cost 2^-76·x² and 2^-105·|x|.
#[inline(always)]
pub fn series<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().above(two_to(-900)), {
        let half_square = Short::new(x).squared().scaled(0.5);
        let cubic = (x * (x * x)) * polynomial(x, &DOUBLE_EXPM1);
        DoubleEstimate::new(
            Pair::ordered_sum(x, half_square.hi).plus(half_square.lo).plus(cubic),
            cubic.abs() * (12.0 * two_to(-53)) + x.abs() * two_to(-80),
        )
    })
}

/// e^(rate·x) - 1, for a product below 2^-5. Its low part counts with two terms of the derivative.
#[inline(always)]
pub fn of_product<L: Lanes>(x: Float<L>, rate: Factor) -> DoubleEstimate<L> {
    let Pair { hi, lo } = Short::new(x).times(rate.short()).normalize();
    let series = series(hi);
    DoubleEstimate {
        value: series.value.plus(lo + lo * hi),
        error: 1.5 * series.error + hi.abs() * two_to(-75),
        ..series
    }
}
