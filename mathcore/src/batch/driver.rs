//! Cuts slices into blocks for the vector loops, and settles the lanes that those leave.
//!
//! A lane whose rounding is in doubt is written as NaN, and the scalar function then replaces it.

use core::ops::Range;

use super::kernels::Kernel;
use super::loops::{BLOCK, LANES, Lane, widest};
use crate::HARDWARE_IS_IEEE;

/// Applies a function of two arguments, and returns how many results there are.
#[inline(always)]
pub fn map<T: Lane, U: Copy>(
    first: &[T],
    second: &[U],
    output: &mut [T],
    kernel: impl Kernel<T, U, T>,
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
    kernel: impl Kernel<T, T, (T, T)>,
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
