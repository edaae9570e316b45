//! Takes slices through a function's stages, a vector at a time.

use core::marker::PhantomData;

use crate::HARDWARE_IS_IEEE;
use crate::fast::prelude::*;
use crate::functions::stages::{Results, Stages};
use crate::lanes::{self, Element, MOST, Width, Work};

/// The second arguments of a function of one.
pub const NOTHING: &[()] = &[(); usize::MAX];

/// Elements between two looks for doubtful lanes.
const BLOCK: usize = u64::BITS as usize;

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
    fn on<L: Lanes>(mut self) {
        let Some(last) = self.first.len().checked_sub(L::COUNT) else { return };
        let mut next = 0;
        while next < self.first.len() {
            // The last vector overlaps the one before it.
            let (block, mut lanes) = (next.min(last), 0);
            while next < self.first.len().min(block + BLOCK - L::COUNT + 1) {
                let start = next.min(last);
                let Some((x, y)) = self.arguments::<L>(start) else { return };
                let certain = store(S::fast(x, y), &mut self.outputs, start);
                lanes |= u64::from((!certain).packed()) << (start - block);
                next += L::COUNT;
            }
            if lanes != 0 {
                let Self { first, second, .. } = self;
                let outputs = self.outputs.each_mut().map(|output| &mut **output);
                let slices = Slices::<S, N> { first, second, outputs, stages: PhantomData };
                L::Uncommon::run(Doubtful { slices, start: block, lanes });
            }
        }
    }
}

impl<S: Stages<N>, const N: usize> Slices<'_, S, N> {
    /// The vectors from `start`, if every slice has room for one there.
    #[inline(always)]
    fn arguments<L: Lanes>(&self, start: usize) -> Option<(Float<L>, Float<L>)> {
        let place = start..start.checked_add(L::COUNT)?;
        self.outputs[0].get(place.clone()).and(self.outputs[N - 1].get(place.clone()))?;
        Some((
            Element::load(self.first.get(place.clone())?),
            Element::load(self.second.get(place)?),
        ))
    }

    /// Has the edges answer these lanes of the vector from `start`, and returns those that they leave.
    #[inline(always)]
    fn try_edges<L: Lanes>(&mut self, start: usize, lanes: u32) -> Option<u32> {
        let ((mut x, mut y), doubtful) = (self.arguments::<L>(start)?, Mask::<L>::unpacked(lanes));
        if !doubtful.all() {
            // The other lanes copy one that is in doubt, so that they take no further branch.
            let i = start + lanes.trailing_zeros() as usize;
            x = doubtful.select(x, self.first.get(i)?.widen());
            y = doubtful.select(y, self.second.get(i)?.widen());
        }
        let mut answers = S::edges(x, y);
        for (answer, output) in answers.iter_mut().zip(&self.outputs) {
            answer.value = doubtful.select(answer.value, Element::load::<L>(&output[start..]));
        }
        Some(lanes & !store(answers, &mut self.outputs, start).packed())
    }
}

/// The lanes from `start` that the fast path left, a bit for each.
struct Doubtful<'a, S: Stages<N>, const N: usize> {
    slices: Slices<'a, S, N>,
    start: usize,
    lanes: u64,
}

impl<S: Stages<N>, const N: usize> Work for Doubtful<'_, S, N> {
    #[inline(always)]
    fn on<L: Lanes>(self) {
        let Self { mut slices, mut start, mut lanes } = self;
        while lanes != 0 {
            let skipped = lanes.trailing_zeros() as usize / L::COUNT * L::COUNT;
            (start, lanes) = (start + skipped, lanes >> skipped);
            let mut left = lanes as u32 & ((1 << L::COUNT) - 1);
            if const { L::IS_VECTOR } {
                left = slices.try_edges::<L>(start, left).unwrap_or(left);
            }
            while left != 0 {
                let i = start + left.trailing_zeros() as usize;
                finish::<S, N>(slices.first, slices.second, &mut slices.outputs, i);
                left &= left - 1;
            }
            (start, lanes) = (start + L::COUNT, lanes >> L::COUNT);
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
