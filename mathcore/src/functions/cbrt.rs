//! The cube root: a polynomial guess y, then y/∛(1 - e) with e = 1 - y³/x. The fast paths are good
//! to 2^-42 (`f32`) and 2^-66 (`f64`).

use crate::exact::{self, Argument, Wide, settle};
use crate::fast::{DoubleEstimate, Pair, SingleEstimate, flip_sign, polynomial, truncate};
use crate::format::{Format, two_to};
use crate::tables::roots::{CBRT_CORRECTION, CBRT_GUESS, CBRT_OF_POWERS};
use crate::tables::series::THIRD;

/// A normal x as `reduced · scale³`, with `reduced` in [1, 8).
struct Split {
    reduced: f64,
    /// About the cube root of `reduced`.
    guess: f64,
    scale: f64,
}

impl Split {
    #[inline(always)]
    fn new(x: f64) -> Self {
        // The bias, 1023, is 3 · 341.
        let stored = (x.to_bits() >> 52) as u32 & 0x7ff;
        let (thirds, spare) = (stored / 3, stored % 3);
        let with_exponent = |exponent: u32| {
            f64::from_bits(x.to_bits() << 12 >> 12 | u64::from(1023 + exponent) << 52)
        };
        Self {
            reduced: with_exponent(spare),
            guess: polynomial(with_exponent(0), &CBRT_GUESS) * CBRT_OF_POWERS[spare as usize],
            scale: flip_sign(f64::from_bits(u64::from(thirds + 1023 - 341) << 52), x.to_bits()),
        }
    }
}

/// The guess is good to 2^-21.9, and the series stops before 2e²/9 < 2^-42.8.
#[inline(always)]
pub fn single(x: f32) -> SingleEstimate {
    let Split { reduced, guess, scale } = Split::new(x as f64);
    let third_of_e = (reduced - guess * guess * guess) * ((1.0 / 3.0) / reduced);
    SingleEstimate {
        value: (guess * scale) * (1.0 + third_of_e),
        good_bits: 42,
        valid: x.is_normal(),
    }
}

/// y has 17 bits, so its cube and the difference are exact, and e < 2^-14.3. The correction is
/// below 2^-14.9 and takes seven roundings with the test's; the series' remainder is 2^-73.
#[inline(always)]
pub fn double(x: f64) -> DoubleEstimate {
    let Split { reduced, guess, scale } = Split::new(x);
    let y = truncate(guess, 17);
    let e = (reduced - y * y * y) * (1.0 / reduced);
    DoubleEstimate {
        value: Pair { hi: y, lo: (y * e) * polynomial(e, &CBRT_CORRECTION) },
        error: two_to(-66),
        scale,
        valid: x.is_normal(),
    }
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if !x.is_finite() || x.is_zero() { x.bits(format) } else { settle!(format, wide(x)) }
}

pub const fn wide<const N: usize>(x: Argument) -> Wide<N> {
    let logarithm = exact::logarithm::log(x.wide().abs());
    exact::exponential::exp(logarithm.mul(THIRD.resize())).negate_if(x.is_negative())
}
