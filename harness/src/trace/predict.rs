//! Predicts a field from its earlier values, by extending a table of their differences.
//!
//! Only integers are used, so no target or FPU mode can change a prediction. The reader repeats
//! every step, so any change here is a new version of the format.

use crate::fields::tape::{F32, F64};

/// The highest difference that is used. Smooth `f64` motion reaches its rounding noise by then.
const ORDERS: usize = 6;

/// One field's past. It fills one cache line.
#[derive(Clone, Copy, Default)]
pub struct History {
    /// The last value, and its backward differences. For text, the span of the last value.
    pub differences: [u64; ORDERS + 1],
    /// How many of them add up to the prediction. Zero before the first value.
    order: u8,
    /// How many bits the next residual is likely to have.
    pub width: u8,
}

impl History {
    #[inline]
    pub fn predict(&self) -> u64 {
        // Sums for every order, then one load: cheaper than a loop whose length is hard to guess.
        let mut sums = [0_u64; ORDERS + 2];
        for (order, difference) in self.differences[..ORDERS].iter().enumerate() {
            sums[order + 1] = sums[order].wrapping_add(*difference);
        }
        sums[usize::from(self.order) % sums.len()]
    }

    /// Takes the next value, and picks the order that would have done best of late.
    #[inline]
    pub fn update(&mut self, value: u64) {
        if value == self.differences[0] || self.order == 0 {
            *self = Self { order: 1, ..Self::default() };
            self.differences[0] = value;
            return;
        }
        let mut below = std::mem::replace(&mut self.differences[0], value);
        let (mut difference, mut best) = (value, u64::MAX);
        for order in 1..=ORDERS {
            difference = difference.wrapping_sub(below);
            below = std::mem::replace(&mut self.differences[order], difference);
            // The order rides in the low bits, so that one `min` finds it, and the lowest wins a tie.
            let miss = size(difference).min(1 << 59) * 2 + size(below).min(1 << 59);
            best = best.min(miss << 3 | order as u64);
        }
        (self.order, self.width) = (best as u8 & 7, width(best >> 3));
    }
}

#[inline]
fn size(difference: u64) -> u64 {
    (difference as i64).unsigned_abs()
}

/// How many bits a number needs.
#[inline]
pub fn width(number: u64) -> u8 {
    (64 - number.leading_zeros()) as u8
}

/// Numbers floats in the order of their values, so that neighbours are one apart across zero too.
/// Its own inverse, apart from an `f32`'s sign extension.
#[inline]
pub fn rank(kind: u8, number: u64) -> u64 {
    match kind {
        F32 => (number as i32 ^ ((number as i32 >> 31) & i32::MAX)) as u64,
        F64 => number ^ ((number as i64 >> 63) & i64::MAX) as u64,
        _ => number,
    }
}

#[inline]
pub fn unrank(kind: u8, ranked: u64) -> u64 {
    if kind == F32 { (rank(kind, ranked) as u32).into() } else { rank(kind, ranked) }
}

/// Numbers 0, -1, 1, -2, ... as 0, 1, 2, 3, ...
#[inline]
pub fn zigzag(signed: u64) -> u64 {
    signed << 1 ^ (signed as i64 >> 63) as u64
}

#[inline]
pub fn unzigzag(number: u64) -> u64 {
    number >> 1 ^ (number & 1).wrapping_neg()
}
