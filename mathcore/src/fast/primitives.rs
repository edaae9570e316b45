//! Small operations on hardware floats, each free of branches.
//!
//! Kernels choose between values with signs and products rather than with `select`: LLVM turns most
//! conditional floats into branches on x86, and everyday inputs make those unpredictable.

use crate::format::{Format, two_to};
use crate::lanes::{Bits, Float, Lanes, Mask, Operand};

const SIGN: u64 = 1 << 63;

/// Below this, a factor of 1 + x² no longer changes a rounding.
pub const TINY: f64 = two_to(-30);

#[inline(always)]
pub fn least_normal(format: Format) -> f64 {
    two_to(1 - format.bias())
}

/// x with its sign flipped if the top bit of `bits` is set.
#[inline(always)]
pub fn flip_sign<L: Lanes>(x: Float<L>, bits: Bits<L>) -> Float<L> {
    Float::from_bits(x.to_bits() ^ (bits & SIGN))
}

/// `size` with the sign of x.
#[inline(always)]
pub fn signed<L: Lanes>(size: f64, x: Float<L>) -> Float<L> {
    Float::new(size).copysign(x)
}

/// A positive `value` if the sign bit of x is set, and otherwise 0.
#[inline(always)]
pub fn if_negative<L: Lanes>(x: Float<L>, value: f64) -> Float<L> {
    0.5 * value - signed(0.5 * value, x)
}

/// x truncated to `bits` significant bits.
#[inline(always)]
pub fn truncate<L: Lanes>(x: Float<L>, bits: u32) -> Float<L> {
    x.with_only(u64::MAX << (53 - bits))
}

/// A number rounded to a grid.
#[derive(Clone, Copy)]
pub struct Nearest<L: Lanes> {
    /// The grid point.
    pub value: Float<L>,
    /// Its number, in two's complement, in the low 51 bits.
    pub index: Bits<L>,
}

/// Rounds x to a multiple of `spacing`, a power of two, for |x| < 2^51 · spacing.
///
/// Baseline x86-64 has no rounding instruction. Adding a large constant does the same, and leaves
/// the multiple in the low bits of the sum.
#[inline(always)]
pub fn nearest<L: Lanes>(x: Float<L>, spacing: f64) -> Nearest<L> {
    let shifter = (3u64 << 51) as f64 * spacing;
    let shifted = x + shifter;
    Nearest { value: shifted - shifter, index: shifted.to_bits() }
}

/// Whether x is a multiple of `spacing` that [`nearest`] can count.
#[inline(always)]
pub fn is_multiple<L: Lanes>(x: Float<L>, spacing: f64) -> Mask<L> {
    nearest(x, spacing).value.equals(x) & x.abs().below(two_to(51) * spacing)
}

/// Rounds x to `bits` significant bits, and counts such numbers from `first`, for x ≥ `first`.
#[inline(always)]
pub fn nearest_with_bits<L: Lanes>(x: Float<L>, bits: u32, first: f64) -> Nearest<L> {
    let dropped = 53 - bits;
    let kept = x.to_bits().wrapping_add(1u64 << (dropped - 1)) >> dropped;
    Nearest {
        value: Float::from_bits(kept << dropped),
        index: kept.wrapping_sub(first.to_bits() >> dropped),
    }
}

impl<L: Lanes> Nearest<L> {
    /// This point's row in a table that starts at point 0. Any other point gets some row.
    #[inline(always)]
    pub fn row<const K: usize, const N: usize>(self, table: &[[f64; K]; N]) -> [Float<L>; K] {
        self.index.row(table)
    }
}

/// The polynomial with these coefficients, constant term first, by Estrin's scheme.
///
/// Where the constant term dominates, each of the ⌈log₂ N⌉ levels adds an error of u.
#[inline(always)]
pub fn polynomial<L: Lanes, const N: usize>(
    x: Float<L>,
    coefficients: &[impl Operand<L>; N],
) -> Float<L> {
    const { assert!(N <= 16) };
    let square = x * x;
    let first = four_terms(x, square, coefficients, 0);
    if const { N <= 4 } {
        return first;
    }
    let fourth = square * square;
    let low = first + four_terms(x, square, coefficients, 4) * fourth;
    if const { N <= 8 } {
        return low;
    }
    let third = four_terms(x, square, coefficients, 8);
    let high = if const { N > 12 } {
        third + four_terms(x, square, coefficients, 12) * fourth
    } else {
        third
    };
    low + high * (fourth * fourth)
}

/// The polynomial of up to four coefficients, from the `i`th.
#[inline(always)]
fn four_terms<L: Lanes, const N: usize>(
    x: Float<L>,
    square: Float<L>,
    coefficients: &[impl Operand<L>; N],
    i: usize,
) -> Float<L> {
    let low = two_terms(x, coefficients, i);
    if i + 2 < N { low + two_terms(x, coefficients, i + 2) * square } else { low }
}

#[inline(always)]
fn two_terms<L: Lanes, const N: usize>(
    x: Float<L>,
    coefficients: &[impl Operand<L>; N],
    i: usize,
) -> Float<L> {
    let constant = Float::new(coefficients[i]);
    if i + 1 < N { constant + Float::new(coefficients[i + 1]) * x } else { constant }
}
