//! The arcsine on [0, ½], to which asin x = π/2 - 2·asin √((1 - x)/2) folds the rest of [0, 1].
//!
//! The folded argument, s, is the smaller of |x| and that root.

use core::f64::consts::FRAC_PI_2;

use super::pair::head;
use super::{DoubleEstimate, Pair, SingleEstimate, lesser, nearest, polynomial, root, select};
use crate::format::two_to;
use crate::tables::arcsine::*;
use crate::tables::arctangent::QUARTER_TURN;

/// Says that a result is `scale · (asin s + quarters · π/2)`.
pub struct Unfold {
    pub quarters: f64,
    pub scale: f64,
}

/// Whether s is |x| itself.
#[inline(always)]
pub fn is_central(x: f64) -> bool {
    x.abs() <= 0.5
}

/// The polynomial is good to 2^-39.8, and asin s is at most twice the sum.
#[inline(always)]
pub fn arcsine_single(x: f64, Unfold { quarters, scale }: Unfold) -> SingleEstimate {
    let gap = 0.5 - 0.5 * x.abs();
    let (s, square) = (lesser(x.abs(), root(gap)), lesser(x * x, gap));
    let value = (quarters * scale) * FRAC_PI_2 + (s * scale) * polynomial(square, &SINGLE_ASIN);
    SingleEstimate { value, good_bits: 38, valid: gap >= 0.0 }
}

/// A polynomial in h = s - c, about the nearest multiple c of 1/128.
///
/// The linear term's head is exact. With |h| ≤ 2^-8, the terms from h² on are below 1.2·2^-16·s.
/// They take nine roundings, counting h's twice and the test's, and the polynomial adds 2^-66.6·s:
/// 2^-65·s in all. The tails of c's arcsine and of π/2 err by 2^-101.
#[inline(always)]
pub fn arcsine_double(x: f64, Unfold { quarters, scale }: Unfold) -> DoubleEstimate {
    let gap = 0.5 - 0.5 * x.abs();
    let s = lesser(x.abs(), root(gap));
    let s_head = head(s);
    let s_tail = select(is_central(x), s - s_head, (gap - s_head * s_head) / (s + s_head));

    let centre = nearest(s, two_to(-7));
    let [angle_head, angle_tail, slope_head, slope_tail, curve @ ..] =
        &EXPANSIONS[(centre.index as u8).min(64) as usize];
    let h_head = s_head - centre.value;
    let h = h_head + s_tail;

    // The heads are multiples of 2^-51, so their sum is exact.
    let [quarter_head, quarter_tail] = QUARTER_TURN;
    let value = Pair::ordered_sum(quarters * quarter_head + angle_head, slope_head * h_head)
        .plus(quarters * quarter_tail + angle_tail)
        .plus(slope_head * s_tail + slope_tail * h)
        .plus((h * h) * polynomial(h, curve));
    DoubleEstimate {
        value,
        error: s * (1.125 * two_to(-65)) + two_to(-100),
        scale,
        valid: gap > 0.0,
    }
}
