//! From a kernel's approximation to the correctly rounded result.

use super::Wide;
use crate::format::{Format, Unpacked};

/// Every kernel's error is below 2^`LOST_BITS` units in the last place.
///
/// The worst is `pow`: a logarithm good to 2^9 units, magnified by an exponent of up to 2^11.
/// A unit is up to two units in the last place, and the rest is margin.
pub const LOST_BITS: u32 = 24;

/// Evaluates `$kernel::<N>(arguments)` at rising sizes until its rounding to `$format` is certain.
///
/// No size can settle a tie, so a function that has ties finds them first, with `$exactly`. The
/// largest size has the last word: docs/internals/accuracy.md says why that is enough.
macro_rules! settle {
    ($format:expr, $exactly:ident($($first:expr),*), $kernel:ident($($argument:expr),*)) => {
        match $exactly($($first),*) {
            Some(result) => result.round($format),
            None => settle!($format, $kernel($($argument),*)),
        }
    };
    ($format:expr, $kernel:ident($($argument:expr),*)) => {
        if $format.is_single()
            && let Some(bits) = $kernel::<1>($($argument),*).round_if_certain($format)
        {
            bits
        } else if let Some(bits) = $kernel::<2>($($argument),*).round_if_certain($format) {
            bits
        } else {
            $kernel::<4>($($argument),*).round($format)
        }
    };
}
pub(crate) use settle;

impl<const N: usize> Wide<N> {
    /// The rounded bits, if every number within the kernels' error gives the same ones.
    #[inline(always)]
    pub const fn round_if_certain(self, format: Format) -> Option<u64> {
        // In the normal range, the top limb nearly always shows that no midpoint is near.
        let dropped = self.top() << (format.fraction_bits + 1) >> (format.fraction_bits + 1);
        let half = 1 << (62 - format.fraction_bits);
        let margin = if N == 1 { 1 << LOST_BITS } else { 1 };
        if self.exponent > -format.bias() && dropped.abs_diff(half) > margin {
            return Some(self.round(format));
        }
        let (inner, outer) = self.round_both_ends(format);
        if inner == outer { Some(inner) } else { None }
    }

    /// The roundings of the two ends of the error interval, the one nearer to zero first.
    #[cold]
    const fn round_both_ends(self, format: Format) -> (u64, u64) {
        let last_place = self.exponent + 1 - 64 * N as i32;
        let error = Self::ONE.scale(last_place + LOST_BITS as i32).negate_if(self.negative);
        (self.sub(error).round(format), self.add(error).round(format))
    }

    /// The nearest float to this very number, which is not zero.
    #[inline(always)]
    pub(crate) const fn round(self, format: Format) -> u64 {
        let significand = self.significand.sticky_top();
        format.round(Unpacked { negative: self.negative, exponent: self.exponent, significand })
    }
}
