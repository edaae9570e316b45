//! `+ - * /` on bit patterns, in integers, rounded to nearest with ties to even.
//!
//! Signs and exponent gaps are as good as random in a simulation, so nothing branches on them:
//! the branches left are for zeros, subnormals, infinities and NaNs.

use crate::format::{Format, Unpacked};

/// `x + y`.
#[inline(always)]
pub const fn add(format: Format, x: u64, y: u64) -> u64 {
    let width = format.fraction_bits;
    let sign_bit = format.sign(true);
    let opposite = format.is_negative(x ^ y);
    let swap = (x ^ y) & ((format.magnitude(x) < format.magnitude(y)) as u64).wrapping_neg();
    let sign = (x ^ swap) & sign_bit;
    let (large, small) = (format.magnitude(x ^ swap), format.magnitude(y ^ swap));
    if large >= format.infinity() {
        let invalid = large > format.infinity() || (opposite && small == large);
        return if invalid { format.nan() } else { sign | large };
    }

    // Subnormals share the smallest normal exponent and lack the leading bit. That bit goes to
    // place 62, which leaves room for a carry.
    let large_scale = (large >> width).saturating_sub(1);
    let small_scale = (small >> width).saturating_sub(1);
    let large = (large - (large_scale << width)) << (62 - width);
    let small = (small - (small_scale << width)) << (62 - width);
    let gap = large_scale - small_scale;
    let aligned = if is_narrow(format) {
        // Nothing falls off, and what the cap leaves too large is still below a quarter ulp.
        small >> smaller(gap, 62 - width as u64)
    } else {
        let gap = smaller(gap, 63);
        small >> gap | (small >> gap << gap != small) as u64
    };
    let negate = (opposite as u64).wrapping_neg();
    let sum = large.wrapping_add((aligned ^ negate).wrapping_sub(negate));
    if sum == 0 {
        return x & y & sign_bit;
    }

    // Stopping at the smallest exponent leaves a subnormal, which is exact.
    let shift = smaller(sum.leading_zeros() as u64, large_scale + 1);
    let sum = sum << shift;
    let kept = sum >> (63 - width);
    let up = (sum << (width + 1) | (kept & 1)) > 1 << 63;
    let magnitude = ((large_scale + 1 - shift) << width) + kept + up as u64;
    sign | smaller(magnitude, format.infinity())
}

/// `x * y`.
#[inline(always)]
pub const fn multiply(format: Format, x: u64, y: u64) -> u64 {
    let negative = format.is_negative(x ^ y);
    let (x, y) = if is_normal(format, x) && is_normal(format, y) {
        (unpack_normal(format, x), unpack_normal(format, y))
    } else {
        let (x, y) = (format.magnitude(x), format.magnitude(y));
        let (small, large) = if x < y { (x, y) } else { (y, x) };
        if large >= format.infinity() {
            let invalid = large > format.infinity() || small == 0;
            return if invalid { format.nan() } else { format.sign(negative) | large };
        } else if small == 0 {
            return format.sign(negative);
        }
        (format.unpack(x), format.unpack(y))
    };
    let product = if is_narrow(format) {
        (x.significand >> 32) * (y.significand >> 32)
    } else {
        let wide = x.significand as u128 * y.significand as u128;
        (wide >> 64) as u64 | (wide as u64 != 0) as u64
    };
    let carry = (product >> 63) as u32;
    let exponent = x.exponent + y.exponent + carry as i32;
    format.round(Unpacked { negative, exponent, significand: product << (1 - carry) })
}

/// `x / y`.
#[inline(always)]
pub const fn divide(format: Format, x: u64, y: u64) -> u64 {
    let negative = format.is_negative(x ^ y);
    let (x, y) = if is_normal(format, x) && is_normal(format, y) {
        (unpack_normal(format, x), unpack_normal(format, y))
    } else {
        let (x, y) = (format.magnitude(x), format.magnitude(y));
        let infinity = format.infinity();
        if x > infinity || y > infinity || (x == y && (x == 0 || x == infinity)) {
            return format.nan();
        } else if x == infinity || y == 0 {
            return format.sign(negative) | infinity;
        } else if x == 0 || y == infinity {
            return format.sign(negative);
        }
        (format.unpack(x), format.unpack(y))
    };
    // Doubling a smaller dividend puts the quotient in [1, 2).
    let borrow = (x.significand < y.significand) as u32;
    let dividend = x.significand >> (63 - format.fraction_bits) << borrow;
    let divisor = y.significand >> (63 - format.fraction_bits);
    let significand = if is_narrow(format) {
        let scaled = dividend << 31;
        let (quotient, remainder) = (scaled / divisor, scaled % divisor);
        quotient << 32 | (remainder != 0) as u64
    } else {
        wide_quotient(dividend, divisor)
    };
    let exponent = x.exponent - y.exponent - borrow as i32;
    format.round(Unpacked { negative, exponent, significand })
}

/// The top 55 bits of `dividend / divisor` and a sticky bit, for a divisor of 53 bits and a
/// quotient in [1, 2). Most targets have no 128-bit division, so this takes two 27-bit digits.
#[inline(always)]
const fn wide_quotient(dividend: u64, divisor: u64) -> u64 {
    // Below 2^84 / divisor by less than one part in 2^30.
    let reciprocal = (1 << 63) / ((divisor >> 21) + 1);
    // A digit is below 2^28, and falls short by less than 1/4 (the reciprocal) + 1/8 (the bits
    // cut from the dividend) + 1 (the floor). So each remainder lies in [0, 2 * divisor), and
    // wrapping arithmetic finds it exactly.
    let high = ((dividend >> 22) * reciprocal) >> 35;
    let remainder = (dividend << 27).wrapping_sub(high.wrapping_mul(divisor));
    let low = ((remainder >> 22) * reciprocal) >> 35;
    let remainder = (remainder << 27).wrapping_sub(low.wrapping_mul(divisor));
    let quotient = (high << 27) + low + (remainder >= divisor) as u64;
    quotient << 9 | ((remainder != 0) & (remainder != divisor)) as u64
}

/// Whether a whole product of significands fits in 64 bits.
#[inline(always)]
const fn is_narrow(format: Format) -> bool {
    format.fraction_bits < 30
}

#[inline(always)]
const fn is_normal(format: Format, bits: u64) -> bool {
    let stored = (format.magnitude(bits) >> format.fraction_bits) as u32;
    stored.wrapping_sub(1) < 2 * format.bias() as u32
}

#[inline(always)]
const fn unpack_normal(format: Format, bits: u64) -> Unpacked {
    Unpacked {
        negative: format.is_negative(bits),
        exponent: (format.magnitude(bits) >> format.fraction_bits) as i32 - format.bias(),
        significand: bits << (63 - format.fraction_bits) | 1 << 63,
    }
}

#[inline(always)]
const fn smaller(a: u64, b: u64) -> u64 {
    if a < b { a } else { b }
}
