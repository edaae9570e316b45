//! The `f32` logarithm: log₂ x = e - log₂ c + log₂(1 + r), where x = 2^e·m and r = m·c - 1.
//!
//! m lies between about √½ and √2, and c is a tabulated number near 1/m. The table's intervals
//! are centred so that c is 1 around x = 1, where nothing may cancel.

use super::logarithm::is_positive_normal;
use super::prelude::*;
use crate::tables::logarithm::*;

/// Splits a positive, normal x into e, m, and the index of m's interval.
#[inline(always)]
fn split<L: Lanes>(x: Float<L>) -> (Float<L>, Float<L>, Bits<L>) {
    // A bias of 2^11 keeps the exponent field of the difference from going negative.
    let offset = x.to_bits().wrapping_add((1u64 << 63).wrapping_sub(SINGLE_FIRST_INTERVAL));
    let fraction =
        Float::from_bits((offset & ((1u64 << 52) - 1)).wrapping_add(SINGLE_FIRST_INTERVAL));
    ((offset >> 52).count_from(2048), fraction, offset >> (52 - SINGLE_INTERVALS.len().ilog2()))
}

/// x as log₂ of a tabulated number, and a factor 1 + r.
///
/// The factor is exact where c is 1 or x has 24 bits, and otherwise errs by u against a logarithm
/// of at least 2^-9. The term in r is at most 1.01 times the logarithm.
#[inline(always)]
fn reduce_single<L: Lanes>(x: Float<L>) -> (Float<L>, Float<L>) {
    let (exponent, fraction, index) = split(x);
    let [reciprocal, logarithm] = index.row(&SINGLE_INTERVALS);
    (exponent + logarithm, fraction * reciprocal)
}

/// `unit` · log₂ x, to within 2^-37.2: the polynomial's 2^-37.3, and 2^-43.5 from the reduction.
///
/// The polynomial is written as k·r·(r + a)·((r + b)² + d), whose factors need not wait in turn.
#[inline(always)]
pub fn log_single<L: Lanes>(x: Float<L>, unit: f64) -> Float<L> {
    let (leading, factor) = reduce_single(x);
    let [k, a, b, d] = SINGLE_LOG2;
    let (r, linear, shifted) = (factor - 1.0, factor + (a - 1.0), factor + (b - 1.0));
    leading * unit + ((r * (k * unit)) * linear) * (shifted * shifted + d)
}

/// The same as an estimate. Every positive `f32` is normal once it is widened.
#[inline(always)]
pub fn log_of_single<L: Lanes>(x: Float<L>, unit: f64) -> SingleEstimate<L> {
    given!(is_positive_normal(x), SingleEstimate::new(log_single(x, unit), 37))
}

/// log₂ x for an x of 24 bits, to within 2^-46.5.
#[inline(always)]
pub fn log2_for_pow<L: Lanes>(x: Float<L>) -> Float<L> {
    let (leading, factor) = reduce_single(x);
    let r = factor - 1.0;
    leading + r * polynomial(r, &SINGLE_LOG2_FOR_POW)
}
