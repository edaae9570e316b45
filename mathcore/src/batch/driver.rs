//! Runs a scalar kernel over slices, in a loop that the compiler vectorises.
//!
//! A lane whose rounding is in doubt is written as NaN, and the scalar function then replaces it.

use core::ops::Range;

use crate::HARDWARE_IS_IEEE;

/// Vector loops take a multiple of this many elements, which fills an AVX2 register with `f32`s.
const LANES: usize = 8;

/// Elements between two looks for doubtful lanes: few enough that most blocks have none.
const BLOCK: usize = 128;

/// `f32` or `f64`.
pub trait Lane: Copy {
    /// An integer as wide as the float, so that masks need no shuffling.
    type Mask: Copy + Default + PartialEq + core::ops::BitOrAssign;

    /// All ones, unless `certain`.
    fn doubt(certain: bool) -> Self::Mask;
    fn marked(self, doubt: Self::Mask) -> Self;
    fn is_marked(self) -> bool;
}

macro_rules! lane {
    ($float:ident, $bits:ident) => {
        impl Lane for $float {
            type Mask = $bits;

            #[inline(always)]
            fn doubt(certain: bool) -> $bits {
                $bits::from(certain).wrapping_sub(1)
            }
            #[inline(always)]
            fn marked(self, doubt: $bits) -> Self {
                Self::from_bits(self.to_bits() | doubt)
            }
            #[inline(always)]
            fn is_marked(self) -> bool {
                self.is_nan()
            }
        }
    };
}
lane!(f32, u32);
lane!(f64, u64);

/// Applies a function of two arguments, and returns how many results there are.
#[inline(always)]
pub fn map<T: Lane, U: Copy>(
    first: &[T],
    second: &[U],
    output: &mut [T],
    kernel: impl Fn(T, U) -> (T, bool) + Copy,
    scalar: fn(T, U) -> T,
) -> usize {
    let length = first.len().min(second.len()).min(output.len());
    for (block, whole_vectors) in blocks(length) {
        let (first, second, output) =
            (&first[block.clone()], &second[block.clone()], &mut output[block]);
        if !(whole_vectors && widest::one_result(first, second, output, kernel)) {
            finish(first, second, output, whole_vectors, scalar);
        }
    }
    length
}

/// Has the scalar function do the marked lanes, or all of them if none was `tried`.
#[inline(never)]
fn finish<T: Lane, U: Copy>(
    first: &[T],
    second: &[U],
    output: &mut [T],
    tried: bool,
    scalar: fn(T, U) -> T,
) {
    for ((&x, &y), result) in first.iter().zip(second).zip(output) {
        if !tried || result.is_marked() {
            *result = scalar(x, y);
        }
    }
}

/// Applies a function with two results, and returns how many pairs there are.
#[inline(always)]
pub fn map_to_two<T: Lane>(
    input: &[T],
    first: &mut [T],
    second: &mut [T],
    kernel: impl Fn(T) -> ((T, T), bool) + Copy,
    scalar: fn(T) -> (T, T),
) -> usize {
    let length = input.len().min(first.len()).min(second.len());
    for (block, whole_vectors) in blocks(length) {
        let (input, first, second) =
            (&input[block.clone()], &mut first[block.clone()], &mut second[block]);
        if !(whole_vectors && widest::two_results(input, first, second, kernel)) {
            for ((&x, first), second) in input.iter().zip(first).zip(second) {
                if !whole_vectors || first.is_marked() {
                    (*first, *second) = scalar(x);
                }
            }
        }
    }
    length
}

/// Cuts `0..length` into blocks of whole vectors, and a last one that is left to scalar code.
#[inline(always)]
fn blocks(length: usize) -> impl Iterator<Item = (Range<usize>, bool)> {
    let vectors_end = if HARDWARE_IS_IEEE { length / LANES * LANES } else { 0 };
    let mut next = 0;
    core::iter::from_fn(move || {
        let (start, whole_vectors) = (next, next < vectors_end);
        next = if whole_vectors { vectors_end.min(start + BLOCK) } else { length };
        (start < length).then_some((start..next, whole_vectors))
    })
}

/// The vector loops. Each says whether all its lanes were certain.
mod baseline {
    use super::{LANES, Lane};

    #[inline(always)]
    pub fn one_result<T: Lane, U: Copy>(
        first: &[T],
        second: &[U],
        output: &mut [T],
        kernel: impl Fn(T, U) -> (T, bool),
    ) -> bool {
        let mut any_doubt = T::Mask::default();
        // Told that no elements are left over, the compiler writes no scalar loop for them.
        for i in 0..first.len().min(second.len()).min(output.len()) / LANES * LANES {
            let (result, certain) = kernel(first[i], second[i]);
            output[i] = result.marked(T::doubt(certain));
            any_doubt |= T::doubt(certain);
        }
        any_doubt == T::Mask::default()
    }

    #[inline(always)]
    pub fn two_results<T: Lane>(
        input: &[T],
        first: &mut [T],
        second: &mut [T],
        kernel: impl Fn(T) -> ((T, T), bool),
    ) -> bool {
        let mut any_doubt = T::Mask::default();
        for i in 0..input.len().min(first.len()).min(second.len()) / LANES * LANES {
            let (results, certain) = kernel(input[i]);
            (first[i], second[i]) = (results.0.marked(T::doubt(certain)), results.1);
            any_doubt |= T::doubt(certain);
        }
        any_doubt == T::Mask::default()
    }
}

#[cfg(not(all(
    target_arch = "x86_64",
    target_feature = "sse2",
    not(target_feature = "avx2")
)))]
use baseline as widest;

/// The same loops, compiled a second time for AVX2, which does not imply FMA.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(target_feature = "avx2")))]
#[allow(unsafe_code)]
mod widest {
    use super::{Lane, baseline};

    cpufeatures::new!(avx2, "avx2");

    macro_rules! dispatch {
        ($name:ident<T $(, $other:ident)?>($($argument:ident: $type:ty),*)) => {
            #[inline(always)]
            pub fn $name<T: Lane $(, $other: Copy)?>($($argument: $type),*) -> bool {
                #[target_feature(enable = "avx2")]
                fn with_avx2<T: Lane $(, $other: Copy)?>($($argument: $type),*) -> bool {
                    baseline::$name($($argument),*)
                }
                if avx2::get() {
                    // SAFETY: the processor and the operating system support AVX2.
                    unsafe { with_avx2($($argument),*) }
                } else {
                    baseline::$name($($argument),*)
                }
            }
        };
    }
    dispatch!(one_result<T, U>(first: &[T], second: &[U], output: &mut [T], kernel: impl Fn(T, U) -> (T, bool)));
    dispatch!(two_results<T>(input: &[T], first: &mut [T], second: &mut [T], kernel: impl Fn(T) -> ((T, T), bool)));
}
