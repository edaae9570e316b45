//! What a kernel returns, and the tests that decide whether it settles the rounding.

use super::{Pair, Short, flip_sign};
use crate::format::two_to;

/// An `f32` result, computed in `f64`.
#[derive(Clone, Copy)]
pub struct SingleEstimate {
    /// The approximation.
    pub value: f64,
    /// The relative error is below 2^-`good_bits`.
    pub good_bits: u32,
    /// Whether the input was in the kernel's domain. The result is then not subnormal, unless it
    /// is next to a number that `f32` holds exactly.
    pub valid: bool,
}

impl SingleEstimate {
    /// Narrows the domain.
    #[inline(always)]
    pub(crate) fn only_if(self, condition: bool) -> Self {
        Self { valid: self.valid & condition, ..self }
    }

    /// Leaves out zero and subnormal results.
    #[inline(always)]
    pub(crate) fn away_from_zero(self) -> Self {
        self.only_if(self.value.abs() > f32::MIN_POSITIVE as f64)
    }

    /// The estimate in another unit. Its bound must have room for two more roundings.
    #[inline(always)]
    pub(crate) fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, ..self }.away_from_zero()
    }

    /// The rounded value, and whether it is certainly the right one.
    ///
    /// Rounding drops 29 bits. It is in doubt only if they are within the error of one half.
    #[inline(always)]
    pub fn round(self) -> (f32, bool) {
        let error = 1u32 << (53 - self.good_bits);
        let past_doubt = (self.value.to_bits() as u32).wrapping_add(error).wrapping_sub(1 << 28);
        (self.value as f32, self.valid & (past_doubt & ((1 << 29) - 2 * error) != 0))
    }
}

/// An `f64` result: `scale · value`.
#[derive(Clone, Copy)]
pub struct DoubleEstimate {
    /// The approximation, before scaling.
    pub value: Pair,
    /// A bound on the absolute error of `value`, plus u·|lo| for the test's own rounding.
    pub error: f64,
    /// A signed power of two.
    pub scale: f64,
    /// Whether the input was in the kernel's domain. The scaling is then exact.
    pub valid: bool,
}

impl DoubleEstimate {
    /// Narrows the domain.
    #[inline(always)]
    pub(crate) fn only_if(self, condition: bool) -> Self {
        Self { valid: self.valid & condition, ..self }
    }

    /// Leaves out zero, whose sign a sum loses, and values whose low parts could underflow.
    #[inline(always)]
    pub(crate) fn away_from_zero(self) -> Self {
        self.only_if(self.value.hi.abs() > two_to(-900))
    }

    /// An odd function's estimate at x, from the one at |x|.
    #[inline(always)]
    pub(crate) fn with_sign_of(self, x: f64) -> Self {
        Self { scale: flip_sign(self.scale, x.to_bits()), ..self }
    }

    /// The estimate in another unit, for a low part of at most 2^-7 of the high one.
    #[inline(always)]
    pub(crate) fn times(self, factor: Short) -> Self {
        let value = self.value.shorten().times(factor);
        let error = self.error * factor.value + value.hi.abs() * two_to(-75);
        Self { value, error, ..self }.away_from_zero()
    }

    /// The rounded value, and whether both ends of the error interval round to it.
    #[inline(always)]
    pub fn round(self) -> (f64, bool) {
        let Pair { hi, lo } = self.value;
        let (lower, upper) = (hi + (lo - self.error), hi + (lo + self.error));
        // `upper` is never the smaller, and this comparison is false of NaN in one instruction.
        (lower * self.scale, self.valid & (lower >= upper))
    }
}
