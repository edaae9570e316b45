//! √x. IEEE 754 has the hardware round it correctly, and integers settle it with one remainder.

use crate::exact::Argument;
use crate::exact::roots::reciprocal_root;
use crate::fast::{root, root_single};
use crate::format::{Format, Unpacked};

/// The hardware's root, which is final unless it is a NaN.
pub struct Root<T>(T, bool);

impl<T> Root<T> {
    #[inline(always)]
    pub fn round(self) -> (T, bool) {
        (self.0, self.1)
    }
}

#[inline(always)]
pub fn single(x: f32) -> Root<f32> {
    Root(root_single(x), x >= 0.0)
}

#[inline(always)]
pub fn double(x: f64) -> Root<f64> {
    Root(root(x), x >= 0.0)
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
    use crate::{HARDWARE_IS_IEEE, soft};

    #[inline(always)]
    pub fn f32(x: f32) -> f32 {
        if HARDWARE_IS_IEEE { super::root_single(x) } else { soft::sqrtf(x) }
    }

    #[inline(always)]
    pub fn f64(x: f64) -> f64 {
        if HARDWARE_IS_IEEE { super::root(x) } else { soft::sqrt(x) }
    }
}
