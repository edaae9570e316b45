//! Floating point with `N` limbs of significand. Every operation truncates.

use super::limbs::Limbs;
use crate::format::Unpacked;

/// A number of magnitude `significand * 2^(exponent + 1 - 64N)`, with the top bit set, or zero.
#[derive(Clone, Copy)]
pub struct Wide<const N: usize> {
    /// The sign.
    pub negative: bool,
    /// The magnitude lies in `[2^exponent, 2^(exponent + 1))`.
    pub exponent: i32,
    /// The digits.
    pub significand: Limbs<N>,
}

/// A generated constant, at the largest size.
pub type Constant = Wide<4>;

/// Zero's exponent: below that of any other number, and far from overflowing a sum of exponents.
const ZERO_EXPONENT: i32 = -(1 << 24);

impl<const N: usize> Wide<N> {
    pub(crate) const ZERO: Self = Self::positive(ZERO_EXPONENT, [0; N]);
    pub(crate) const ONE: Self = Self::from_integer(1);

    /// A positive number from a significand whose top bit is set.
    pub(crate) const fn positive(exponent: i32, limbs: [u64; N]) -> Self {
        Self { negative: false, exponent, significand: Limbs(limbs) }
    }

    /// Normalises `digits`, whose top bit stands for 2^exponent.
    #[inline(always)]
    pub(super) const fn new(negative: bool, exponent: i32, digits: Limbs<N>) -> Self {
        let (significand, shift) = digits.normalize();
        let exponent =
            if shift == Limbs::<N>::BITS { ZERO_EXPONENT } else { exponent - shift as i32 };
        Self { negative, exponent, significand }
    }

    #[inline(always)]
    pub(crate) const fn from_unpacked(number: Unpacked) -> Self {
        let significand = Limbs::leading(&[number.significand]);
        Self { negative: number.negative, exponent: number.exponent, significand }
    }

    #[inline(always)]
    pub(crate) const fn from_integer(value: i64) -> Self {
        Self::new(value < 0, 63, Limbs::leading(&[value.unsigned_abs()]))
    }

    /// The same number with `M` limbs, to within 1 unit.
    #[inline(always)]
    pub(crate) const fn resize<const M: usize>(&self) -> Wide<M> {
        let significand = Limbs::leading(&self.significand.0);
        Wide { negative: self.negative, exponent: self.exponent, significand }
    }

    /// The leading 64 bits of the significand.
    #[inline(always)]
    pub(crate) const fn top(self) -> u64 {
        self.significand.0[0]
    }

    #[inline(always)]
    pub(crate) const fn abs(self) -> Self {
        Self { negative: false, ..self }
    }

    #[inline(always)]
    pub(crate) const fn negate_if(self, negate: bool) -> Self {
        Self { negative: self.negative ^ negate, ..self }
    }

    /// Multiplies by 2^power, exactly.
    #[inline(always)]
    pub(crate) const fn scale(self, power: i32) -> Self {
        Self { exponent: self.exponent + power, ..self }
    }

    /// The nearest integer, for a magnitude below 2^62. It looks only at the top limb.
    #[inline(always)]
    pub(crate) const fn nearest_integer(self) -> i64 {
        if self.exponent < -1 {
            return 0;
        }
        let magnitude = (self.top() >> (62 - self.exponent)).div_ceil(2) as i64;
        if self.negative { -magnitude } else { magnitude }
    }

    /// The sum, to within 2 units *of the larger operand*.
    #[inline]
    pub(crate) const fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        let aligned = small.significand.shr((large.exponent - small.exponent) as u32);
        if large.negative == small.negative {
            let (sum, carry) = large.significand.add(aligned);
            let mut significand = sum.shr(carry as u32);
            significand.0[0] |= (carry as u64) << 63;
            Self { negative: large.negative, exponent: large.exponent + carry as i32, significand }
        } else {
            let (difference, borrow) = large.significand.sub(aligned);
            Self::new(large.negative ^ borrow, large.exponent, difference.negate_if(borrow))
        }
    }

    #[inline(always)]
    pub(crate) const fn sub(self, other: Self) -> Self {
        self.add(other.negate_if(true))
    }

    /// The product, to within 4N - 2 units: 14 at most.
    #[inline]
    pub(crate) const fn mul(self, other: Self) -> Self {
        let product = self.significand.mul_high(other.significand);
        Self::new(self.negative ^ other.negative, self.exponent + other.exponent + 1, product)
    }

    /// The quotient by a non-zero number, to within 2^7 units.
    ///
    /// The 64-bit reciprocal is right to 2^-62.4. Each Newton step squares that error and adds
    /// 16 units, so two steps leave 2^-249.6 + 16 units, which is under 2^6 units.
    #[inline]
    pub(crate) const fn div(self, divisor: Self) -> Self {
        let seed = ((u128::MAX >> 1) / (divisor.top() | 1 << 63) as u128) as u64;
        let mut reciprocal =
            Self::new(divisor.negative, -divisor.exponent - 1, Limbs::leading(&[seed]));
        let mut good_limbs = 1;
        while good_limbs < N {
            reciprocal = reciprocal.add(reciprocal.mul(Self::ONE.sub(divisor.mul(reciprocal))));
            good_limbs *= 2;
        }
        self.mul(reciprocal)
    }
}
