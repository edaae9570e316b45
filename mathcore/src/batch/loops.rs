//! The loops that the compiler vectorises, and the choice of instruction set.
//!
//! Each takes one block, and says whether all its lanes were certain.

use super::kernels::Kernel;

/// Vector loops take a multiple of this many elements, which fills an AVX2 register with `f32`s.
pub const LANES: usize = 8;

/// Elements between two looks for doubtful lanes: few enough that most blocks have none.
pub const BLOCK: usize = 128;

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

/// Calls `store` with each element's results and doubt. `STAGED` looks all the rows up first.
#[inline(always)]
fn each<const STAGED: bool, T: Lane, U: Copy, Results, K: Kernel<T, U, Results>>(
    first: &[T],
    second: &[U],
    room: usize,
    kernel: K,
    mut store: impl FnMut(usize, Results, T::Mask),
) -> bool {
    // Told that no elements are left over, the compiler writes no scalar loop for them.
    let length = first.len().min(second.len()).min(room).min(BLOCK) / LANES * LANES;
    let mut rows = [K::Row::default(); BLOCK];
    if STAGED {
        for i in 0..length {
            rows[i] = kernel.look_up(first[i], second[i]);
        }
    }
    let mut any_doubt = T::Mask::default();
    for i in 0..length {
        let row = if STAGED { rows[i] } else { kernel.look_up(first[i], second[i]) };
        let (results, certain) = kernel.finish(first[i], second[i], row);
        store(i, results, T::doubt(certain));
        any_doubt |= T::doubt(certain);
    }
    any_doubt == T::Mask::default()
}

#[inline(always)]
fn one_result<const STAGED: bool, T: Lane, U: Copy>(
    first: &[T],
    second: &[U],
    output: &mut [T],
    kernel: impl Kernel<T, U, T>,
) -> bool {
    each::<STAGED, _, _, _, _>(first, second, output.len(), kernel, |i, result, doubt| {
        output[i] = result.marked(doubt)
    })
}

#[inline(always)]
fn two_results<const STAGED: bool, T: Lane>(
    input: &[T],
    first: &mut [T],
    second: &mut [T],
    kernel: impl Kernel<T, T, (T, T)>,
) -> bool {
    each::<STAGED, _, _, _, _>(
        input,
        input,
        first.len().min(second.len()),
        kernel,
        |i, results, doubt| {
            (first[i], second[i]) = (results.0.marked(doubt), results.1);
        },
    )
}

/// The loops in the widest instructions that the processor has. AVX2 does not imply FMA.
#[allow(unsafe_code)]
pub mod widest {
    use super::{Kernel, Lane};

    #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(target_feature = "avx2")))]
    cpufeatures::new!(avx2, "avx2");

    macro_rules! dispatch {
        ($name:ident<T $(, $other:ident)?>($($argument:ident: $type:ty),*)) => {
            #[inline(always)]
            pub fn $name<T: Lane $(, $other: Copy)?>($($argument: $type),*) -> bool {
                #[cfg(all(target_arch = "x86_64", target_feature = "sse2", not(target_feature = "avx2")))]
                if avx2::get() {
                    #[target_feature(enable = "avx2")]
                    fn with_avx2<T: Lane $(, $other: Copy)?>($($argument: $type),*) -> bool {
                        super::$name::<false, T $(, $other)?>($($argument),*)
                    }
                    // SAFETY: the processor and the operating system support AVX2.
                    return unsafe { with_avx2($($argument),*) };
                }
                super::$name::<{ !cfg!(target_feature = "avx2") }, T $(, $other)?>($($argument),*)
            }
        };
    }
    dispatch!(one_result<T, U>(first: &[T], second: &[U], output: &mut [T], kernel: impl Kernel<T, U, T>));
    dispatch!(two_results<T>(input: &[T], first: &mut [T], second: &mut [T], kernel: impl Kernel<T, T, (T, T)>));
}
