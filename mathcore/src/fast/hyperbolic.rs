//! What the `f64` hyperbolic functions share.

use super::exponential::{DOUBLE_ERROR, NATURAL, QUICK_ERROR, exp_double, exp_quickly};
use super::logarithm::{log_double, log_quickly};
use super::prelude::*;

/// The largest arguments of [`quick_mean`] and [`precise_mean`].
pub const QUICK_LIMIT: f64 = 596.0;
pub const MEAN_LIMIT: f64 = 708.0;

/// Past this, e^-x is under 2^-115 of e^x, and must not be left to underflow.
const NEGLIGIBLE: f64 = 40.0;

/// (e^x + sign·e^-x)/2 for x ≥ 0, from the quick exponential.
#[inline(always)]
pub fn quick_mean<L: Lanes>(x: Float<L>, sign: f64) -> DoubleEstimate<L> {
    let (rising, falling) = (exp_quickly(x, NATURAL), exp_quickly(-x.lesser(NEGLIGIBLE), NATURAL));
    mean(rising, falling, sign, QUICK_ERROR)
}

/// The same from the other one.
#[inline(always)]
pub fn precise_mean<L: Lanes>(x: Float<L>, sign: f64) -> DoubleEstimate<L> {
    let (rising, falling) = (exp_double(x.into()), exp_double((-x.lesser(NEGLIGIBLE)).into()));
    mean(rising, falling, sign, DOUBLE_ERROR)
}

/// The errors of the two exponentials add up.
#[inline(always)]
fn mean<L: Lanes>(
    rising: DoubleEstimate<L>,
    falling: DoubleEstimate<L>,
    sign: f64,
    error: f64,
) -> DoubleEstimate<L> {
    let large = rising.value.scaled(rising.scale);
    let small = falling.value.scaled(falling.scale * sign);
    DoubleEstimate::new(
        Pair::ordered_sum(large.hi, small.hi).plus(large.lo + small.lo),
        (large.hi + small.hi * sign) * (1.5 * error),
    )
    .scaled(0.5)
}

/// From here on, a mean of exponentials rounds to infinity.
#[inline(always)]
pub fn overflow(format: Format) -> f64 {
    if format.is_single() { 90.0 } else { 711.0 }
}

/// The largest argument of [`hyperbolic_angle`].
pub const ANGLE_LIMIT: f64 = two_to(400);

/// ln(x + √(x² + `sign`)), from a `root` that is good to 3u, for a sign of ±1.
#[inline(always)]
pub fn hyperbolic_angle<L: Lanes>(x: Float<L>, root: Float<L>, sign: f64) -> DoubleEstimate<L> {
    let (leading, (rest, weight)) = (log_double(x + root), lacking(x, root, sign));
    DoubleEstimate::new(leading.value.plus(rest), leading.error + (weight + 1.0) * two_to(-76))
}

/// The same from the quick logarithm, for a root of at least 2^-5.
#[inline(always)]
pub fn quick_angle<L: Lanes>(x: Float<L>, root: Float<L>, sign: f64) -> DoubleEstimate<L> {
    let (leading, (rest, _)) = (log_quickly(x + root), lacking(x, root, sign));
    DoubleEstimate { value: leading.value.plus(rest), ..leading }
}

/// What the logarithm of the rounded x + `root` lacks, and the weight of the residual in that.
///
/// The true sum s has s·(s - 2x) = `sign`. The rounded one lacks its residual in that, over twice
/// the root. The residual errs by 2^-76 of the product, and the rest is far below that.
#[inline(always)]
fn lacking<L: Lanes>(x: Float<L>, root: Float<L>, sign: f64) -> (Float<L>, Float<L>) {
    let sum = x + root;
    // Where x is at least 1, the difference is exact.
    let other =
        if sign < 0.0 { Short::new(sum - 2.0 * x) } else { Pair::sum(sum, -2.0 * x).shorten() };
    let product = Short::new(sum).times(other);
    let (residual, weight) = ((sign - product.hi) - product.lo, 0.5 / (root * sum));
    (residual * weight, weight)
}
