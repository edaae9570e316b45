//! Predicts a field from its earlier values, by extending a table of their differences.
//!
//! Only integers are used, so no target or FPU mode can change a prediction. The reader repeats
//! every step, so any change here is a new version of the format.

use std::hint::select_unpredictable;

use crate::state::flatten::tape::{F32, F64};

/// The highest difference that is used. Smooth `f64` motion reaches its rounding noise by then.
const ORDERS: usize = 6;

/// A field's code, of four bits, when its residual is as wide as expected or its text is unchanged.
/// The other codes above [`ESCAPE`] stand for up to seven bits fewer or more.
pub const AS_EXPECTED: u8 = 8;
/// The code that says that a field's width, or its text, is spelled out.
pub const ESCAPE: u8 = 0;

/// One field's past.
#[derive(Clone, Copy, Default)]
pub struct History {
    /// The last value, and its backward differences.
    pub differences: [u64; ORDERS + 1],
    pub prediction: u64,
    /// How many bits the next residual is likely to have.
    pub width: u8,
    has_begun: bool,
    /// Whether all the differences are zero.
    pub is_at_rest: bool,
    /// The field's place among those of the latest tick.
    pub leaf: u32,
}

impl History {
    /// That of a field that has had this value twice, or only once.
    #[inline]
    pub fn resting(value: u64) -> Self {
        let mut history =
            Self { prediction: value, has_begun: true, is_at_rest: true, ..Self::default() };
        history.differences[0] = value;
        history
    }

    /// What the prediction misses `value` by.
    #[inline]
    pub fn residual(&self, value: u64) -> u64 {
        zigzag(value.wrapping_sub(self.prediction))
    }

    /// Takes the next value, and predicts with the order that would have done best of late.
    #[inline]
    pub fn update(&mut self, value: u64) {
        if value == self.differences[0] || !self.has_begun {
            *self = Self::resting(value);
            return;
        }
        let mut below = std::mem::replace(&mut self.differences[0], value);
        let (mut difference, mut sum, mut least) = (value, 0_u64, u64::MAX);
        for order in 1..=ORDERS {
            sum = sum.wrapping_add(difference);
            difference = difference.wrapping_sub(below);
            below = std::mem::replace(&mut self.differences[order], difference);
            let miss = size(difference) + size(below) / 2;
            // Noise decides this, so a branch would often be guessed wrong.
            self.prediction = select_unpredictable(miss < least, sum, self.prediction);
            least = least.min(miss);
        }
        (self.width, self.is_at_rest) = (width(least << 1), false);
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
