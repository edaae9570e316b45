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
pub fn folded(x: f64) -> f64 {
    if_negative(0.5 - x.abs(), 1.0)
}

impl Unfold {
    /// ±asin s in the middle, and ±(π/2 - 2·asin s) outside it.
    #[inline(always)]
    pub fn to_asin(x: f64, folded: f64) -> Self {
        let quarters = folded * sign_of(x);
        Self { quarters, factor: sign_of(x) - 3.0 * quarters }
    }

    /// π/2 - asin x.
    #[inline(always)]
    pub fn to_acos(x: f64, folded: f64) -> Self {
        let Self { quarters, factor } = Self::to_asin(x, folded);
        Self { quarters: 1.0 - quarters, factor: -factor }
    }
}

/// `unit` · asin x. The polynomial is good to 2^-39.8, and its term is at most twice the sum.
#[inline(always)]
pub fn arcsine_single(x: f64, unit: f64) -> SingleEstimate {
    let Unfold { quarters, factor } = Unfold::to_asin(x, folded(x));
    let gap = 0.5 - 0.5 * x.abs();
    let (s, square) = (lesser(x.abs(), root(gap)), lesser(x * x, gap));
    let value =
        quarters * (FRAC_PI_2 * unit) + (s * (factor * unit)) * polynomial(square, &SINGLE_ASIN);
    SingleEstimate { value, good_bits: 38, valid: gap >= 0.0 }
}

/// What an `f64` angle is measured in.
#[derive(Clone, Copy)]
struct Unit {
    expansions: &'static [[f64; 10]; 65],
    quarter_turn: [f64; 2],
    /// The error, over the size of the term in asin s.
    error: f64,
}

const RADIANS: Unit =
    Unit { expansions: &EXPANSIONS, quarter_turn: QUARTER_TURN, error: 1.25 * two_to(-65) };

const HALF_TURNS: Unit =
    Unit { expansions: &HALF_TURN_EXPANSIONS, quarter_turn: [0.5, 0.0], error: 0.4 * two_to(-65) };

/// The expansion about the multiple of 1/128 nearest s.
#[inline(always)]
fn expansion_for(s: f64, unit: Unit) -> [f64; 10] {
    unit.expansions[(nearest(s, two_to(-7)).index as u8).min(64) as usize]
}

/// The expansion for x's folded argument.
#[inline(always)]
pub fn look_up_expansion(x: f64) -> [f64; 10] {
    expansion_for(lesser(x.abs(), root(0.5 - 0.5 * x.abs())), RADIANS)
}

/// What s, the rounded root of `gap`, lacks, if `half` is ½.
#[inline(always)]
fn lost_in_root(gap: f64, s: Short, half: f64, root: f64) -> f64 {
    let square = s.squared();
    ((gap - square.hi) - square.lo) * (half / root)
}

/// The angle in radians, with no branch.
#[inline(always)]
pub fn arcsine_double(x: f64, unfold: Unfold, expansion: &[f64; 10]) -> DoubleEstimate {
    let gap = 0.5 - 0.5 * x.abs();
    let root = root(gap);
    let s = Short::new(lesser(x.abs(), root));
    let lost = lost_in_root(gap, s, 0.5 * folded(x), root);
    expand(s, Some(lost), unfold, expansion, RADIANS).only_if(gap > 0.0)
}

/// The angle in half turns. A branch spares half the calls the root.
#[inline(always)]
pub fn arcsine_in_half_turns(x: f64, unfold: impl Fn(f64, f64) -> Unfold) -> DoubleEstimate {
    let size = x.abs();
    if size <= 0.5 {
        let expansion = expansion_for(size, HALF_TURNS);
        return expand(Short::new(size), None, unfold(x, 0.0), &expansion, HALF_TURNS);
    }
    let gap = 0.5 - 0.5 * size;
    let s = Short::new(root(gap));
    let (lost, expansion) =
        (lost_in_root(gap, s, 0.5, s.value), expansion_for(s.value, HALF_TURNS));
    expand(s, Some(lost), unfold(x, 1.0), &expansion, HALF_TURNS).only_if(gap > 0.0)
}

/// A polynomial in h = s - c, about the nearest multiple c of 1/128.
///
/// The linear term's head is exact. With |h| ≤ 2^-8, the terms from h² on are below 1.2·2^-16·s.
/// Their roundings and the polynomial's own error make up the bound. What s lost is multiplied by
/// two terms of the derivative. The bound's constant is for the tails of c's arcsine and of π/2.
#[inline(always)]
fn expand(
    s: Short,
    lost: Option<f64>,
    Unfold { quarters, factor }: Unfold,
    expansion: &[f64; 10],
    unit: Unit,
) -> DoubleEstimate {
    let centre = nearest(s.value, two_to(-7));
    let [angle_head, angle_tail, slope_head, slope_tail, curve @ ..] = expansion;
    let (h, h_head) = (s.value - centre.value, s.head - centre.value);
    let beyond_head = match lost {
        Some(lost) => slope_head * s.tail + lost * (slope_head + (h + h) * curve[0]),
        None => slope_head * s.tail,
    };
    let rest = ((angle_tail + slope_tail * h) + beyond_head) + (h * h) * polynomial(h, curve);

    // The heads are multiples of 2^-50, so their sum is exact.
    let [quarter_head, quarter_tail] = unit.quarter_turn;
    let known = quarters * quarter_head + factor * angle_head;
    let value = Pair::ordered_sum(known, (factor * slope_head) * h_head)
        .plus(if quarter_tail == 0.0 { -0.0 } else { quarters * quarter_tail })
        .plus(factor * rest);
    let error = (s.value * factor).abs() * unit.error + two_to(-101);
    DoubleEstimate { value, error, scale: 1.0, valid: true }
}
