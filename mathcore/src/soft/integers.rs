//! Conversions between bit patterns and integers, with the results of Rust's `as`.

use crate::format::{Format, Unpacked};

/// The nearest float, ties to even.
#[inline(always)]
pub const fn from_i64(format: Format, value: i64) -> u64 {
    from_magnitude(format, value < 0, value.unsigned_abs())
}

/// The nearest float, ties to even. Zero is positive.
#[inline(always)]
pub const fn from_magnitude(format: Format, negative: bool, magnitude: u64) -> u64 {
    if magnitude == 0 {
        return 0;
    }
    let shift = magnitude.leading_zeros();
    format.round(Unpacked {
        negative,
        exponent: 63 - shift as i32,
        significand: magnitude << shift,
    })
}

/// Rounds toward zero and saturates. NaN gives 0.
#[inline(always)]
pub const fn to_i64(format: Format, bits: u64) -> i64 {
    if format.magnitude(bits) < format.one() || format.is_nan(bits) {
        return 0;
    }
    // Infinity unpacks as a number too large for any integer.
    let Unpacked { negative, exponent, significand } = format.unpack(bits);
    if exponent >= 63 {
        return if negative { i64::MIN } else { i64::MAX };
    }
    let magnitude = (significand >> (63 - exponent)) as i64;
    if negative { -magnitude } else { magnitude }
}

/// Rounds toward zero and saturates. NaN gives 0.
#[inline(always)]
pub const fn to_i32(format: Format, bits: u64) -> i32 {
    match to_i64(format, bits) {
        wide if wide < i32::MIN as i64 => i32::MIN,
        wide if wide > i32::MAX as i64 => i32::MAX,
        wide => wide as i32,
    }
}

/// Rounds toward zero and saturates. NaN gives 0.
#[inline(always)]
pub const fn to_u64(format: Format, bits: u64) -> u64 {
    // Negative numbers have the bit patterns above the NaNs.
    if bits < format.one() || bits > format.infinity() {
        return 0;
    }
    let Unpacked { exponent, significand, .. } = format.unpack(bits);
    if exponent > 63 { u64::MAX } else { significand >> (63 - exponent) }
}
