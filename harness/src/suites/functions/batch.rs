//! Checks `samebits::batch` against the scalar functions' vector, in slices of every length.
//!
//! A function's seeded inputs lie in one buffer, and are cut into slices of 0, 1, 2, ... elements,
//! whose starts fall on every alignment. The digest is named `FUNCTION/batch`. Backends other than
//! the hardware one make the same calls one by one.

use std::ops::Range;

use super::inputs::Inputs;
use super::table::ROUNDED;
use super::{Arguments, Operation};
use crate::Tier;

pub const SET: &str = "batch";

/// The calls up to the end of each tier: slices of up to 18 elements, which is two vectors and a
/// rest, and of up to 144.
pub const CALLS: [(Tier, u64); 2] = [(Tier::Quick, 18 * 19 / 2), (Tier::Standard, 144 * 145 / 2)];

/// `samebits::batch` by name, or `None` to make the calls one by one.
pub type Kernels = Option<fn(&str, &[Arguments]) -> Option<Vec<[u64; 2]>>>;

/// Those of the hardware backend.
pub const HARDWARE: Kernels = Some(kernels::run);

/// Whether `samebits::batch` has this operation.
pub fn covers(operation: &Operation) -> bool {
    ROUNDED.contains(&operation.name)
        || matches!(operation.name, "sincos" | "sincosf" | "powi" | "powif")
}

/// The results of the operation's first `count` seeded calls.
pub fn results(operation: &Operation, kernels: Kernels, count: u64) -> Vec<[u64; 2]> {
    let mut inputs = Inputs::new(operation);
    let calls: Vec<Arguments> = (0..count).map(|_| inputs.next_call()).collect();
    let in_slices = kernels.and_then(|run| run(operation.name, &calls));
    in_slices.unwrap_or_else(|| calls.iter().map(operation.function).collect())
}

/// Slices of rising length that cover `0..count`.
fn slices(count: usize) -> impl Iterator<Item = Range<usize>> {
    let all = (0..).map(move |length: usize| {
        let end = length * (length + 1) / 2;
        end - length..end.min(count)
    });
    all.take_while(move |slice| slice.start < count)
}

mod kernels {
    use samebits::batch;

    use super::{Arguments, slices};

    /// An element of a slice. Floats keep their bits, so that a NaN that is not canonical shows.
    trait Word: Copy {
        fn decode(word: u64) -> Self;
        fn encode(self) -> u64;
    }

    macro_rules! word {
        ($type:ty, $decode:expr, $encode:expr) => {
            impl Word for $type {
                fn decode(word: u64) -> Self {
                    $decode(word as _)
                }
                fn encode(self) -> u64 {
                    $encode(self).into()
                }
            }
        };
    }
    word!(f32, f32::from_bits, f32::to_bits);
    word!(f64, f64::from_bits, f64::to_bits);
    word!(i32, u32::cast_signed, i32::cast_unsigned);

    /// Any batch function: two inputs and two outputs, of which it may ignore the second ones.
    type Kernel<T, U> = fn(&[T], &[U], &mut [T], &mut [T]) -> usize;

    #[inline(never)]
    fn in_slices<T: Word, U: Word>(calls: &[Arguments], kernel: Kernel<T, U>) -> Vec<[u64; 2]> {
        let first: Vec<T> = calls.iter().map(|call| T::decode(call[0])).collect();
        let second: Vec<U> = calls.iter().map(|call| U::decode(call[1])).collect();
        let [mut results, mut others] = [(); 2].map(|()| vec![T::decode(0); calls.len()]);
        for at in slices(calls.len()) {
            kernel(
                &first[at.clone()],
                &second[at.clone()],
                &mut results[at.clone()],
                &mut others[at],
            );
        }
        results
            .into_iter()
            .zip(others)
            .map(|(result, other)| [result.encode(), other.encode()])
            .collect()
    }

    macro_rules! by_name {
        (
            unary: [$(($unary:ident, $unaryf:ident, $($_unary:tt)*),)*]
            binary: [$(($binary:ident, $binaryf:ident, $($_binary:tt)*),)*]
        ) => {
            by_name!([$($unary $unaryf)*] [$($binary $binaryf)* powi powif] [sincos sincosf]);
        };
        ([$($unary:ident)*] [$($binary:ident)*] [$($two_results:ident)*]) => {
            #[inline] // So that only a program that names `HARDWARE` compiles them.
            pub fn run(name: &str, calls: &[Arguments]) -> Option<Vec<[u64; 2]>> {
                Some(match name {
                    $(stringify!($unary) => in_slices(calls, |x, _: &[i32], out, _| batch::$unary(x, out)),)*
                    $(stringify!($binary) => in_slices(calls, |x, y, out, _| batch::$binary(x, y, out)),)*
                    $(stringify!($two_results) => {
                        in_slices(calls, |x, _: &[i32], out, other| batch::$two_results(x, out, other))
                    })*
                    _ => return None,
                })
            }
        };
    }
    samebits::__rounded_functions!(by_name);
}

#[test]
fn the_slices_have_every_length_and_every_alignment() {
    let all: Vec<_> = slices(CALLS[0].1 as usize).collect();
    assert!(all.iter().map(Range::len).eq(0..=18));
    assert!(all.windows(2).all(|pair| pair[0].end == pair[1].start));
    let long = slices(CALLS[1].1 as usize).filter(|slice| slice.len() > 128);
    let alignments: std::collections::BTreeSet<_> = long.map(|slice| slice.start % 8).collect();
    assert_eq!(alignments.len(), 8);
}
