//! Literals and angles for any [`Real`].

use samebits::Real;

/// A literal, rounded once to `R`. Never pass it arithmetic: that would run on the FPU.
#[inline(always)]
pub(super) fn real<R: Real>(literal: f64) -> R {
    R::from_f64(literal)
}

/// Brings an angle within three half turns of zero into `[-π, π]`.
#[inline]
pub(super) fn wrap_angle<R: Real>(angle: R) -> R {
    if angle > R::PI {
        angle - R::TAU
    } else if angle < -R::PI {
        angle + R::TAU
    } else {
        angle
    }
}

/// The bell curve `exp(-(offset / width)²)`. Its tail is subnormal near 10 widths in `f32` and
/// near 27 in `f64`.
#[inline]
pub(super) fn gaussian<R: Real>(offset: R, width: R) -> R {
    let widths = offset / width;
    (-(widths * widths)).exp()
}
