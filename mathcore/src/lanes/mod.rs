//! One float or several side by side, so that a kernel is written once for every instruction set.
//!
//! Every operation is the same IEEE 754 or integer one in each lane, whatever the instructions.
//! So what is proved of a kernel's scalar form holds for its vectors.
//!
//! Code that works on lanes must be inlined into [`Lanes::run`], which alone has the instructions
//! switched on. That is why it is all `#[inline(always)]`, and has no closures.

#![allow(unsafe_code)]
#![cfg_attr(feature = "_internals", allow(missing_docs))]

mod bits;
mod float;
mod mask;
mod memory;
mod opaque;
mod scalar;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
mod x86;

pub use bits::Bits;
pub use float::{Float, Operand};
pub use mask::Mask;
pub(crate) use mask::{Blend, either};
pub use memory::{Element, Width};
pub use scalar::{Scalar, root, root_single};

/// The most lanes that any instruction set has.
pub const MOST: usize = 8;

/// An instruction set. The wrappers [`Float`], [`Bits`] and [`Mask`] say what each operation does.
///
/// Only [`widest`] names the vector ones, and only if the processor has them.
pub trait Lanes: Copy {
    const COUNT: usize;
    const IS_VECTOR: bool = Self::COUNT > 1;

    /// `COUNT` words of 64 bits.
    type Register: Copy;
    /// `COUNT` words of 32 bits.
    type Narrow: Copy;
    /// `COUNT` truth values.
    type Flags: Copy;
    /// The set for uncommon work. Sets share one where they can, since each takes time to compile.
    type Uncommon: Lanes;

    /// Does the work, with these instructions switched on.
    #[inline(always)]
    fn run(work: impl Work) {
        work.on::<Self>();
    }

    fn splat(x: f64) -> Self::Register;
    fn add(a: Self::Register, b: Self::Register) -> Self::Register;
    fn subtract(a: Self::Register, b: Self::Register) -> Self::Register;
    fn multiply(a: Self::Register, b: Self::Register) -> Self::Register;
    fn divide(a: Self::Register, b: Self::Register) -> Self::Register;
    fn root(a: Self::Register) -> Self::Register;

    /// The same number, in a float register, and with its origin hidden from the optimiser.
    #[inline(always)]
    fn isolate(a: Self::Register) -> Self::Register {
        a
    }
    #[inline(always)]
    fn lesser(a: Self::Register, b: Self::Register) -> Self::Register {
        Self::select(Self::below(a, b), a, b)
    }
    #[inline(always)]
    fn greater(a: Self::Register, b: Self::Register) -> Self::Register {
        Self::select(Self::below(b, a), a, b)
    }
    #[inline(always)]
    fn negate(a: Self::Register) -> Self::Register {
        Self::xor(a, Self::splat(-0.0))
    }
    #[inline(always)]
    fn abs(a: Self::Register) -> Self::Register {
        Self::and(a, Self::splat(f64::from_bits(u64::MAX >> 1)))
    }
    #[inline(always)]
    fn copysign(a: Self::Register, sign: Self::Register) -> Self::Register {
        Self::or(Self::abs(a), Self::and(sign, Self::splat(-0.0)))
    }

    fn and(a: Self::Register, b: Self::Register) -> Self::Register;
    fn or(a: Self::Register, b: Self::Register) -> Self::Register;
    fn xor(a: Self::Register, b: Self::Register) -> Self::Register;
    fn add_bits(a: Self::Register, b: Self::Register) -> Self::Register;
    fn subtract_bits(a: Self::Register, b: Self::Register) -> Self::Register;
    /// For whole numbers below 2^32.
    fn multiply_bits(a: Self::Register, b: Self::Register) -> Self::Register;
    /// For whole numbers below 2^15.
    fn lesser_bits(a: Self::Register, b: Self::Register) -> Self::Register;
    fn shift_left(a: Self::Register, places: u32) -> Self::Register;
    fn shift_right(a: Self::Register, places: u32) -> Self::Register;

    fn below(a: Self::Register, b: Self::Register) -> Self::Flags;
    fn at_most(a: Self::Register, b: Self::Register) -> Self::Flags;
    fn equal(a: Self::Register, b: Self::Register) -> Self::Flags;
    /// For a `b` below 2^32.
    fn share_bits(a: Self::Register, b: Self::Register) -> Self::Flags;

    fn flags(truth: bool) -> Self::Flags;
    fn both(a: Self::Flags, b: Self::Flags) -> Self::Flags;
    fn any_of(a: Self::Flags, b: Self::Flags) -> Self::Flags;
    fn not(a: Self::Flags) -> Self::Flags;
    fn select(flags: Self::Flags, yes: Self::Register, no: Self::Register) -> Self::Register;
    /// A bit for each lane, the first one's lowest.
    fn packed(flags: Self::Flags) -> u32;

    fn from_singles(a: Self::Narrow) -> Self::Register;
    fn from_integers(a: Self::Narrow) -> Self::Register;
    fn to_singles(a: Self::Register) -> Self::Narrow;
    fn root_of_singles(a: Self::Narrow) -> Self::Narrow;

    /// This column and the next, of each lane's row.
    ///
    /// # Safety
    ///
    /// The first `COUNT` rows must have both.
    unsafe fn columns(rows: &[*const f64; MOST], column: usize) -> [Self::Register; 2];
}

/// Something to do with any instruction set.
pub trait Work {
    /// Must be `#[inline(always)]`.
    fn on<L: Lanes>(self);
}

/// Does the work with the widest instructions that the processor has.
#[inline(always)]
#[allow(unreachable_code)]
pub fn widest(work: impl Work) {
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    return neon::Neon::run(work);
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return wasm::Simd128::run(work);
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    return x86::widest(work);
    Scalar::run(work);
}

/// Writes methods of [`Lanes`] with intrinsics. A result may be any vector of the right size.
#[allow(unused_macros)]
macro_rules! instructions {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, clippy::missing_transmute_annotations, clippy::useless_transmute)]
        fn $name($($argument: $type),*) -> $result {
            // SAFETY: `widest` has found the instructions, and any bits are a valid vector.
            unsafe { core::mem::transmute($body) }
        }
    )*};
}
#[allow(unused_imports)]
use instructions;

#[cfg(test)]
mod tests;
