//! The choices between two numbers that pass a NaN on, on bit patterns.

use crate::format::Format;
use crate::soft::{arithmetic::add, compare};
use core::cmp::Ordering;

#[inline(always)]
pub const fn fdim(format: Format, x: u64, y: u64) -> u64 {
    match compare::partial(format, x, y) {
        None => format.nan(),
        Some(Ordering::Greater) => add(format, x, y ^ format.sign(true)),
        Some(_) => 0,
    }
}

#[inline(always)]
pub const fn fminimum(format: Format, x: u64, y: u64) -> u64 {
    if format.is_nan(x) | format.is_nan(y) { format.nan() } else { compare::min(format, x, y) }
}

#[inline(always)]
pub const fn fmaximum(format: Format, x: u64, y: u64) -> u64 {
    if format.is_nan(x) | format.is_nan(y) { format.nan() } else { compare::max(format, x, y) }
}
