//! The reductions on rayon's threads.

use super::{Accumulator, Summand, products};
use rayon::prelude::*;

/// Terms for a task: enough to dwarf the cost of merging two accumulators.
const CHUNK: usize = 1 << 13;

/// The bits of [`sum`](super::sum), on any number of threads.
#[must_use]
pub fn par_sum<T: Summand>(terms: &[T]) -> T {
    total(terms.par_chunks(CHUNK).map(|chunk| chunk.iter().copied().collect()))
}

/// The bits of [`dot`](super::dot), on any number of threads.
#[must_use]
pub fn par_dot<T: Summand>(x: &[T], y: &[T]) -> T {
    if x.len() != y.len() {
        return super::dot(x, y);
    }
    total(x.par_chunks(CHUNK).zip(y.par_chunks(CHUNK)).map(|(x, y)| products(x, y)))
}

fn total<T: Summand>(parts: impl ParallelIterator<Item = Accumulator<T>>) -> T {
    // Boxed, because rayon's recursion would keep many copies of each on the stack.
    extern crate alloc;
    let merged = parts.map(alloc::boxed::Box::new).reduce_with(|mut left, right| {
        left.merge(&right);
        left
    });
    merged.unwrap_or_default().total()
}
