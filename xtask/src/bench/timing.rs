//! Timed loops, and the race that compares them.

use std::hint::black_box;
use std::ops::{Add, Mul};
use std::time::Instant;

use crate::checks::catalog::{Arguments, column};
use crate::checks::width::Pattern;

/// Calls in one pass.
pub const CALLS: usize = 4096;

/// One pass over prepared inputs.
pub type Pass = Box<dyn FnMut()>;

/// The quickest time of each pass, in nanoseconds for each of its `calls`.
///
/// The passes take turns, so that a change of clock speed or a busy neighbour hits them all alike.
pub fn race(passes: &mut [&mut Pass], calls: usize, rounds: u32) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; passes.len()];
    for _ in 0..rounds {
        for (pass, best) in passes.iter_mut().zip(&mut best) {
            let start = Instant::now();
            pass();
            *best = best.min(start.elapsed().as_secs_f64() * 1e9 / calls as f64);
        }
    }
    best
}

/// A function's result, of which the next call in a chain waits for all.
pub trait Output<T>: Copy + Default + 'static {
    fn one_float(self) -> T;
}

pub trait Float: Pattern + Output<Self> + Add<Output = Self> + Mul<Output = Self> {}
impl Float for f32 {}
impl Float for f64 {}

impl<T: Pattern + Default + 'static> Output<T> for T {
    fn one_float(self) -> T {
        self
    }
}

impl<T: Float> Output<T> for (T, T) {
    fn one_float(self) -> T {
        self.0 + self.1
    }
}

/// One library's function, ready to be timed.
pub struct Entry {
    /// Independent calls.
    pub throughput: Pass,
    /// Each call's argument waits for the last result, through a multiplication and an addition.
    pub latency: Option<Pass>,
}

/// A function of one argument or two. `Signature` only tells the two implementations apart.
pub trait Scalar<Signature> {
    fn entry(self, calls: &[Arguments]) -> Entry;
}

impl<T: Float, R: Output<T>, F: Fn(T) -> R + Copy + 'static> Scalar<fn(T) -> R> for F {
    fn entry(self, calls: &[Arguments]) -> Entry {
        scalar(calls, move |x, _: T| self(x))
    }
}

impl<T: Float, U: Pattern + 'static, F: Fn(T, U) -> T + Copy + 'static> Scalar<fn(T, U)> for F {
    fn entry(self, calls: &[Arguments]) -> Entry {
        scalar(calls, self)
    }
}

/// Calls the function as a user's loop would: the library's own attributes decide on inlining.
fn scalar<T: Float, U: Pattern + 'static, R: Output<T>>(
    calls: &[Arguments],
    function: impl Fn(T, U) -> R + Copy + 'static,
) -> Entry {
    let pairs: Vec<(T, U)> = column(calls, 0).into_iter().zip(column(calls, 1)).collect();
    let (chained, mut results) = (pairs.clone(), vec![R::default(); calls.len()]);
    Entry {
        throughput: Box::new(move || {
            for (&(x, y), result) in black_box(&pairs).iter().zip(&mut results) {
                *result = function(x, y);
            }
            black_box(&results);
        }),
        latency: Some(Box::new(move || {
            let zero = black_box(T::default());
            black_box(
                black_box(&chained)
                    .iter()
                    .fold(zero, |last, &(x, y)| function(x + last * zero, y).one_float()),
            );
        })),
    }
}

/// A function over whole slices, with room for two results.
pub fn slices<T: Float, U: Pattern + 'static, R>(
    calls: &[Arguments],
    function: impl Fn(&[T], &[U], &mut [T], &mut [T]) -> R + 'static,
) -> Entry {
    let (first, second): (Vec<T>, Vec<U>) = (column(calls, 0), column(calls, 1));
    let (mut results, mut others) = (first.clone(), first.clone());
    let throughput = move || {
        function(black_box(&first), black_box(&second), &mut results, &mut others);
        black_box((&results, &others));
    };
    Entry { throughput: Box::new(throughput), latency: None }
}
