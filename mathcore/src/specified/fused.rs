//! `x * y + z` with one rounding, in 128-bit integers.

use crate::format::{Format, Unpacked};
use crate::soft::arithmetic::{add, multiply};

#[inline(always)]
pub const fn fma(format: Format, x: u64, y: u64, z: u64) -> u64 {
    if !format.is_finite_nonzero(x) || !format.is_finite_nonzero(y) {
        // The product is a zero, an infinity or NaN, and so exact.
        return add(format, multiply(format, x, y), z);
    } else if format.magnitude(z) == 0 {
        return multiply(format, x, y);
    } else if format.magnitude(z) >= format.infinity() {
        return format.canonical(z);
    }
    let (x, y, z) = (format.unpack(x), format.unpack(y), format.unpack(z));

    // Each term lies in [2^124, 2^126) and counts units of 2^(its exponent - 124). Its low 20 bits
    // are zero, so alignment drops bits only if the terms are too far apart to cancel.
    let product = (x.significand >> 1) as u128 * (y.significand >> 1) as u128;
    let addend = (z.significand as u128) << 61;
    let gap = x.exponent + y.exponent - z.exponent;
    let (exponent, product, addend) = if gap >= 0 {
        (z.exponent + gap, product, shift_right_sticky(addend, gap.unsigned_abs()))
    } else {
        (z.exponent, shift_right_sticky(product, gap.unsigned_abs()), addend)
    };

    let opposite = -((x.negative ^ y.negative ^ z.negative) as i128);
    let sum = addend as i128 + ((product as i128 ^ opposite) - opposite);
    if sum == 0 {
        return 0;
    }
    let shift = sum.unsigned_abs().leading_zeros();
    let magnitude = sum.unsigned_abs() << shift;
    format.round(Unpacked {
        negative: z.negative ^ (sum < 0),
        exponent: exponent + 3 - shift as i32,
        significand: (magnitude >> 64) as u64 | (magnitude as u64 != 0) as u64,
    })
}

/// Shifts a non-zero value below 2^127, and sets the lowest bit if a set bit fell off.
#[inline(always)]
const fn shift_right_sticky(value: u128, distance: u32) -> u128 {
    let distance = if distance < 127 { distance } else { 127 };
    value >> distance | (value.trailing_zeros() < distance) as u128
}
