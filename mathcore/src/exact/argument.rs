//! A function's argument, of either width, classified with integers only.

use super::Wide;
use crate::format::{Format, Unpacked};

const DOUBLE: Format = Format::DOUBLE;

/// An argument, held as the bits of the `f64` with its value.
#[derive(Clone, Copy)]
pub struct Argument(u64);

impl Argument {
    pub(crate) const ONE: Self = Self(DOUBLE.one());

    /// The number that has these bits in `format`.
    #[inline(always)]
    pub(crate) const fn new(bits: u64, format: Format) -> Self {
        Self(format.convert(bits, DOUBLE))
    }

    /// The same number.
    #[cfg(feature = "_internals")]
    pub const fn from_f64(x: f64) -> Self {
        Self(x.to_bits())
    }

    /// The bits of this value in the format that it came from.
    #[inline(always)]
    pub(crate) const fn bits(self, format: Format) -> u64 {
        DOUBLE.convert(self.0, format)
    }

    #[inline(always)]
    pub(crate) const fn is_nan(self) -> bool {
        DOUBLE.is_nan(self.0)
    }

    #[inline(always)]
    pub(crate) const fn is_finite(self) -> bool {
        self.is_below(f64::INFINITY)
    }

    #[inline(always)]
    pub(crate) const fn is_infinite(self) -> bool {
        self.has_magnitude(f64::INFINITY)
    }

    #[inline(always)]
    pub(crate) const fn is_zero(self) -> bool {
        self.has_magnitude(0.0)
    }

    /// The sign bit, so true of -0.
    #[inline(always)]
    pub(crate) const fn is_negative(self) -> bool {
        DOUBLE.is_negative(self.0)
    }

    /// Whether |x| < 2^-30, where a factor of 1 + x² no longer changes a rounding.
    #[inline(always)]
    pub(crate) const fn is_tiny(self) -> bool {
        self.is_below(crate::format::two_to(-30))
    }

    /// Whether |x| < `limit`. False of NaN.
    #[inline(always)]
    pub(crate) const fn is_below(self, limit: f64) -> bool {
        DOUBLE.magnitude(self.0) < limit.to_bits()
    }

    /// Whether |x| ≤ `limit`. False of NaN.
    #[inline(always)]
    pub(crate) const fn is_at_most(self, limit: f64) -> bool {
        DOUBLE.magnitude(self.0) <= limit.to_bits()
    }

    /// Whether |x| = `magnitude`.
    #[inline(always)]
    pub(crate) const fn has_magnitude(self, magnitude: f64) -> bool {
        DOUBLE.magnitude(self.0) == magnitude.to_bits()
    }

    /// Whether x is a whole multiple of 2^power. True of zero; infinity counts as even.
    #[inline(always)]
    pub(crate) const fn is_multiple_of_two_to(self, power: i32) -> bool {
        self.is_zero() || self.odd_part().1 >= power
    }

    #[inline(always)]
    pub(crate) const fn is_integer(self) -> bool {
        self.is_multiple_of_two_to(0)
    }

    #[inline(always)]
    pub(crate) const fn is_odd_integer(self) -> bool {
        self.is_integer() && !self.is_multiple_of_two_to(1)
    }

    /// Whether the whole part of a finite |x| is odd.
    #[inline(always)]
    pub(crate) const fn has_odd_whole_part(self) -> bool {
        let Unpacked { exponent, significand, .. } = self.unpack();
        0 <= exponent && exponent < 64 && significand >> (63 - exponent) & 1 == 1
    }

    /// A finite, non-zero |x| as an odd number and a count of twos.
    #[inline(always)]
    pub(crate) const fn odd_part(self) -> (i64, i32) {
        let Unpacked { exponent, significand, .. } = self.unpack();
        let zeros = significand.trailing_zeros();
        (significand.wrapping_shr(zeros) as i64, exponent - 63 + zeros as i32)
    }

    /// The parts of a finite, non-zero argument.
    #[inline(always)]
    pub(crate) const fn unpack(self) -> Unpacked {
        DOUBLE.unpack(self.0)
    }

    /// The value of a finite argument, exactly.
    #[inline(always)]
    pub(crate) const fn wide<const N: usize>(self) -> Wide<N> {
        if self.is_zero() {
            Wide::ZERO.negate_if(self.is_negative())
        } else {
            Wide::from_unpacked(self.unpack())
        }
    }
}
