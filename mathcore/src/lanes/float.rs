//! An `f64` in each lane.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::{Bits, Lanes, Mask, Scalar};

#[derive(Clone, Copy)]
pub struct Float<L: Lanes = Scalar>(pub L::Register);

/// A float in each lane, or one constant for all.
pub trait Operand<L: Lanes>: Copy {
    fn register(self) -> L::Register;
}

impl<L: Lanes> Operand<L> for Float<L> {
    #[inline(always)]
    fn register(self) -> L::Register {
        self.0
    }
}

impl<L: Lanes> Operand<L> for f64 {
    #[inline(always)]
    fn register(self) -> L::Register {
        L::splat(self)
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident = $instruction:ident),*) => {$(
        impl<L: Lanes, Other: Operand<L>> $trait<Other> for Float<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Other) -> Self {
                Self(L::$instruction(self.0, other.register()))
            }
        }

        impl<L: Lanes> $trait<Float<L>> for f64 {
            type Output = Float<L>;

            #[inline(always)]
            fn $method(self, other: Float<L>) -> Float<L> {
                Float(L::$instruction(L::splat(self), other.0))
            }
        }
    )*};
}
operators!(Add::add = add, Sub::sub = subtract, Mul::mul = multiply, Div::div = divide);

impl<L: Lanes> Neg for Float<L> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(L::negate(self.0))
    }
}

/// Comparisons are false of NaN.
impl<L: Lanes> Float<L> {
    #[inline(always)]
    pub fn new(x: impl Operand<L>) -> Self {
        Self(x.register())
    }

    #[inline(always)]
    pub fn from_bits(bits: Bits<L>) -> Self {
        Self(bits.0)
    }

    #[inline(always)]
    pub fn to_bits(self) -> Bits<L> {
        Bits(self.0)
    }

    /// The same number, with its origin hidden from the optimiser.
    #[inline(always)]
    pub fn isolated(self) -> Self {
        Self(L::isolate(self.0))
    }

    /// The float with only those of its bits that are in the mask.
    #[inline(always)]
    pub fn with_only(self, mask: u64) -> Self {
        Self::from_bits(self.isolated().to_bits() & mask)
    }

    /// The float with these bits set too.
    #[inline(always)]
    pub fn with_also(self, bits: u64) -> Self {
        Self::from_bits(self.isolated().to_bits() | bits)
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(L::abs(self.0))
    }

    #[inline(always)]
    pub fn copysign(self, sign: Self) -> Self {
        Self(L::copysign(self.0, sign.0))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(L::root(self.0))
    }

    /// The square root of a widened `f32`, rounded to `f32`.
    #[inline(always)]
    pub fn sqrt_single(self) -> Self {
        Self(L::from_singles(L::root_of_singles(L::to_singles(self.0))))
    }

    /// The smaller number, or `other` if either is NaN: one instruction on x86, unlike `f64::min`.
    #[inline(always)]
    pub fn lesser(self, other: impl Operand<L>) -> Self {
        Self(L::lesser(self.0, other.register()))
    }

    /// The larger number, or `other` if either is NaN.
    #[inline(always)]
    pub fn greater(self, other: impl Operand<L>) -> Self {
        Self(L::greater(self.0, other.register()))
    }

    #[inline(always)]
    pub fn below(self, limit: impl Operand<L>) -> Mask<L> {
        Mask(L::below(self.0, limit.register()))
    }

    #[inline(always)]
    pub fn above(self, limit: impl Operand<L>) -> Mask<L> {
        Mask(L::below(limit.register(), self.0))
    }

    #[inline(always)]
    pub fn at_most(self, limit: impl Operand<L>) -> Mask<L> {
        Mask(L::at_most(self.0, limit.register()))
    }

    #[inline(always)]
    pub fn at_least(self, limit: impl Operand<L>) -> Mask<L> {
        Mask(L::at_most(limit.register(), self.0))
    }

    #[inline(always)]
    pub fn equals(self, other: impl Operand<L>) -> Mask<L> {
        Mask(L::equal(self.0, other.register()))
    }

    /// Whether `low` ≤ x < `high`, for positive limits.
    #[inline(always)]
    pub fn is_within(self, low: f64, high: f64) -> Mask<L> {
        if L::IS_VECTOR {
            return self.at_least(low) & self.below(high);
        }
        // Integers need one comparison, and leave the FPU to the kernel.
        let above_low = self.first().to_bits().wrapping_sub(low.to_bits());
        Mask::new(above_low < high.to_bits() - low.to_bits())
    }
}
