//! num-traits. Every default method that would use the FPU or the platform's libm is overridden.

use super::{constants, elementary_functions, inherent};
use crate::{F32, F64, soft};
use core::num::FpCategory;
use num_traits::float::{FloatCore, TotalOrder};
use num_traits::{
    Bounded, ConstOne, ConstZero, Euclid, Float, FloatConst, FloatErrorKind, FromPrimitive, Inv,
    MulAdd, MulAddAssign, Num, NumCast, One, ParseFloatError, Pow, Signed, ToPrimitive, Zero,
};

/// What `Float` and `FloatCore` have in common.
macro_rules! core_methods {
    () => {
        constants!(
            nan NAN, infinity INFINITY, neg_infinity NEG_INFINITY, epsilon EPSILON,
            min_value MIN, min_positive_value MIN_POSITIVE, max_value MAX
        );
        inherent!(bool:
            is_nan() is_infinite() is_finite() is_normal() is_subnormal() is_sign_positive() is_sign_negative()
        );
        inherent!(Self:
            floor() ceil() round() trunc() fract() abs() signum() recip() powi(n: i32) to_degrees() to_radians()
            min(other: Self) max(other: Self) clamp(low: Self, high: Self)
        );
        inherent!(FpCategory: classify());

        #[inline]
        fn neg_zero() -> Self { -Self::ZERO }
        #[inline]
        fn integer_decode(self) -> (u64, i16, i8) {
            let fraction_bits = Self::MANTISSA_DIGITS - 1;
            let magnitude = crate::Real::to_bits_u64(Self::abs(self));
            let (stored, fraction) = (magnitude >> fraction_bits, magnitude & ((1 << fraction_bits) - 1));
            let significand = if stored == 0 { fraction << 1 } else { fraction | 1 << fraction_bits };
            let exponent = stored as i32 - (Self::MAX_EXP - 1) - fraction_bits as i32;
            (significand, exponent as i16, if Self::is_sign_negative(self) { -1 } else { 1 })
        }
    };
}

macro_rules! numeric_traits {
    ($($wrapper:ty),*) => {$(
        impl Zero for $wrapper {
            constants!(zero ZERO);
            #[inline]
            fn is_zero(&self) -> bool { *self == Self::ZERO }
        }

        impl One for $wrapper {
            constants!(one ONE);
        }

        impl ConstZero for $wrapper {
            const ZERO: Self = Self::ZERO;
        }

        impl ConstOne for $wrapper {
            const ONE: Self = Self::ONE;
        }

        impl Bounded for $wrapper {
            constants!(min_value MIN, max_value MAX);
        }

        impl Num for $wrapper {
            type FromStrRadixErr = ParseFloatError;

            /// Only radix 10: num-traits reads the others with the platform's arithmetic.
            fn from_str_radix(text: &str, radix: u32) -> Result<Self, ParseFloatError> {
                let kind = if text.is_empty() { FloatErrorKind::Empty } else { FloatErrorKind::Invalid };
                text.parse().ok().filter(|_| radix == 10).ok_or(ParseFloatError { kind })
            }
        }

        impl Signed for $wrapper {
            #[inline]
            fn abs(&self) -> Self { Self::abs(*self) }
            /// Zero if `self <= other`, else `self - other`.
            #[inline]
            fn abs_sub(&self, other: &Self) -> Self { if self <= other { Self::ZERO } else { self - other } }
            #[inline]
            fn signum(&self) -> Self { Self::signum(*self) }
            #[inline]
            fn is_positive(&self) -> bool { Self::is_sign_positive(*self) }
            #[inline]
            fn is_negative(&self) -> bool { Self::is_sign_negative(*self) }
        }

        impl ToPrimitive for $wrapper {
            // These truncate and compare, which no FPU mode changes.
            #[inline]
            fn to_i64(&self) -> Option<i64> { self.get().to_i64() }
            #[inline]
            fn to_u64(&self) -> Option<u64> { self.get().to_u64() }
            #[inline]
            fn to_i128(&self) -> Option<i128> { self.get().to_i128() }
            #[inline]
            fn to_u128(&self) -> Option<u128> { self.get().to_u128() }
            #[inline]
            fn to_f32(&self) -> Option<f32> { Some(Self::to_f32(*self)) }
            #[inline]
            fn to_f64(&self) -> Option<f64> { Some(Self::to_f64(*self)) }
        }

        impl FromPrimitive for $wrapper {
            #[inline]
            fn from_i64(value: i64) -> Option<Self> { Some(Self::from_i64(value)) }
            #[inline]
            fn from_u64(value: u64) -> Option<Self> { Some(Self::from_u64(value)) }
            #[inline]
            fn from_i128(value: i128) -> Option<Self> {
                Self::from_u128(value.unsigned_abs()).map(|magnitude| if value < 0 { -magnitude } else { magnitude })
            }
            #[inline]
            fn from_u128(value: u128) -> Option<Self> {
                let excess = 64 - value.leading_zeros().min(64);
                let sticky = value.trailing_zeros() < excess;
                Some(Self::from_u64((value >> excess) as u64 | sticky as u64).ldexp(excess as i32))
            }
            #[inline]
            fn from_f32(value: f32) -> Option<Self> { Some(Self::from_f32(value)) }
            #[inline]
            fn from_f64(value: f64) -> Option<Self> { Some(Self::from_f64(value)) }
        }

        impl NumCast for $wrapper {
            /// A whole number is rounded from its integer form, and anything else from its `f64`.
            #[inline]
            fn from<T: ToPrimitive>(value: T) -> Option<Self> {
                let double = value.to_f64()?;
                // Below 2^53 the `f64` is exact. Above, the caller's own cast may have rounded.
                match (double.abs() >= 9_007_199_254_740_992.0).then(|| (value.to_i128(), value.to_u128())) {
                    Some((Some(whole), _)) => Self::from_i128(whole),
                    Some((_, Some(whole))) => Self::from_u128(whole),
                    _ => Some(Self::from_f64(double)),
                }
            }
        }

        impl FloatCore for $wrapper {
            core_methods!();
        }

        impl Float for $wrapper {
            core_methods!();
            elementary_functions!();
            inherent!(Self: atan2(other: Self) copysign(sign: Self));

            #[inline]
            fn abs_sub(self, other: Self) -> Self { Signed::abs_sub(&self, &other) }
        }

        impl FloatConst for $wrapper {
            constants!(
                E E, PI PI, TAU TAU, SQRT_2 SQRT_2, FRAC_1_SQRT_2 FRAC_1_SQRT_2,
                FRAC_PI_2 FRAC_PI_2, FRAC_PI_3 FRAC_PI_3, FRAC_PI_4 FRAC_PI_4, FRAC_PI_6 FRAC_PI_6,
                FRAC_PI_8 FRAC_PI_8, FRAC_1_PI FRAC_1_PI, FRAC_2_PI FRAC_2_PI, FRAC_2_SQRT_PI FRAC_2_SQRT_PI,
                LN_2 LN_2, LN_10 LN_10, LOG2_E LOG2_E, LOG2_10 LOG2_10, LOG10_E LOG10_E, LOG10_2 LOG10_2
            );
        }

        impl TotalOrder for $wrapper {
            #[inline]
            fn total_cmp(&self, other: &Self) -> core::cmp::Ordering { Self::total_cmp(self, other) }
        }

        impl Euclid for $wrapper {
            #[inline]
            fn div_euclid(&self, divisor: &Self) -> Self { Self::div_euclid(*self, *divisor) }
            #[inline]
            fn rem_euclid(&self, divisor: &Self) -> Self { Self::rem_euclid(*self, *divisor) }
        }

        impl Inv for $wrapper {
            type Output = Self;
            #[inline]
            fn inv(self) -> Self { Self::recip(self) }
        }

        impl MulAdd for $wrapper {
            type Output = Self;
            inherent!(Self: mul_add(factor: Self, addend: Self));
        }

        impl MulAddAssign for $wrapper {
            #[inline]
            fn mul_add_assign(&mut self, factor: Self, addend: Self) { *self = Self::mul_add(*self, factor, addend); }
        }

        impl Pow<Self> for $wrapper {
            type Output = Self;
            #[inline]
            fn pow(self, exponent: Self) -> Self { Self::powf(self, exponent) }
        }

        impl Pow<i32> for $wrapper {
            type Output = Self;
            #[inline]
            fn pow(self, n: i32) -> Self { Self::powi(self, n) }
        }
    )*};
}

numeric_traits!(F32, F64, soft::F32, soft::F64);
