//! What a kernel returns, and the tests that decide whether it settles the rounding.

use super::prelude::*;
use crate::lanes::Scalar;

/// The estimate, in the lanes where the condition holds. If it holds in none, it is not computed.
macro_rules! given {
    ($condition:expr, $estimate:expr $(,)?) => {{
        let condition = $condition;
        if condition.any() { $estimate.only_if(condition) } else { Default::default() }
    }};
}
pub(crate) use given;

/// An `f32` result, computed in `f64`.
#[derive(Clone, Copy)]
pub struct SingleEstimate<L: Lanes = Scalar> {
    /// The approximation.
    pub value: Float<L>,
    /// The relative error is below 2^-`good_bits`.
    pub good_bits: u32,
    /// Whether the input was in the kernel's domain. The result is then not subnormal, unless it
    /// is next to a number that `f32` holds exactly.
    pub valid: Mask<L>,
}

impl<L: Lanes> SingleEstimate<L> {
    #[inline(always)]
    pub(crate) fn new(value: Float<L>, good_bits: u32) -> Self {
        Self { value, good_bits, valid: Mask::new(true) }
    }

    /// Narrows the domain.
    #[inline(always)]
    pub(crate) fn only_if(self, condition: Mask<L>) -> Self {
        Self { valid: self.valid & condition, ..self }
    }

    /// Leaves out zero and subnormal results.
    #[inline(always)]
    pub(crate) fn away_from_zero(self) -> Self {
        self.only_if(self.value.abs().above(f32::MIN_POSITIVE as f64))
    }

    /// Rounding drops 29 bits. It is in doubt only if they are within the error of one half.
    #[inline(always)]
    pub fn round(self) -> Answer<L> {
        if !self.valid.any() {
            return Answer::unknown();
        }
        let error = 1u32 << (53 - self.good_bits);
        let past_doubt = self.value.to_bits().wrapping_add(u64::from(error + (1 << 28)));
        Answer {
            value: self.value,
            certain: self.valid & past_doubt.has_any_of((1 << 29) - 2 * error),
        }
    }

    /// As [`round`](Self::round), for a result that may be subnormal.
    ///
    /// With the least normal number added, a subnormal one drops the same bits. Its relative error
    /// is then at least halved, which leaves room for the sum's.
    #[inline(always)]
    pub fn round_gradually(self) -> Answer<L> {
        let (size, least) = (self.value.abs(), f32::MIN_POSITIVE as f64);
        let raised = Self { value: size + size.below(least).select(least, 0.0), ..self };
        Answer { value: self.value, ..raised.round() }.only_if(size.at_least(0.0))
    }
}

impl<L: Lanes> Default for SingleEstimate<L> {
    /// An estimate of nothing.
    #[inline(always)]
    fn default() -> Self {
        Self { value: Float::new(0.0), good_bits: 53, valid: Mask::new(false) }
    }
}

/// An `f64` result: `scale · value`.
#[derive(Clone, Copy)]
pub struct DoubleEstimate<L: Lanes = Scalar> {
    /// The approximation, before scaling.
    pub value: Pair<L>,
    /// A bound on the absolute error of `value`, plus u·|lo| for the test's own rounding.
    pub error: Float<L>,
    /// A signed power of two.
    pub scale: Float<L>,
    /// Whether the input was in the kernel's domain. The scaling is then exact.
    pub valid: Mask<L>,
}

impl<L: Lanes> DoubleEstimate<L> {
    #[inline(always)]
    pub(crate) fn new(value: Pair<L>, error: impl Operand<L>) -> Self {
        Self { value, error: Float::new(error), scale: Float::new(1.0), valid: Mask::new(true) }
    }

    /// Narrows the domain.
    #[inline(always)]
    pub(crate) fn only_if(self, condition: Mask<L>) -> Self {
        Self { valid: self.valid & condition, ..self }
    }

    /// Leaves out zero, whose sign a sum loses, and values whose low parts could underflow.
    #[inline(always)]
    pub(crate) fn away_from_zero(self) -> Self {
        self.only_if(self.value.hi.abs().above(two_to(-900)))
    }

    /// The estimate times a signed power of two.
    #[inline(always)]
    pub(crate) fn scaled(self, factor: impl Operand<L>) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// An odd function's estimate at x, from the one at |x|.
    #[inline(always)]
    pub(crate) fn with_sign_of(self, x: Float<L>) -> Self {
        Self { scale: flip_sign(self.scale, x.to_bits()), ..self }
    }

    /// The estimate in another unit, for a low part of at most 2^-7 of the high one.
    #[inline(always)]
    pub(crate) fn times(self, factor: Factor) -> Self {
        let value = self.value.shorten().times(factor.short());
        let error = self.error * factor.value + value.hi.abs() * two_to(-75);
        Self { value, error, ..self }.away_from_zero()
    }

    /// The same for a high part of 26 bits. The bound must have room for the low part's roundings.
    #[inline(always)]
    pub(crate) fn short_times(self, factor: Factor) -> Self {
        let Pair { hi, lo } = self.value;
        let value = Pair { hi: hi * factor.head, lo: hi * factor.tail + lo * factor.value };
        Self { value, error: self.error * factor.value, ..self }
    }

    /// The result is certain if both ends of the error interval round to it.
    #[inline(always)]
    pub fn round(self) -> Answer<L> {
        if !self.valid.any() {
            return Answer::unknown();
        }
        let Pair { hi, lo } = self.value;
        let (lower, upper) = (hi + (lo - self.error).isolated(), hi + (lo + self.error));
        // `upper` is never the smaller, and this comparison is false of NaN in one instruction.
        Answer { value: lower * self.scale, certain: self.valid & lower.at_least(upper) }
    }
}

impl<L: Lanes> Default for DoubleEstimate<L> {
    /// An estimate of nothing.
    #[inline(always)]
    fn default() -> Self {
        Self::new(Pair::new([0.0; 2]), 0.0).only_if(Mask::new(false))
    }
}

impl<L: Lanes> Blend<L> for DoubleEstimate<L> {
    #[inline(always)]
    fn blend(self, mask: Mask<L>, other: Self) -> Self {
        Self {
            value: self.value.blend(mask, other.value),
            error: self.error.blend(mask, other.error),
            scale: self.scale.blend(mask, other.scale),
            valid: self.valid.blend(mask, other.valid),
        }
    }
}
