//! Double-double arithmetic without FMA.
//!
//! Products are exact because their factors have short heads: 26 bits each, cut with a mask, which
//! is cheaper than Veltkamp's split. A tail is then up to 2^-25 of its number, and a rounding in it
//! costs 2^-78.

use super::truncate;

/// The unevaluated sum `hi + lo`. `lo` is much smaller than `hi`, but may exceed its last place.
#[derive(Clone, Copy)]
pub struct Pair {
    /// The leading part.
    pub hi: f64,
    /// The rest.
    pub lo: f64,
}

/// A number as `head + tail`, where the head has at most 26 bits.
#[derive(Clone, Copy)]
pub struct Short {
    pub head: f64,
    pub tail: f64,
    /// The whole number, rounded.
    pub value: f64,
}

/// The leading 26 bits of x.
#[inline(always)]
pub fn head(x: f64) -> f64 {
    truncate(x, 26)
}

impl Pair {
    /// a + b exactly, if |a| ≥ |b| or a is a multiple of b's last place (Dekker).
    #[inline(always)]
    pub(crate) fn ordered_sum(a: f64, b: f64) -> Self {
        let hi = a + b;
        Self { hi, lo: (a - hi) + b }
    }

    /// a + b exactly, whatever their sizes (Knuth).
    #[inline(always)]
    pub(crate) fn sum(a: f64, b: f64) -> Self {
        let hi = a + b;
        let b_share = hi - a;
        Self { hi, lo: (a - (hi - b_share)) + (b - b_share) }
    }

    /// The product with a signed power of two.
    #[inline(always)]
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self { hi: self.hi * factor, lo: self.lo * factor }
    }

    /// Adds a small term to the low part.
    #[inline(always)]
    pub(crate) fn plus(self, small: f64) -> Self {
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
    pub(crate) fn shorten(self) -> Short {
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
    pub(crate) fn divide(self, divisor: Short) -> Self {
        let reciprocal = 1.0 / divisor.value;
        let hi = head((self.hi + self.lo) * reciprocal);
        let remainder = ((self.hi - hi * divisor.head) + self.lo) - hi * divisor.tail;
        Self { hi, lo: remainder * reciprocal }
    }
}

impl From<f64> for Pair {
    #[inline(always)]
    fn from(hi: f64) -> Self {
        // Adding -0 changes nothing, so the compiler drops the additions; +0 it must keep.
        Self { hi, lo: -0.0 }
    }
}

impl Short {
    /// Splits x, exactly.
    #[inline(always)]
    pub fn new(x: f64) -> Self {
        let head = head(x);
        Self { head, tail: x - head, value: x }
    }

    /// The square, to within 2^-75.5.
    #[inline(always)]
    pub fn squared(self) -> Pair {
        Pair { hi: self.head * self.head, lo: self.tail * (self.head + self.value) }
    }

    /// The product, to within 2^-75.5: five roundings of 2^-78. The low part is below 2^-24 of it.
    #[inline(always)]
    pub fn times(self, other: Self) -> Pair {
        Pair { hi: self.head * other.head, lo: self.head * other.tail + self.tail * other.value }
    }
}
