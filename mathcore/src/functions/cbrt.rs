//! The cube root: a polynomial guess y, then y/∛(1 - e) with e = 1 - y³/x. The fast paths are good
//! to 2^-42 (`f32`) and 2^-66 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::prelude::*;
use crate::tables::roots::{CBRT_CORRECTION, CBRT_GUESS, CBRT_OF_POWERS};
use crate::tables::series::THIRD;

/// A normal x as `reduced · scale³`, with `reduced` in [1, 8).
struct Split<L: Lanes> {
    reduced: Float<L>,
    /// About the cube root of `reduced`.
    guess: Float<L>,
    scale: Float<L>,
}

impl<L: Lanes> Split<L> {
    #[inline(always)]
    fn new(x: Float<L>) -> Self {
        // The bias, 1023, is 3 · 341. Below 2^15, the product gives the quotient by 3.
        let stored = x.to_bits() >> 52 & 0x7ff;
        let thirds = stored.times(21_846) >> 16;
        let spare = stored.wrapping_sub(thirds.times(3));
        let fraction = x.to_bits() & ((1u64 << 52) - 1) | 1f64.to_bits();
        Self {
            reduced: Float::from_bits(fraction.wrapping_add(spare << 52)),
            guess: polynomial(Float::from_bits(fraction), &CBRT_GUESS)
                * Float::from_bits(spare.word(&CBRT_OF_POWERS)),
            scale: flip_sign(Float::from_bits(thirds.wrapping_add(1023 - 341) << 52), x.to_bits()),
        }
    }
}

/// The guess is good to 2^-21.9, and the series stops before 2e²/9 < 2^-42.8.
#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> SingleEstimate<L> {
    given!(x.abs().is_within(f64::MIN_POSITIVE, f64::INFINITY), {
        let Split { reduced, guess, scale } = Split::new(x);
        let third_of_e = (reduced - guess * guess * guess) * ((1.0 / 3.0) / reduced);
        SingleEstimate::new((guess * scale) * (1.0 + third_of_e), 42)
    })
}

/// y has 17 bits, so its cube and the difference are exact, and e < 2^-14.3. The correction is
/// below 2^-14.9 and takes seven roundings with the test's; the series' remainder is 2^-73.
#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> DoubleEstimate<L> {
    given!(x.abs().is_within(f64::MIN_POSITIVE, f64::INFINITY), {
        let Split { reduced, guess, scale } = Split::new(x);
        let y = truncate(guess, 17);
        let e = (reduced - y * y * y) * (1.0 / reduced);
        let value = Pair { hi: y, lo: (y * e) * polynomial(e, &CBRT_CORRECTION) };
        DoubleEstimate::new(value, two_to(-66)).scaled(scale)
    })
}

#[inline(always)]
pub fn edges<L: Lanes>(x: Float<L>, _: Format) -> Answer<L> {
    cases! { x.equals(0.0) => x }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() || x.is_zero() { x.bits(format) } else { settle!(format, wide(x)) }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let logarithm = exact::logarithm::log(x.wide().abs());
    exact::exponential::exp(logarithm.mul(THIRD.resize())).negate_if(x.is_negative())
}
