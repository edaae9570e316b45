//! A `u64` in each lane.

use core::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use super::{Float, Lanes, Mask};

#[derive(Clone, Copy)]
pub struct Bits<L: Lanes>(pub(super) L::Register);

/// A word in each lane, or one constant for all.
pub trait Word<L: Lanes>: Copy {
    fn register(self) -> L::Register;
}

impl<L: Lanes> Word<L> for Bits<L> {
    #[inline(always)]
    fn register(self) -> L::Register {
        self.0
    }
}

impl<L: Lanes> Word<L> for u64 {
    #[inline(always)]
    fn register(self) -> L::Register {
        L::splat(f64::from_bits(self))
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident = $instruction:ident),*) => {$(
        impl<L: Lanes, Other: Word<L>> $trait<Other> for Bits<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Other) -> Self {
                Self(L::$instruction(self.0, other.register()))
            }
        }
    )*};
}
operators!(BitAnd::bitand = and, BitOr::bitor = or, BitXor::bitxor = xor);

impl<L: Lanes> Shl<u32> for Bits<L> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, places: u32) -> Self {
        Self(L::shift_left(self.0, places))
    }
}

impl<L: Lanes> Shr<u32> for Bits<L> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, places: u32) -> Self {
        Self(L::shift_right(self.0, places))
    }
}

impl<L: Lanes> Bits<L> {
    #[inline(always)]
    pub fn wrapping_add(self, other: impl Word<L>) -> Self {
        Self(L::add_bits(self.0, other.register()))
    }

    #[inline(always)]
    pub fn wrapping_sub(self, other: impl Word<L>) -> Self {
        Self(L::subtract_bits(self.0, other.register()))
    }

    /// The product, for a number below 2^32.
    #[inline(always)]
    pub fn times(self, factor: u32) -> Self {
        Self(L::multiply_bits(self.0, Word::<L>::register(u64::from(factor))))
    }

    /// A number below 2^52, less `bias`, as a float.
    #[inline(always)]
    pub fn count_from(self, bias: u32) -> Float<L> {
        // Written into the low bits of 2^52, it needs no conversion instruction. On x86 that would
        // also wait for its destination, which is often the last result of the call before.
        let base = (1u64 << 52) as f64;
        Float::from_bits(self | base.to_bits()) - (base + f64::from(bias))
    }

    /// Whether any of these bits is set.
    #[inline(always)]
    pub fn has_any_of(self, bits: u32) -> Mask<L> {
        Mask(L::share_bits(self.0, Word::<L>::register(u64::from(bits))))
    }

    /// The number itself if it is below `N`, and otherwise some number that is.
    #[inline(always)]
    pub(super) fn below<const N: usize>(self) -> Self {
        const { assert!(0 < N && N <= 1 << 15) };
        let last = N as u64 - 1;
        if const { N.is_power_of_two() } {
            return self & last;
        }
        Self(L::lesser_bits((self & 0x7fff).0, Word::<L>::register(last)))
    }
}
