//! Takes slices through a function's stages, a vector at a time.

use core::marker::PhantomData;

use crate::HARDWARE_IS_IEEE;
use crate::fast::prelude::*;
use crate::functions::stages::{Results, Stages};
use crate::lanes::{self, Element, MOST, Width, Work};

/// The second arguments of a function of one.
pub const NOTHING: &[()] = &[(); usize::MAX];

/// Slices of one length, which is at least [`MOST`].
struct Slices<'a, S: Stages<N>, const N: usize> {
    first: &'a [S::Float],
    second: &'a [S::Second],
    outputs: [&'a mut [S::Float]; N],
    stages: PhantomData<S>,
}

/// Applies the function, and returns the length of the shortest slice.
#[inline(always)]
pub fn map<S: Stages<N>, const N: usize>(
    first: &[S::Float],
    second: &[S::Second],
    mut outputs: [&mut [S::Float]; N],
) -> usize {
    let length = first.len().min(second.len()).min(outputs[0].len()).min(outputs[N - 1].len());
    if !HARDWARE_IS_IEEE {
        (0..length).for_each(|i| finish::<S, N>(first, second, &mut outputs, i));
    } else if length >= MOST {
        in_vectors::<S, N>(Slices {
            first: &first[..length],
            second,
            outputs,
            stages: PhantomData,
        });
    } else if length > 0 {
        // Copies of the first call fill a vector.
        let (mut x, mut y, mut results) =
            ([first[0]; MOST], [second[0]; MOST], [[first[0]; MOST]; N]);
        x[..length].copy_from_slice(&first[..length]);
        y[..length].copy_from_slice(&second[..length]);
        let padded = results.each_mut().map(|results| &mut results[..]);
        in_vectors::<S, N>(Slices { first: &x, second: &y, outputs: padded, stages: PhantomData });
        for (output, results) in outputs.iter_mut().zip(&results) {
            output[..length].copy_from_slice(&results[..length]);
        }
    }
    length
}

#[inline(never)]
fn in_vectors<S: Stages<N>, const N: usize>(slices: Slices<S, N>) {
    lanes::widest(slices);
}

impl<S: Stages<N>, const N: usize> Work for Slices<'_, S, N> {
    #[inline(always)]
    fn on<L: Lanes>(self) {
        let Self { first, second, mut outputs, .. } = self;
        let Some(last) = first.len().checked_sub(L::COUNT) else { return };
        if second.len().min(outputs[0].len()).min(outputs[N - 1].len()) < first.len() {
            return;
        }
        let mut next = 0;
        while next < first.len() {
            // The last vector overlaps the one before it.
            let start = next.min(last);
            next += L::COUNT;
            let (x, y) =
                (Element::load::<L>(&first[start..]), Element::load::<L>(&second[start..]));
            let answers = S::fast(x, y);
            let certain = store(answers, &mut outputs, start);
            if !certain.all() {
                // The other lanes copy one that is in doubt, so that they take no further branch.
                let i = start + certain.packed().trailing_ones() as usize;
                let (x, y) = match (certain.any(), first.get(i), second.get(i)) {
                    (true, Some(a), Some(b)) => {
                        (certain.select(a.widen(), x), certain.select(b.widen(), y))
                    }
                    _ => (x, y),
                };
                let edges = S::edges(x, y);
                let mut merged = [answers[0].blend(certain, edges[0]); N];
                merged[N - 1] = answers[N - 1].blend(certain, edges[N - 1]);
                let mut doubtful = (!store(merged, &mut outputs, start)).packed();
                while doubtful != 0 {
                    let i = start + doubtful.trailing_zeros() as usize;
                    finish::<S, N>(first, second, &mut outputs, i);
                    doubtful &= doubtful - 1;
                }
            }
        }
    }
}

/// Writes the answers from `start`, and says in which lanes they are all certain.
#[inline(always)]
fn store<L: Lanes, T: Width, const N: usize>(
    answers: [Answer<L>; N],
    outputs: &mut [&mut [T]; N],
    start: usize,
) -> Mask<L> {
    T::store(answers[0].value, &mut outputs[0][start..]);
    if const { N > 1 } {
        T::store(answers[N - 1].value, &mut outputs[N - 1][start..]);
    }
    answers[0].certain & answers[N - 1].certain
}

/// Has scalar code write one call's results.
#[inline(always)]
fn finish<S: Stages<N>, const N: usize>(
    first: &[S::Float],
    second: &[S::Second],
    outputs: &mut [&mut [S::Float]; N],
    i: usize,
) {
    let (Some(&x), Some(&y)) = (first.get(i), second.get(i)) else { return };
    let results: [S::Float; 2] = S::rest(x, y).ends().into();
    for (output, result) in outputs.iter_mut().zip(results) {
        if let Some(place) = output.get_mut(i) {
            *place = result;
        }
    }
}
