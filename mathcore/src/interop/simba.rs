//! simba's `RealField`, and the traits of approx that it needs.
//!
//! A program's nalgebra decides its version of simba, so the traits of two versions are implemented.

use super::{constants, elementary_functions, inherent};
use crate::{F32, F64, Real, soft};
use approx::{AbsDiffEq, RelativeEq, UlpsEq};

macro_rules! approximate_equality {
    ($($wrapper:ty),*) => {$(
        impl AbsDiffEq for $wrapper {
            type Epsilon = Self;
            constants!(default_epsilon EPSILON);

            #[inline]
            fn abs_diff_eq(&self, other: &Self, epsilon: Self) -> bool {
                (self - other).abs() <= epsilon
            }
        }

        impl RelativeEq for $wrapper {
            constants!(default_max_relative EPSILON);

            #[inline]
            fn relative_eq(&self, other: &Self, epsilon: Self, max_relative: Self) -> bool {
                let tolerance = epsilon.max(self.abs().max(other.abs()) * max_relative);
                self == other || (self.is_finite() && other.is_finite() && self.abs_diff_eq(other, tolerance))
            }
        }

        impl UlpsEq for $wrapper {
            #[inline]
            fn default_max_ulps() -> u32 { 4 }

            #[inline]
            fn ulps_eq(&self, other: &Self, epsilon: Self, max_ulps: u32) -> bool {
                let ulps = self.to_bits_u64().abs_diff(other.to_bits_u64());
                self.abs_diff_eq(other, epsilon) || (self.signum() == other.signum() && ulps <= max_ulps.into())
            }
        }
    )*};
}

approximate_equality!(F32, F64, soft::F32, soft::F64);

/// As for simba's own floats, every value counts as a member and conversions round.
macro_rules! subset {
    ($simba:ident, $subset:ty, $superset:ty, $widen:expr, $narrow:expr) => {
        impl $simba::scalar::SubsetOf<$superset> for $subset {
            #[inline]
            fn to_superset(&self) -> $superset {
                $widen(*self)
            }
            #[inline]
            fn from_superset_unchecked(element: &$superset) -> Self {
                $narrow(*element)
            }
            #[inline]
            fn is_in_subset(_: &$superset) -> bool {
                true
            }
        }
    };
}

/// The nearest value of another wrapper. Going through `f64` rounds at most once.
#[inline]
fn convert<From: Real, To: Real>(value: From) -> To {
    To::from_f64(value.to_f64())
}

macro_rules! real_field {
    ($simba:ident: $($wrapper:ty, $other_width:ty;)*) => {$(
        subset!($simba, $wrapper, $wrapper, core::convert::identity, core::convert::identity);
        subset!($simba, $wrapper, $other_width, convert, convert);
        subset!($simba, $wrapper, f32, <$wrapper>::to_f32, <$wrapper>::from_f32);
        subset!($simba, $wrapper, f64, <$wrapper>::to_f64, <$wrapper>::from_f64);
        subset!($simba, f32, $wrapper, <$wrapper>::from_f32, <$wrapper>::to_f32);
        subset!($simba, f64, $wrapper, <$wrapper>::from_f64, <$wrapper>::to_f64);
        subset!($simba, i32, $wrapper, <$wrapper>::from_i32, <$wrapper>::to_i32);
        subset!($simba, i64, $wrapper, <$wrapper>::from_i64, <$wrapper>::to_i64);
        subset!($simba, u32, $wrapper, <$wrapper>::from_u32, <$wrapper>::to_u32);
        subset!($simba, u64, $wrapper, <$wrapper>::from_u64, <$wrapper>::to_u64);

        impl $simba::scalar::Field for $wrapper {}
        impl $simba::simd::PrimitiveSimdValue for $wrapper {}

        #[allow(unsafe_code)] // The trait's signatures; the bodies are safe.
        impl $simba::simd::SimdValue for $wrapper {
            const LANES: usize = 1;
            type Element = Self;
            type SimdBool = bool;

            #[inline]
            fn splat(value: Self) -> Self { value }
            #[inline]
            fn extract(&self, _: usize) -> Self { *self }
            #[inline]
            unsafe fn extract_unchecked(&self, _: usize) -> Self { *self }
            #[inline]
            fn replace(&mut self, _: usize, value: Self) { *self = value; }
            #[inline]
            unsafe fn replace_unchecked(&mut self, _: usize, value: Self) { *self = value; }
            #[inline]
            fn select(self, condition: bool, other: Self) -> Self { if condition { self } else { other } }
        }

        impl $simba::scalar::ComplexField for $wrapper {
            type RealField = Self;

            elementary_functions!();
            inherent!(Self: floor() ceil() round() trunc() fract() abs() signum() recip() powi(n: i32));
            real_field!(@formulas self:
                real() { self }
                imaginary() { Self::ZERO }
                conjugate() { self }
                modulus() { Self::abs(self) }
                norm1() { Self::abs(self) }
                modulus_squared() { self * self }
                argument() { if self >= Self::ZERO { Self::ZERO } else { Self::PI } }
                scale(factor) { self * factor }
                unscale(factor) { self / factor }
                powc(exponent) { Self::powf(self, exponent) }
            );

            #[inline]
            fn from_real(real: Self) -> Self { real }
            #[inline]
            fn to_exp(self) -> (Self, Self) { if self >= Self::ZERO { (self, Self::ONE) } else { (-self, -Self::ONE) } }
            #[inline]
            fn is_finite(&self) -> bool { Self::is_finite(*self) }
            #[inline]
            fn try_sqrt(self) -> Option<Self> { (self >= Self::ZERO).then(|| Self::sqrt(self)) }
        }

        impl $simba::scalar::RealField for $wrapper {
            inherent!(Self: copysign(sign: Self) max(other: Self) min(other: Self) clamp(low: Self, high: Self) atan2(other: Self));
            constants!(
                pi PI, two_pi TAU, frac_pi_2 FRAC_PI_2, frac_pi_3 FRAC_PI_3, frac_pi_4 FRAC_PI_4,
                frac_pi_6 FRAC_PI_6, frac_pi_8 FRAC_PI_8, frac_1_pi FRAC_1_PI, frac_2_pi FRAC_2_PI,
                frac_2_sqrt_pi FRAC_2_SQRT_PI, e E, log2_e LOG2_E, log10_e LOG10_E, ln_2 LN_2, ln_10 LN_10
            );

            #[inline]
            fn is_sign_positive(&self) -> bool { Self::is_sign_positive(*self) }
            #[inline]
            fn is_sign_negative(&self) -> bool { Self::is_sign_negative(*self) }
            #[inline]
            fn min_value() -> Option<Self> { Some(Self::MIN) }
            #[inline]
            fn max_value() -> Option<Self> { Some(Self::MAX) }
        }
    )*};
    (@formulas $this:ident: $($method:ident($($argument:ident)?) $formula:block)*) => {$(
        #[inline]
        fn $method($this $(, $argument: Self)?) -> Self $formula
    )*};
}

real_field!(simba: F32, F64; F64, F32; soft::F32, soft::F64; soft::F64, soft::F32;);
real_field!(simba_0_9: F32, F64; F64, F32; soft::F32, soft::F64; soft::F64, soft::F32;);
