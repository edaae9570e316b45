//! Sums and dot products that are exact until one final rounding, and so ignore the order of terms.

mod accumulator;
#[cfg(feature = "rayon")]
mod parallel;

pub use accumulator::Accumulator;
#[cfg(feature = "rayon")]
pub use parallel::{par_dot, par_sum};

use crate::format::Format;

mod sealed {
    pub trait Bits: Copy + Send + Sync {
        const FORMAT: super::Format;
        fn bits(self) -> u64;
        fn with_bits(bits: u64) -> Self;
    }
}

/// What [`sum`] and [`dot`] take: `f32`, `f64` or any [`Real`](crate::Real). The trait is sealed.
pub trait Summand: sealed::Bits {}

impl<T: sealed::Bits> Summand for T {}

impl<R: crate::Real> sealed::Bits for R {
    const FORMAT: Format = if R::BITS == 32 { Format::SINGLE } else { Format::DOUBLE };

    #[inline(always)]
    fn bits(self) -> u64 {
        self.__raw_bits()
    }

    #[inline(always)]
    fn with_bits(bits: u64) -> Self {
        Self::from_bits_u64(bits)
    }
}

macro_rules! primitive {
    ($float:ident, $format:ident) => {
        impl sealed::Bits for $float {
            const FORMAT: Format = Format::$format;

            #[inline(always)]
            fn bits(self) -> u64 {
                self.to_bits().into()
            }

            #[inline(always)]
            fn with_bits(bits: u64) -> Self {
                Self::from_bits(bits as _)
            }
        }
    };
}

primitive!(f32, SINGLE);
primitive!(f64, DOUBLE);

/// The exact sum, rounded once. [`Accumulator::total`] has the special cases.
///
/// ```
/// assert_eq!(samebits::sum(&[1e30_f32, 1.0, -1e30]), 1.0);
/// ```
#[must_use]
pub fn sum<T: Summand>(terms: &[T]) -> T {
    Accumulator::from_iter(terms.iter().copied()).total()
}

/// The exact sum of the exact products, rounded once, or NaN if the lengths differ.
/// [`Accumulator::total`] has the special cases.
///
/// ```
/// assert_eq!(samebits::dot(&[1e300, 3.0, 1e300], &[1e300, 2.0, -1e300]), 6.0);
/// ```
#[must_use]
pub fn dot<T: Summand>(x: &[T], y: &[T]) -> T {
    if x.len() == y.len() { products(x, y).total() } else { T::with_bits(T::FORMAT.nan()) }
}

#[inline]
fn products<T: Summand>(x: &[T], y: &[T]) -> Accumulator<T> {
    let mut accumulator = Accumulator::new();
    x.iter().zip(y).for_each(|(&x, &y)| accumulator.add_product(x, y));
    accumulator
}
