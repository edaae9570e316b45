//! Functions that are tabulated as a polynomial about each of many points.

use super::prelude::*;

/// f(c + h) in powers of h. The first three coefficients are each a head and the rest: a multiple
/// of 2^-42, a multiple of 2^-23 below 8, and a number of 26 bits. Those from h³ on follow.
pub type Expansion<L> = [Float<L>; 14];

/// The polynomial's value, for an h that keeps the slope below 8.
///
/// The slope from c to c + h gets a head of 26 bits, so the leading terms are exact. What counts
/// is the cubic term, which takes about eight roundings.
#[inline(always)]
pub fn expand<L: Lanes>(expansion: Expansion<L>, h: Float<L>) -> Pair<L> {
    let [level_head, level_tail, slope_head, slope_tail, bend_head, bend_tail, curve @ ..] =
        expansion;
    let short = Short::new(h);
    let turn = bend_head * short.head;
    let step = nearest(turn, two_to(-23)).value;
    let slope = slope_head + step;
    let small = ((turn - step) + slope_tail) + (bend_head * short.tail + bend_tail * h);
    let rest = small + (h * h) * polynomial(h, &curve);
    Pair::ordered_sum(level_head, slope * short.head)
        .plus(level_tail + slope * short.tail)
        .plus(rest * h)
}
