//! The exact remainders, by long division of the significands.

use crate::format::{Format, Unpacked};

#[inline(always)]
pub const fn fmod(format: Format, x: u64, y: u64) -> u64 {
    reduce(format, x, y, false).0
}

#[inline(always)]
pub const fn remainder(format: Format, x: u64, y: u64) -> u64 {
    reduce(format, x, y, true).0
}

/// C promises three bits of the quotient. The libm crate gives 31, and so does this.
#[inline(always)]
pub const fn remquo(format: Format, x: u64, y: u64) -> (u64, i32) {
    let (rest, quotient) = reduce(format, x, y, true);
    let low_bits = quotient as i32 & i32::MAX;
    (rest, if format.is_negative(x ^ y) { -low_bits } else { low_bits })
}

/// `x - n * y`, where n is the quotient rounded to the `nearest` integer, or else toward zero,
/// and the low bits of |n|.
#[inline(always)]
const fn reduce(format: Format, x: u64, y: u64, nearest: bool) -> (u64, u64) {
    if format.magnitude(x) >= format.infinity() || format.is_nan(y) || format.magnitude(y) == 0 {
        return (format.nan(), 0);
    } else if format.magnitude(x) == 0 || format.magnitude(y) == format.infinity() {
        return (x, 0);
    }
    let (dividend, divisor) = (format.unpack(x), format.unpack(y));
    // The unit is half the last place of y, since an x down to y / 2 may still need reducing.
    let unit_exponent = divisor.exponent - format.fraction_bits as i32 - 1;
    let scale = dividend.exponent - divisor.exponent + 1;
    if scale < 0 {
        return (x, 0);
    }
    let spare_bits = 63 - format.fraction_bits;
    let modulus = divisor.significand >> (spare_bits - 1);

    // Reducing by twice the modulus keeps the parity of the quotient.
    let (mut rest, mut scale) = (dividend.significand >> spare_bits, scale as u32);
    let mut pairs = 0;
    if scale <= spare_bits {
        pairs = (rest << scale) / (2 * modulus);
        rest = (rest << scale) % (2 * modulus);
    } else {
        while scale > 0 {
            let step = if scale < 64 { scale } else { 64 };
            let (widened, twice) = ((rest as u128) << step, (2 * modulus) as u128);
            pairs = (((pairs as u128) << step) + widened / twice) as u64;
            rest = (widened % twice) as u64;
            scale -= step;
        }
    }
    let odd = rest >= modulus;
    rest -= if odd { modulus } else { 0 };

    let overshoot = nearest && 2 * rest + odd as u64 > modulus;
    let rest = if overshoot { modulus - rest } else { rest };
    let quotient = (pairs << 1).wrapping_add(odd as u64 + overshoot as u64);
    if rest == 0 {
        return (format.sign(dividend.negative), quotient);
    }
    let shift = rest.leading_zeros();
    let rest = format.round(Unpacked {
        negative: dividend.negative ^ overshoot,
        exponent: unit_exponent + 63 - shift as i32,
        significand: rest << shift,
    });
    (rest, quotient)
}
