//! The `f64` logarithm: ln x = e·ln 2 - ln c + ln(1 + r), where x = 2^e·m and r = m·c - 1.
//!
//! m lies between about √½ and √2, and c is a tabulated number near 1/m. It is 1 on both sides of
//! x = 1, where nothing may cancel.
//!
//! A lone call tries a quick kernel first. A vector would too often have a lane in doubt.

use super::prelude::*;
use crate::tables::logarithm::*;

/// Splits a positive, normal x into e, how far its significand lies into an interval, and the
/// interval's index.
#[inline(always)]
fn split<L: Lanes>(x: Float<L>) -> (Float<L>, Float<L>, Bits<L>) {
    let (bits, within) = (x.to_bits(), 52 - DOUBLE_INTERVALS.len().ilog2());
    // A bias of 2^11 keeps the exponent field of the difference from going negative.
    let offset = bits.wrapping_add((1u64 << 63).wrapping_sub(DOUBLE_FIRST_INTERVAL));
    let distance = x.with_only((1u64 << within) - 1).with_also(1f64.to_bits()) - 1.0;
    ((offset >> 52).count_from(2048), distance, bits >> within)
}

/// e·ln 2 - ln c, and r.
///
/// c has 10 bits and |r| < 2^-9, so r is exact; so is the sum of the heads, both multiples of
/// 2^-42.
#[inline(always)]
fn reduce<L: Lanes>(x: Float<L>) -> (Pair<L>, Float<L>) {
    let (exponent, distance, index) = split(x);
    let [slope, start, log_head, log_tail] = index.row(&DOUBLE_INTERVALS);
    let [ln_2_head, ln_2_tail] = LN_2_PARTS;
    let r = start + distance * slope;
    (Pair { hi: exponent * ln_2_head + log_head, lo: exponent * ln_2_tail + log_tail }, r)
}

/// Whether x is in the kernels' domain.
#[inline(always)]
pub fn is_positive_normal<L: Lanes>(x: Float<L>) -> Mask<L> {
    x.is_within(f64::MIN_POSITIVE, f64::INFINITY)
}

/// Whether x is in the domain, and far enough from 1 that [`log_quickly`] is worth trying.
#[inline(always)]
pub fn is_quick<L: Lanes>(x: Float<L>) -> Mask<L> {
    is_positive_normal(x) & !x.is_within(0.9375, 1.0625)
}

/// ln x with an absolute bound, which is too wide for an x near 1. The low part is below 2^-9.
#[inline(always)]
pub fn log_quickly<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let (known, r) = reduce(x);
    let value = known.plus(r).plus((r * r) * polynomial(r, &QUICK_LOG));
    DoubleEstimate::new(value, two_to(-59))
}

/// The same in another base: times a factor below 1.45.
#[inline(always)]
pub fn log_quickly_times<L: Lanes>(x: Float<L>, factor: Factor) -> DoubleEstimate<L> {
    let Pair { hi, lo } = log_quickly(x).value;
    let Short { head, tail, .. } = Short::new(hi);
    DoubleEstimate::new(Pair { hi: head, lo: tail + lo }, two_to(-59) * 1.25).short_times(factor)
}

/// ln x. The low part is below 2^-9 of the high one.
///
/// The term r²·q(r), about r²/2, takes eight roundings with the test's, which is 4u·r², and the
/// polynomial adds 1.3u·r². The tails err by 2^-82 of the result. The bound has 2^-71 of it, for
/// callers that go on to multiply, or whose argument has an error.
#[inline(always)]
pub fn log_double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    let (known, r) = reduce(x);
    let square = r * r;
    let value =
        Pair::ordered_sum(known.hi, r).plus(known.lo).plus(square * polynomial(r, &DOUBLE_LOG));
    DoubleEstimate::new(value, square * (6.75 * two_to(-53)) + value.hi.abs() * two_to(-71))
        .only_if(is_positive_normal(x))
}

/// ln(hi + lo) = ln hi + lo/hi, to within 2^-104.4, where lo is what a rounding to hi left.
#[inline(always)]
pub fn log_of_pair<L: Lanes>(Pair { hi, lo }: Pair<L>) -> DoubleEstimate<L> {
    let leading = log_double(hi);
    DoubleEstimate {
        value: leading.value.plus(lo / hi),
        error: leading.error + two_to(-104),
        ..leading
    }
}

/// The logarithm in another base: ln x times a factor below 1.45.
///
/// The product errs by 2^-75.2, for which the bound on ln x has room.
#[inline(always)]
pub fn log_times<L: Lanes>(x: Float<L>, factor: Factor) -> DoubleEstimate<L> {
    let natural = log_double(x);
    DoubleEstimate {
        value: natural.value.shorten().times(factor.short()),
        error: natural.error * factor.value,
        ..natural
    }
}
