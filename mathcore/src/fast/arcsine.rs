//! The arcsine on [0, ½], to which asin x = π/2 - 2·asin √((1 - x)/2) folds the rest of [0, 1].
//!
//! The folded argument, s, is the smaller of |x| and that root.

use core::f64::consts::FRAC_PI_2;

use super::{
    DoubleEstimate, Pair, Short, SingleEstimate, if_negative, lesser, nearest, polynomial, root,
    sign_of,
};
use crate::format::two_to;
use crate::tables::arcsine::*;
use crate::tables::arctangent::QUARTER_TURN;

/// Says that a result is `quarters · π/2 + factor · asin s`.
pub struct Unfold {
    quarters: f64,
    factor: f64,
}

/// 0 where s is |x| itself, and otherwise 1.
#[inline(always)]
fn folded(x: f64) -> f64 {
    if_negative(0.5 - x.abs(), 1.0)
}

impl Unfold {
    /// ±asin s in the middle, and ±(π/2 - 2·asin s) outside it.
    #[inline(always)]
    pub fn to_asin(x: f64) -> Self {
        let quarters = folded(x) * sign_of(x);
        Self { quarters, factor: sign_of(x) - 3.0 * quarters }
    }

    /// π/2 - asin x.
    #[inline(always)]
    pub fn to_acos(x: f64) -> Self {
        let Self { quarters, factor } = Self::to_asin(x);
        Self { quarters: 1.0 - quarters, factor: -factor }
    }
}

/// `unit` · asin x. The polynomial is good to 2^-39.8, and its term is at most twice the sum.
#[inline(always)]
pub fn arcsine_single(x: f64, unit: f64) -> SingleEstimate {
    let Unfold { quarters, factor } = Unfold::to_asin(x);
    let gap = 0.5 - 0.5 * x.abs();
    let (s, square) = (lesser(x.abs(), root(gap)), lesser(x * x, gap));
    let value =
        quarters * (FRAC_PI_2 * unit) + (s * (factor * unit)) * polynomial(square, &SINGLE_ASIN);
    SingleEstimate { value, good_bits: 38, valid: gap >= 0.0 }
}

/// What an `f64` angle is measured in.
#[derive(Clone, Copy)]
pub struct Unit {
    expansions: &'static [[f64; 10]; 65],
    quarter_turn: [f64; 2],
    /// The error, over the size of the term in asin s.
    error: f64,
}

pub const RADIANS: Unit =
    Unit { expansions: &EXPANSIONS, quarter_turn: QUARTER_TURN, error: 1.25 * two_to(-65) };

pub const HALF_TURNS: Unit =
    Unit { expansions: &HALF_TURN_EXPANSIONS, quarter_turn: [0.5, 0.0], error: 0.4 * two_to(-65) };

/// The expansion about the multiple of 1/128 nearest s.
#[inline(always)]
pub fn look_up_expansion(x: f64, unit: Unit) -> [f64; 10] {
    let s = lesser(x.abs(), root(0.5 - 0.5 * x.abs()));
    unit.expansions[(nearest(s, two_to(-7)).index as u8).min(64) as usize]
}

/// A polynomial in h = s - c, about the nearest multiple c of 1/128.
///
/// The linear term's head is exact. With |h| ≤ 2^-8, the terms from h² on are below 1.2·2^-16·s.
/// They take eight roundings with the test's, and the polynomial adds 2^-66.6·s. What the root lost
/// in rounding is multiplied by two terms of the derivative, which errs by 2^-68·s: 2^-65·s in all.
/// The tails of c's arcsine and of π/2 err by 2^-101.
#[inline(always)]
pub fn arcsine_double(
    x: f64,
    Unfold { quarters, factor }: Unfold,
    expansion: &[f64; 10],
    unit: Unit,
) -> DoubleEstimate {
    let gap = 0.5 - 0.5 * x.abs();
    let root = root(gap);
    let s = Short::new(lesser(x.abs(), root));
    let square = s.squared();
    let lost = ((gap - square.hi) - square.lo) * (0.5 * folded(x) / gap * root);

    let centre = nearest(s.value, two_to(-7));
    let [angle_head, angle_tail, slope_head, slope_tail, curve @ ..] = expansion;
    let (h, h_head) = (s.value - centre.value, s.head - centre.value);
    let small = (angle_tail + slope_tail * h)
        + (slope_head * s.tail + lost * (slope_head + (h + h) * curve[0]));
    let rest = small + (h * h) * polynomial(h, curve);

    // The heads are multiples of 2^-50, so their sum is exact.
    let [quarter_head, quarter_tail] = unit.quarter_turn;
    let known = quarters * quarter_head + factor * angle_head;
    let value = Pair::ordered_sum(known, (factor * slope_head) * h_head)
        .plus(quarters * quarter_tail)
        .plus(factor * rest);
    let error = (s.value * factor).abs() * unit.error + two_to(-100);
    DoubleEstimate { value, error, scale: 1.0, valid: gap > 0.0 }
}
