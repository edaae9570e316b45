//! Double-double arithmetic without FMA.
//!
//! Products are exact because their factors have short heads: 26 bits each, cut with a mask, which
//! is cheaper than Veltkamp's split. A tail is then up to 2^-25 of its number, and a rounding in it
//! costs 2^-78.

use super::prelude::*;
use crate::lanes::Scalar;

/// The unevaluated sum `hi + lo`. `lo` is much smaller than `hi`, but may exceed its last place.
#[derive(Clone, Copy)]
pub struct Pair<L: Lanes = Scalar> {
    /// The leading part.
    pub hi: Float<L>,
    /// The rest.
    pub lo: Float<L>,
}

/// A number as `head + tail`, where the head has at most 26 bits.
#[derive(Clone, Copy)]
pub struct Short<L: Lanes> {
    pub head: Float<L>,
    pub tail: Float<L>,
    /// The whole number, rounded.
    pub value: Float<L>,
}

/// A constant in the parts of a [`Short`].
#[derive(Clone, Copy)]
pub struct Factor {
    pub head: f64,
    pub tail: f64,
    pub value: f64,
}

impl Factor {
    #[inline(always)]
    pub fn short<L: Lanes>(self) -> Short<L> {
        let Self { head, tail, value } = self;
        Short { head: Float::new(head), tail: Float::new(tail), value: Float::new(value) }
    }
}

/// The leading 26 bits of x.
#[inline(always)]
pub fn head<L: Lanes>(x: Float<L>) -> Float<L> {
    truncate(x, 26)
}

impl<L: Lanes> Pair<L> {
    /// A constant's two parts.
    #[inline(always)]
    pub(crate) fn new([hi, lo]: [f64; 2]) -> Self {
        Self { hi: Float::new(hi), lo: Float::new(lo) }
    }

    /// a + b exactly, if |a| ≥ |b| or a is a multiple of b's last place (Dekker).
    #[inline(always)]
    pub(crate) fn ordered_sum(a: Float<L>, b: Float<L>) -> Self {
        let hi = a + b;
        Self { hi, lo: (a - hi) + b }
    }

    /// a + b exactly, whatever their sizes (Knuth).
    #[inline(always)]
    pub(crate) fn sum(a: Float<L>, b: Float<L>) -> Self {
        let hi = a + b;
        let b_share = hi - a;
        Self { hi, lo: (a - (hi - b_share)) + (b - b_share) }
    }

    /// The product with a signed power of two.
    #[inline(always)]
    pub(crate) fn scaled(self, factor: impl Operand<L>) -> Self {
        Self { hi: self.hi * factor, lo: self.lo * factor }
    }

    /// Adds a small term to the low part.
    #[inline(always)]
    pub(crate) fn plus(self, small: impl Operand<L>) -> Self {
        Self { hi: self.hi, lo: self.lo + small }
    }

    /// The same number, with a low part below the high one's last place. For |lo| ≤ |hi|.
    #[inline(always)]
    pub(crate) fn normalize(self) -> Self {
        Self::ordered_sum(self.hi, self.lo)
    }

    /// The difference. Only the low parts are rounded.
    #[inline(always)]
    pub(crate) fn minus(self, other: Self) -> Self {
        Self::sum(self.hi, -other.hi).plus(self.lo - other.lo)
    }

    /// The same number with a short head, to within 2^-78, for |lo| ≤ |hi|/2.
    #[inline(always)]
    pub(crate) fn shorten(self) -> Short<L> {
        let value = self.hi + self.lo;
        let head = head(value);
        Short { head, tail: (self.hi - head) + self.lo, value }
    }

    /// The quotient, to within 2^-74, with a high part of 26 bits.
    ///
    /// The remainder's terms are below 2^-24 of the dividend, and its first difference is exact.
    /// Three roundings in it and three in the last product come to 7 · 2^-78, and the divisor's
    /// tail to one more.
    #[inline(always)]
    pub(crate) fn divide(self, divisor: Short<L>) -> Self {
        let reciprocal = 1.0 / divisor.value;
        let hi = head((self.hi + self.lo) * reciprocal);
        let remainder = ((self.hi - hi * divisor.head) + self.lo) - hi * divisor.tail;
        Self { hi, lo: remainder * reciprocal }
    }
}

impl<L: Lanes> From<Float<L>> for Pair<L> {
    #[inline(always)]
    fn from(hi: Float<L>) -> Self {
        // Adding -0 changes nothing, so the compiler drops the additions; +0 it must keep.
        Self { hi, lo: Float::new(-0.0) }
    }
}

impl<L: Lanes> Short<L> {
    /// Splits x, exactly.
    #[inline(always)]
    pub fn new(x: Float<L>) -> Self {
        let head = head(x);
        Self { head, tail: x - head, value: x }
    }

    /// The square, to within 2^-75.5.
    #[inline(always)]
    pub fn squared(self) -> Pair<L> {
        Pair { hi: self.head * self.head, lo: self.tail * (self.head + self.value) }
    }

    /// The product, to within 2^-75.5: five roundings of 2^-78. The low part is below 2^-24 of it.
    #[inline(always)]
    pub fn times(self, other: Self) -> Pair<L> {
        Pair { hi: self.head * other.head, lo: self.head * other.tail + self.tail * other.value }
    }
}

impl<L: Lanes> Blend<L> for Pair<L> {
    #[inline(always)]
    fn blend(self, mask: Mask<L>, other: Self) -> Self {
        Self { hi: self.hi.blend(mask, other.hi), lo: self.lo.blend(mask, other.lo) }
    }
}
