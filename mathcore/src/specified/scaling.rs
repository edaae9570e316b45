//! Exponents, neighbours and units of angle, on bit patterns.

use crate::format::{Format, Unpacked};
use crate::soft::{arithmetic::multiply, compare};
use core::cmp::Ordering;

/// The `f64`s nearest 180/π and π/180. Narrowed, they are also the nearest `f32`s.
pub const DEGREES_PER_RADIAN: f64 = 57.295_779_513_082_32;
pub const RADIANS_PER_DEGREE: f64 = 0.017_453_292_519_943_295;

#[inline(always)]
pub const fn frexp(format: Format, x: u64) -> (u64, i32) {
    if !format.is_finite_nonzero(x) {
        return (format.canonical(x), 0);
    }
    let number = format.unpack(x);
    (format.round(Unpacked { exponent: -1, ..number }), number.exponent + 1)
}

#[inline(always)]
pub const fn ilogb(format: Format, x: u64) -> i32 {
    if format.is_finite_nonzero(x) {
        format.unpack(x).exponent
    } else if format.magnitude(x) == format.infinity() {
        i32::MAX
    } else {
        i32::MIN
    }
}

#[inline(always)]
pub const fn ldexp(format: Format, x: u64, n: i32) -> u64 {
    if !format.is_finite_nonzero(x) {
        return format.canonical(x);
    }
    // Past this reach every number overflows or vanishes, and within it the exponents can be added.
    let reach = 4 * format.bias();
    let n = if n.unsigned_abs() > reach as u32 { reach * n.signum() } else { n };
    let number = format.unpack(x);
    format.round(Unpacked { exponent: number.exponent + n, ..number })
}

#[inline(always)]
pub const fn nextafter(format: Format, x: u64, y: u64) -> u64 {
    match compare::partial(format, x, y) {
        None => format.nan(),
        Some(Ordering::Equal) => y,
        Some(order) if format.magnitude(x) == 0 => format.sign(order.is_gt()) | 1,
        Some(order) if order.is_gt() == format.is_negative(x) => x + 1,
        Some(_) => x - 1,
    }
}

#[inline(always)]
pub const fn degrees(format: Format, x: u64) -> u64 {
    multiply(format, x, Format::DOUBLE.convert(DEGREES_PER_RADIAN.to_bits(), format))
}

#[inline(always)]
pub const fn radians(format: Format, x: u64) -> u64 {
    multiply(format, x, Format::DOUBLE.convert(RADIANS_PER_DEGREE.to_bits(), format))
}
