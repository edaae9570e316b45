//! From a kernel's approximation to the correctly rounded result.

use super::Wide;
use crate::format::{Format, Unpacked};

/// Every kernel's error is below 2^`LOST_BITS` units in the last place.
///
/// The worst is `pow`: a logarithm good to 2^9 units, magnified by an exponent of up to 2^11.
/// A unit is up to two units in the last place, and the rest is margin.
pub const LOST_BITS: u32 = 24;

/// Evaluates `$kernel::<N>(arguments)` at rising sizes until its rounding to `$format` is certain.
macro_rules! settle {
    ($format:expr, $kernel:ident($($argument:expr),*)) => {
        if $format.fraction_bits == $crate::format::Format::SINGLE.fraction_bits
            && let Some(bits) = $kernel::<1>($($argument),*).round_if_certain($format)
        {
            bits
        } else if let Some(bits) = $kernel::<2>($($argument),*).round_if_certain($format) {
            bits
        } else {
            $kernel::<4>($($argument),*).round_at_cap($format)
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

    /// The last word. A result that is still within 2^-231 of a midpoint is taken to be on it.
    ///
    /// That is how exact ties (`pow`, `hypot`, `exp10(23)`, `exp2(-1075)`) round to even. No other
    /// result is known to come that near: docs/accuracy.md has the reasons.
    pub(crate) const fn round_at_cap(self, format: Format) -> u64 {
        let (inner, outer) = self.round_both_ends(format);
        if inner & 1 == 0 { inner } else { outer }
    }

    /// The roundings of the two ends of the error interval, the one nearer to zero first.
    #[cold]
    const fn round_both_ends(self, format: Format) -> (u64, u64) {
        let last_place = self.exponent + 1 - 64 * N as i32;
        let error = Self::ONE.scale(last_place + LOST_BITS as i32).negate_if(self.negative);
        (self.sub(error).round(format), self.add(error).round(format))
    }

    #[inline(always)]
    const fn round(self, format: Format) -> u64 {
        let significand = self.significand.sticky_top();
        format.round(Unpacked { negative: self.negative, exponent: self.exponent, significand })
    }
}
