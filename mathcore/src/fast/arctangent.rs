//! The arctangent, and the angle of a point, which is folded into the first octant: rise ≤ run.

use core::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use super::prelude::*;
use crate::tables::arctangent::*;

/// The rise and the run. A NaN in y goes to the first, and one in x to the second.
#[inline(always)]
pub fn fold<L: Lanes>(y: Float<L>, x: Float<L>) -> (Float<L>, Float<L>) {
    (x.abs().lesser(y.abs()), y.abs().greater(x.abs()))
}

/// `known` + `factor` · atan t, from a cubic for atan t / t on each 128th of the slope t.
///
/// The cubics are good to 2^-37.3, their term is at most the result, and roundings add 2^-49. The
/// powers of t are ready by the time that the cubic is looked up.
#[inline(always)]
fn turned_single<L: Lanes>(known: Float<L>, factor: Float<L>, t: Float<L>) -> SingleEstimate<L> {
    let [constant, linear, quadratic, cubic] = nearest(t, two_to(-7)).row(&SINGLE_ATAN);
    let (first, square) = (factor * t, t * t);
    let (second, third) = (first * t, first * square);
    let high = quadratic * third + cubic * (second * square);
    SingleEstimate::new(((known + constant * first) + linear * second) + high, 37)
}

/// `unit` · atan x, as [`angle_single`] has it for the point (1, x). The unit is at least ¼.
#[inline(always)]
pub fn arctangent_single<L: Lanes>(x: Float<L>, unit: f64) -> SingleEstimate<L> {
    given!(x.abs().is_within(two_to(-123), two_to(123)), {
        let (sign, side) = (signed(unit, x), signed(1.0, 1.0 - x.abs()));
        let known = (1.0 - side) * (sign * FRAC_PI_4);
        turned_single(known, sign * side, x.abs().lesser(1.0 / x.abs()))
    })
}

/// A side of ±1 and a count of quarter turns, for which |angle| = side · (atan(rise/run) + count ·
/// π/2).
#[inline(always)]
fn octant<L: Lanes>(y: Float<L>, x: Float<L>) -> (Float<L>, Float<L>) {
    let side = signed(1.0, (x.abs() - y.abs()) * x);
    (side, side - (0.5 + signed(0.5, x.abs() - y.abs())))
}

/// `unit` · atan2(y, x) for widened `f32`s. The unit is at least ¼.
#[inline(always)]
pub fn angle_single<L: Lanes>(y: Float<L>, x: Float<L>, unit: f64) -> SingleEstimate<L> {
    let (rise, run) = fold(y, x);
    let slope = rise / run;
    // This excludes NaN, infinity, the axes and subnormal results.
    given!(slope.above(two_to(-123)), {
        let (side, quarters) = octant(y, x);
        let factor = side * signed(unit, y);
        turned_single(factor * (quarters * FRAC_PI_2), factor, slope)
    })
}

/// The largest argument of [`arctangent_double`].
pub const STEEP: f64 = two_to(27);

/// atan x = atan c + atan t, where t = (x - c)/(1 + c·x), for x from 2^-5 to [`STEEP`].
///
/// 1 + c has 7 bits and is near 1 + x, so |t| < 1/127. The high part is a multiple of 2^-25. The
/// series after t is below 2^-22.5 and takes twenty roundings, and its polynomial adds 2^-71.
#[inline(always)]
pub fn arctangent_double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let centre = nearest_with_bits(x.lesser(127.0) + 1.0, 7, 1.0);
    let ([known_head, known_tail], c) = (centre.row(&ARCTANGENTS), centre.value - 1.0);
    let (rise, reciprocal) = (x - c, 1.0 / (1.0 + c * x));
    let t = rise * reciprocal;
    let (head, short) = (nearest(t, two_to(-25)).value, Short::new(x));
    let remainder = ((rise - head) - (head * c) * short.head) - (head * c) * short.tail;
    let series = (t * (t * t)) * polynomial(t * t, &WIDE_ATAN);
    let value = Pair { hi: known_head + head, lo: (known_tail + series) + remainder * reciprocal };
    DoubleEstimate::new(value, 1.8 * two_to(-70))
}

/// atan x = π/2 - 1/x + 1/3x³ - …, from [`STEEP`] on.
#[inline(always)]
pub fn steep_arctangent<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    DoubleEstimate::new(Pair::new(QUARTER_TURN).plus(-1.0 / x.lesser(two_to(100))), two_to(-78))
}

/// atan2(y, x). The point is turned back by atan c, for the multiple c of 1/128 nearest its slope,
/// which leaves the tangent t = (rise - c·run) / (run + c·rise).
///
/// The numerator is exact, and the tangent t is good to 2^-73.5. With |t| ≤ 2^-8, the series after
/// t is below 2^-17.58·|t|. It takes twenty roundings, counting its t's three times and the
/// test's, and |t| is at most the result: 2^-66.2 in all.
#[inline(always)]
pub fn angle_double<L: Lanes>(y: Float<L>, x: Float<L>) -> DoubleEstimate<L> {
    let (rise, run) = fold(y, x);
    let ratio = rise / run;
    // This excludes NaN, infinity and the axes, and keeps every product in the normal range.
    given!(ratio.above(two_to(-300)) & run.is_within(two_to(-200), two_to(900)), {
        let (side, quarters) = octant(y, x);
        let slope = nearest(ratio, two_to(-7));
        let [known_head, known_tail] = slope.row(&ANGLES);

        let (c, short_rise, short_run) = (slope.value, Short::new(rise), Short::new(run));
        let numerator = (rise - c * short_run.head) - c * short_run.tail;
        let value = run + c * rise;
        let tail = ((run - head(value)) + c * short_rise.head) + c * short_rise.tail;
        let tangent = Pair::from(numerator).divide(Short { head: head(value), tail, value });

        // The series need not wait for the remainder.
        let t = numerator * (1.0 / value);
        let series = (t * (t * t)) * polynomial(t * t, &DOUBLE_ATAN);
        // The heads are multiples of 2^-50, so their sum is exact.
        let [quarter_head, quarter_tail] = QUARTER_TURN;
        let value = Pair::ordered_sum(quarters * quarter_head + known_head, tangent.hi)
            .plus((quarters * quarter_tail + known_tail) + tangent.lo)
            .plus(series);
        DoubleEstimate::new(value, value.hi.abs() * (1.25 * two_to(-66)))
            .scaled(side * signed(1.0, y))
    })
}
