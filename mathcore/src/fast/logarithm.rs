//! The logarithm: ln x = e·ln 2 - ln c + ln(1 + r), where x = 2^e·m and r = m·c - 1.
//!
//! m lies between about √½ and √2, and c is a tabulated number near 1/m. The table's intervals
//! are centred so that c is 1 around x = 1, where nothing may cancel.

use super::{DoubleEstimate, Pair, Short, polynomial};
use crate::format::two_to;
use crate::tables::logarithm::*;

/// Splits a positive, normal x into e, m, and the index of m's interval in a table of `size`.
#[inline(always)]
fn split(x: f64, first_interval: u64, size: usize) -> (f64, f64, usize) {
    // A bias of 2^11 keeps the exponent field of the difference from going negative.
    let offset = x.to_bits().wrapping_add((1u64 << 63).wrapping_sub(first_interval));
    // Written into the low bits of 2^52, it becomes a float without a conversion instruction.
    let exponent = f64::from_bits(two_to(52).to_bits() | offset >> 52) - (two_to(52) + 2048.0);
    let fraction = f64::from_bits((offset & ((1 << 52) - 1)) + first_interval);
    (exponent, fraction, (offset >> (52 - size.ilog2())) as usize % size)
}

/// A positive, normal x as an `f64`, and whether it is one.
///
/// The logarithm starts from the bits, so widening them with integers saves it a conversion.
#[inline(always)]
pub fn widen_positive(x: f32) -> (f64, bool) {
    let smallest = f32::MIN_POSITIVE.to_bits();
    let wide = f64::from_bits((u64::from(x.to_bits()) << 29) + ((1023 - 127) << 52));
    (wide, x.to_bits().wrapping_sub(smallest) < f32::INFINITY.to_bits() - smallest)
}

/// x as log₂ of a tabulated number, and a factor 1 + r.
///
/// The factor is exact where c is 1 or x has 24 bits, and otherwise errs by u against a logarithm
/// of at least 2^-9. The term in r is at most 1.01 times the logarithm.
#[inline(always)]
fn reduce_single(x: f64) -> (f64, f64) {
    let (exponent, fraction, index) = split(x, SINGLE_FIRST_INTERVAL, SINGLE_INTERVALS.len());
    let [reciprocal, logarithm] = SINGLE_INTERVALS[index];
    (exponent + logarithm, fraction * reciprocal)
}

/// `unit` · log₂ x, to within 2^-37.2: the polynomial's 2^-37.3, and 2^-43.5 from the reduction.
///
/// The polynomial is written as k·r·(r + a)·((r + b)² + d), whose factors need not wait in turn.
#[inline(always)]
pub fn log_single(x: f64, unit: f64) -> f64 {
    let (leading, factor) = reduce_single(x);
    let [k, a, b, d] = SINGLE_LOG2;
    let [r, linear, shifted] = [0.0, a, b].map(|offset| factor + (offset - 1.0));
    leading * unit + ((r * (k * unit)) * linear) * (shifted * shifted + d)
}

/// log₂ x for an x of 24 bits, to within 2^-46.5.
#[inline(always)]
pub fn log2_for_pow(x: f64) -> f64 {
    let (leading, factor) = reduce_single(x);
    let r = factor - 1.0;
    leading + r * polynomial(r, &SINGLE_LOG2_FOR_POW)
}

/// ln x. The low part is below 2^-9 of the high one.
///
/// c has 10 bits and |r| < 2^-9, so r is exact; so is the sum of the heads, both multiples of
/// 2^-42. The term r²·q(r), about r²/2, takes eight roundings with the test's, which is 4u·r², and
/// the polynomial adds 0.6u·r². The tails err by 2^-82 of the result. The bound has 2^-71 of it,
/// for callers that go on to multiply, or whose argument has an error.
#[inline(always)]
pub fn log_double(x: f64) -> DoubleEstimate {
    let (exponent, fraction, index) = split(x, DOUBLE_FIRST_INTERVAL, DOUBLE_INTERVALS.len());
    let [reciprocal, log_head, log_tail] = DOUBLE_INTERVALS[index];
    let fraction = Short::new(fraction);
    let r = (fraction.head * reciprocal - 1.0) + fraction.tail * reciprocal;
    let square = r * r;
    let [ln_2_head, ln_2_tail] = LN_2_PARTS;
    let value = Pair::ordered_sum(exponent * ln_2_head + log_head, r)
        .plus(exponent * ln_2_tail + log_tail)
        .plus(square * polynomial(r, &DOUBLE_LOG));
    let smallest = f64::MIN_POSITIVE.to_bits();
    DoubleEstimate {
        value,
        error: square * (5.5 * two_to(-53)) + value.hi.abs() * two_to(-71),
        scale: 1.0,
        valid: x.to_bits().wrapping_sub(smallest) < f64::INFINITY.to_bits() - smallest,
    }
}

/// ln(hi + lo) = ln hi + lo/hi, to within 2^-104.4, where lo is what a rounding to hi left.
#[inline(always)]
pub fn log_of_pair(Pair { hi, lo }: Pair) -> DoubleEstimate {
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
pub fn log_times(x: f64, factor: Short) -> DoubleEstimate {
    let natural = log_double(x);
    DoubleEstimate {
        value: natural.value.shorten().times(factor),
        error: natural.error * factor.value,
        ..natural
    }
}
