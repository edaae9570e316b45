//! A fixed-point number wide enough for any sum of products of floats, after Kulisch.
//!
//! Its unit is the square of the least subnormal. Bin i counts units of 2^(32 i), and is an `i128`
//! so that a term is one addition and carries can wait.

use super::Summand;
use crate::format::{Format, Unpacked};
use crate::soft::arithmetic::{add, multiply};
use core::fmt;
use core::marker::PhantomData;

const DIGIT_BITS: u32 = 32;

/// A term adds less than 2^85 to a bin, so two accumulators this far behind can still be merged.
const MOST_TERMS_BETWEEN_CARRIES: u64 = 1 << 40;

/// Enough for 2^64 of the largest products, and a sign.
const fn bins_for(format: Format) -> usize {
    (4 * format.bias() as u32 + 2 * format.fraction_bits + 64).div_ceil(DIGIT_BITS) as usize + 1
}

/// The exponent of the least subnormal.
const fn least_exponent(format: Format) -> i32 {
    1 - format.bias() - format.fraction_bits as i32
}

/// An exact running sum of up to 2^64 terms, for terms that come one by one or from several threads.
///
/// It takes about 2 KB, never allocates, and computes in integers, so no FPU mode affects it.
///
/// ```
/// use samebits::Accumulator;
///
/// let mut left: Accumulator<f64> = [1e100, 0.5].into_iter().collect();
/// let mut right = Accumulator::new();
/// right.add(-1e100);
/// right.add_product(3.0, 0.5);
/// left.merge(&right);
/// assert_eq!(left.total(), 2.0);
/// ```
#[derive(Clone)]
pub struct Accumulator<T> {
    bins: [i128; bins_for(Format::DOUBLE)],
    terms_since_carry: u64,
    /// The sign bit is set while every term's is.
    signs: u64,
    /// The sum of the terms that are not finite, or zero.
    special: u64,
    float: PhantomData<T>,
}

impl<T: Summand> Accumulator<T> {
    /// The sum of no terms.
    #[must_use]
    pub const fn new() -> Self {
        let bins = [0; bins_for(Format::DOUBLE)];
        Self { bins, terms_since_carry: 0, signs: u64::MAX, special: 0, float: PhantomData }
    }

    /// Adds a term.
    #[inline]
    pub fn add(&mut self, term: T) {
        let (format, term) = (T::FORMAT, term.bits());
        if format.magnitude(term) >= format.infinity() {
            self.special = plus_product::<T>(self.special, term, format.one());
            return;
        }
        let (significand, scale) = split(format, term);
        self.deposit(term, significand, scale + least_exponent(format).unsigned_abs());
        self.count(1, term);
    }

    /// Adds the exact product, which may lie far outside the range of `T`.
    #[inline]
    pub fn add_product(&mut self, x: T, y: T) {
        let (format, x, y) = (T::FORMAT, x.bits(), y.bits());
        if format.magnitude(x).max(format.magnitude(y)) >= format.infinity() {
            self.special = plus_product::<T>(self.special, x, y);
            return;
        }
        let ((first, first_scale), (second, second_scale)) = (split(format, x), split(format, y));
        let (product, place) = (u128::from(first) * u128::from(second), first_scale + second_scale);
        self.deposit(x ^ y, product as u64 & ((1 << 53) - 1), place);
        if 2 * (format.fraction_bits + 1) > 53 {
            self.deposit(x ^ y, (product >> 53) as u64, place + 53);
        }
        self.count(1, x ^ y);
    }

    /// Adds every term of `other`.
    pub fn merge(&mut self, other: &Self) {
        for (bin, other) in self.bins[..bins_for(T::FORMAT)].iter_mut().zip(&other.bins) {
            *bin = bin.wrapping_add(*other);
        }
        self.special = plus_product::<T>(self.special, other.special, T::FORMAT.one());
        self.count(other.terms_since_carry + 1, other.signs);
    }

    /// The sum so far, rounded to nearest with ties to even.
    ///
    /// A NaN, infinity times zero, or infinities of both signs give the canonical NaN; otherwise an
    /// infinite term gives that infinity. Only this rounding can overflow or underflow. An exact zero
    /// is +0 unless every term is -0, so that no terms at all give -0, as std's `Sum` does.
    #[must_use]
    pub fn total(&self) -> T {
        let format = T::FORMAT;
        if self.special != 0 {
            return T::with_bits(self.special);
        }
        let zero = T::with_bits(self.signs & format.sign(true));
        let bins = &self.bins[..bins_for(format)];
        let Some(first) = bins.iter().position(|&bin| bin != 0) else { return zero };
        // Carries out of an `i128` reach three bins further, and the sign needs one more.
        let last = bins.iter().rposition(|&bin| bin != 0).unwrap_or(first);
        let bins = &bins[first..bins.len().min(last + 5)];

        let negative =
            bins.iter().fold(0, |carry: i128, bin| carry.wrapping_add(*bin) >> DIGIT_BITS) < 0;
        // The leading three digits of the magnitude, and whether anything is below them.
        let (mut carry, mut window, mut dropped, mut leading) = (0_i128, 0_u128, false, None);
        for (index, &bin) in bins.iter().enumerate() {
            carry = if negative { carry.wrapping_sub(bin) } else { carry.wrapping_add(bin) };
            let digit = carry as u32;
            carry >>= DIGIT_BITS;
            dropped |= window as u32 != 0;
            window = window >> DIGIT_BITS | u128::from(digit) << (2 * DIGIT_BITS);
            if digit != 0 {
                leading = Some((first + index, window, dropped));
            }
        }
        let Some((index, window, dropped)) = leading else { return zero };

        let shift = window.leading_zeros();
        let window_place = (index as i32 - 2) * DIGIT_BITS as i32;
        let window = window << shift;
        T::with_bits(format.round(Unpacked {
            negative,
            exponent: 2 * least_exponent(format) + window_place + 127 - shift as i32,
            significand: (window >> 64) as u64 | u64::from(dropped || window as u64 != 0),
        }))
    }

    /// Adds `magnitude · 2^place` units, with the sign of the float `sign`, for a magnitude below 2^53.
    #[inline(always)]
    fn deposit(&mut self, sign: u64, magnitude: u64, place: u32) {
        let negate = -i64::from(T::FORMAT.is_negative(sign));
        let signed = (magnitude as i64 ^ negate) - negate;
        let bin = &mut self.bins[(place / DIGIT_BITS) as usize];
        *bin = bin.wrapping_add(i128::from(signed) * i128::from(1_i64 << (place % DIGIT_BITS)));
    }

    #[inline(always)]
    fn count(&mut self, terms: u64, signs: u64) {
        self.signs &= signs;
        self.terms_since_carry += terms;
        if self.terms_since_carry >= MOST_TERMS_BETWEEN_CARRIES {
            carry(&mut self.bins[..bins_for(T::FORMAT)]);
            self.terms_since_carry = 0;
        }
    }
}

/// Leaves one digit in every bin but the last.
#[cold]
fn carry(bins: &mut [i128]) {
    for index in 1..bins.len() {
        bins[index] = bins[index].wrapping_add(bins[index - 1] >> DIGIT_BITS);
        bins[index - 1] &= (1 << DIGIT_BITS) - 1;
    }
}

/// `sum + x * y`, for the terms that are not finite.
#[cold]
#[inline(never)]
fn plus_product<T: Summand>(sum: u64, x: u64, y: u64) -> u64 {
    add(T::FORMAT, sum, multiply(T::FORMAT, x, y))
}

/// A finite magnitude as `significand · 2^scale` least subnormals.
#[inline(always)]
fn split(format: Format, bits: u64) -> (u64, u32) {
    let scale = (format.magnitude(bits) >> format.fraction_bits).saturating_sub(1);
    (format.magnitude(bits) - (scale << format.fraction_bits), scale as u32)
}

impl<T: Summand> Default for Accumulator<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Summand> Extend<T> for Accumulator<T> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, terms: I) {
        terms.into_iter().for_each(|term| self.add(term));
    }
}

impl<T: Summand> FromIterator<T> for Accumulator<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(terms: I) -> Self {
        let mut accumulator = Self::new();
        accumulator.extend(terms);
        accumulator
    }
}

impl<T: Summand + fmt::Debug> fmt::Debug for Accumulator<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Accumulator").field("total", &self.total()).finish_non_exhaustive()
    }
}
