//! √x. IEEE 754 has the hardware round it correctly, and integers settle it with one remainder.

use crate::exact::Argument;
use crate::exact::roots::reciprocal_root;
use crate::fast::prelude::*;
use crate::format::Unpacked;

/// The hardware's root, which is final unless it is a NaN.
pub struct Root<L: Lanes>(Answer<L>);

impl<L: Lanes> Root<L> {
    #[inline(always)]
    pub fn round(self) -> Answer<L> {
        self.0
    }
}

#[inline(always)]
pub fn single<L: Lanes>(x: Float<L>) -> Root<L> {
    Root(Answer { value: x.sqrt_single(), certain: x.at_least(0.0) })
}

#[inline(always)]
pub fn double<L: Lanes>(x: Float<L>) -> Root<L> {
    Root(Answer { value: x.sqrt(), certain: x.at_least(0.0) })
}

#[inline(always)]
pub fn edges<L: Lanes>(_: Float<L>, _: Format) -> Answer<L> {
    Answer::unknown()
}

#[inline(always)]
pub const fn exact(x: Argument, format: Format) -> u64 {
    if x.is_zero() || !x.is_finite() || x.is_negative() {
        return if x.is_negative() && !x.is_zero() { format.nan() } else { x.bits(format) };
    }
    let Unpacked { exponent, significand, .. } = x.unpack();
    // x is an even power of two times radicand / 2^62, which lies in [1, 4).
    let radicand = significand >> (1 - (exponent & 1));
    // A root of 55 bits, whose error of 2^-3 places the rounding makes a choice of two.
    let estimate =
        ((radicand as u128 * reciprocal_root(radicand) as u128 + (1 << 70)) >> 71) as u64;
    // The remainder is small, so its low 64 bits are all of it.
    let remainder = (radicand << 46).wrapping_sub(estimate.wrapping_mul(estimate)) as i64;
    let floor = estimate - (remainder < 0) as u64;
    let significand = floor << 9 | (remainder != 0) as u64;
    format.round(Unpacked { negative: false, exponent: exponent >> 1, significand })
}

/// There is no approximate kernel to measure.
#[cfg(feature = "_internals")]
pub const fn wide<const N: usize>(_: Argument) -> Option<crate::exact::Wide<N>> {
    None
}

/// For the hardware wrappers, which make NaN canonical only where it is observed.
pub(crate) mod with_any_nan {
    use crate::lanes::{root, root_single};
    use crate::{HARDWARE_IS_IEEE, soft};

    #[inline(always)]
    pub fn f32(x: f32) -> f32 {
        if HARDWARE_IS_IEEE { root_single(x) } else { soft::sqrtf(x) }
    }

    #[inline(always)]
    pub fn f64(x: f64) -> f64 {
        if HARDWARE_IS_IEEE { root(x) } else { soft::sqrt(x) }
    }
}
