//! The arcsine and the arccosine, from acos x = √(1 - x) · p(x), where p is smooth from 0 to 1.

use core::f64::consts::{FRAC_PI_2, PI};

use super::prelude::*;
use crate::tables::arcsine::*;
use crate::tables::arctangent::QUARTER_TURN;

/// `unit` · asin x, for |x| ≤ 1. From ½ on, that is π/2 - 2·asin s, where s = √((1 - x)/2) is the
/// smaller.
///
/// The polynomial is good to 2^-39.8, and its term is at most twice the sum.
#[inline(always)]
pub fn arcsine_single<L: Lanes>(x: Float<L>, unit: f64) -> SingleEstimate<L> {
    let quarters = if_negative(0.5 - x.abs(), 1.0) * signed(1.0, x);
    let (factor, gap) = (signed(1.0, x) - 3.0 * quarters, 0.5 - 0.5 * x.abs());
    let (s, square) = (x.abs().lesser(gap.sqrt()), (x * x).lesser(gap));
    let value =
        quarters * (FRAC_PI_2 * unit) + (s * (factor * unit)) * polynomial(square, &SINGLE_ASIN);
    SingleEstimate::new(value, 38)
}

/// `unit` · acos x, for |x| ≤ 1, with a cubic on each 128th that is good to 2^-40.3.
#[inline(always)]
pub fn arccosine_single<L: Lanes>(x: Float<L>, unit: f64) -> SingleEstimate<L> {
    if L::IS_VECTOR {
        return arccosine_without_table(x, unit);
    }
    let (size, square) = (x.abs(), x * x);
    let [constant, linear, quadratic, cubic] = nearest(size, two_to(-7)).row(&SINGLE_ACOS_CUBICS);
    times_root(x, (constant + linear * size) + (quadratic * square + cubic * (size * square)), unit)
}

/// The same with one polynomial, which is good to 2^-39.3. Vectors are slow to look things up.
#[inline(always)]
pub fn arccosine_without_table<L: Lanes>(x: Float<L>, unit: f64) -> SingleEstimate<L> {
    times_root(x, polynomial(x.abs(), &SINGLE_ACOS), unit)
}

/// acos -x = π - acos x.
#[inline(always)]
fn times_root<L: Lanes>(x: Float<L>, smooth: Float<L>, unit: f64) -> SingleEstimate<L> {
    let term = ((1.0 - x.abs()).sqrt() * signed(unit, x)) * smooth;
    SingleEstimate::new(if_negative(x, PI * unit) + term, 39)
}

/// What an `f64` angle is measured in.
#[derive(Clone, Copy)]
pub struct Unit {
    expansions: &'static [[f64; 9]; 129],
    quarter_turn: [f64; 2],
    /// The error, over the root.
    error: f64,
}

pub const RADIANS: Unit =
    Unit { expansions: &EXPANSIONS, quarter_turn: QUARTER_TURN, error: 1.25 * two_to(-67) };

pub const HALF_TURNS: Unit =
    Unit { expansions: &HALF_TURN_EXPANSIONS, quarter_turn: [0.5, 0.0], error: 1.5 * two_to(-69) };

/// asin x = π/2 - acos x, for x from 2^-5 to below 1.
#[inline(always)]
pub fn arcsine_double<L: Lanes>(x: Float<L>, unit: Unit) -> DoubleEstimate<L> {
    arccosine_less(x, Float::new(1.0), unit).scaled(-1.0)
}

/// acos x, for |x| < 1. acos -x = π - acos x.
#[inline(always)]
pub fn arccosine_double<L: Lanes>(x: Float<L>, unit: Unit) -> DoubleEstimate<L> {
    arccosine_less(x.abs(), if_negative(x, 2.0), unit).with_sign_of(x)
}

/// acos x less some quarter turns, for x from 0 to below 1.
///
/// p is a polynomial in the distance h from the nearest multiple of 1/128. Its head has 27 bits and
/// the root's 26, so the leading product is exact. Its tail is below 2^-17.5, and takes ten
/// roundings.
#[inline(always)]
fn arccosine_less<L: Lanes>(x: Float<L>, quarters: Float<L>, unit: Unit) -> DoubleEstimate<L> {
    let centre = nearest(x, two_to(-7));
    let [intercept, slope, level, curve @ ..] = centre.row(unit.expansions);
    let coarse = nearest(x, two_to(-16)).value;
    let (fine, h) = (x - coarse, x - centre.value);
    let smooth = Pair {
        hi: intercept + slope * coarse,
        lo: (level + slope * fine) + h * polynomial(h, &curve),
    };

    let root = (1.0 - x).sqrt();
    let short = head(root);
    let residual = ((1.0 - coarse) - short * short) - fine;
    let lacking = residual / (root + short);

    let [quarter_head, quarter_tail] = unit.quarter_turn;
    let value = Pair::ordered_sum(quarters * -quarter_head, short * smooth.hi)
        .plus(if quarter_tail == 0.0 { Float::new(-0.0) } else { quarters * -quarter_tail })
        .plus(short * smooth.lo)
        .plus(lacking * (smooth.hi + smooth.lo));
    DoubleEstimate::new(value, root * unit.error)
}
