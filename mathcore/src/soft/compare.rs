//! Comparisons of bit patterns, in integers.

use crate::format::Format;
use core::cmp::Ordering;

/// IEEE 754's comparison: the zeros are equal, and NaN is unordered.
#[inline(always)]
pub const fn partial(format: Format, x: u64, y: u64) -> Option<Ordering> {
    if format.is_nan(x) | format.is_nan(y) {
        None
    } else {
        Some(order(signed_magnitude(format, x), signed_magnitude(format, y)))
    }
}

/// The total order: -0 is below +0, and every NaN is the same value, above infinity.
#[inline(always)]
pub const fn total(format: Format, x: u64, y: u64) -> Ordering {
    order(rank(format, format.canonical(x)), rank(format, format.canonical(y)))
}

/// The lesser operand, with -0 below +0. A NaN gives way to the other operand.
#[inline(always)]
pub const fn min(format: Format, x: u64, y: u64) -> u64 {
    let take_y = format.is_nan(x) | (!format.is_nan(y) & (rank(format, y) < rank(format, x)));
    if take_y { y } else { x }
}

/// The greater operand, with +0 above -0. A NaN gives way to the other operand.
#[inline(always)]
pub const fn max(format: Format, x: u64, y: u64) -> u64 {
    let take_y = format.is_nan(x) | (!format.is_nan(y) & (rank(format, y) > rank(format, x)));
    if take_y { y } else { x }
}

/// An integer that orders as the number does, with -0 just below +0.
#[inline(always)]
const fn rank(format: Format, bits: u64) -> i64 {
    format.magnitude(bits) as i64 ^ -(format.is_negative(bits) as i64)
}

/// An integer that orders as the number does, with both zeros at 0.
#[inline(always)]
const fn signed_magnitude(format: Format, bits: u64) -> i64 {
    rank(format, bits) + format.is_negative(bits) as i64
}

#[inline(always)]
const fn order(x: i64, y: i64) -> Ordering {
    if x < y {
        Ordering::Less
    } else if x == y {
        Ordering::Equal
    } else {
        Ordering::Greater
    }
}
