//! The trait that lets one simulation run on any width and backend.

use crate::__private::Sealed;
use crate::specified::{map_reals, operand};
use crate::types::composites::shared_methods;
use crate::{F32, F64};
use core::cmp::Ordering;
use core::fmt::{Debug, Display};
use core::iter::{Product, Sum};
use core::num::FpCategory;
use core::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

/// With the `serde` feature, `Serialize + DeserializeOwned`.
#[cfg(feature = "serde")]
pub trait Storable: serde::Serialize + serde::de::DeserializeOwned {}
#[cfg(feature = "serde")]
impl<T: serde::Serialize + serde::de::DeserializeOwned> Storable for T {}

/// With the `serde` feature, `Serialize + DeserializeOwned`.
#[cfg(not(feature = "serde"))]
pub trait Storable {}
#[cfg(not(feature = "serde"))]
impl<T> Storable for T {}

/// Does the job with the hardware wrapper of `Self`'s width.
macro_rules! by_width {
    (make $function:ident($value:ident)) => {
        by_width!(Wrapper => Self::from_bits_u64(Wrapper::$function($value).to_bits_u64()))
    };
    (ask $this:ident.$method:ident($($argument:ident),*)) => {
        by_width!(Wrapper => recast::<_, Wrapper>($this).$method($(recast($argument)),*))
    };
    (map $this:ident.$method:ident($($argument:ident),*)) => {
        by_width!(Wrapper => recast(recast::<_, Wrapper>($this).$method($(recast($argument)),*)))
    };
    ($wrapper:ident => $job:expr) => {
        if Self::BITS == 32 {
            type $wrapper = F32;
            $job
        } else {
            type $wrapper = F64;
            $job
        }
    };
}

/// The same number in another type of the same width.
#[inline(always)]
fn recast<From: Real, To: Real>(value: From) -> To {
    To::from_bits_u64(value.__raw_bits())
}

macro_rules! rounded_defaults {
    (
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        $(
            #[doc = concat!($unary_doc, " Correctly rounded.")]
            #[inline]
            fn $unary_method(self) -> Self { by_width!(map self.$unary_method()) }
        )*
        $(
            #[doc = concat!($binary_doc, " Correctly rounded.")]
            #[inline]
            fn $binary_method(self, other: Self) -> Self { by_width!(map self.$binary_method(other)) }
        )*
    };
}

macro_rules! shared_defaults {
    ($($method:ident($($argument:ident: $type:ident),*) -> $result:tt, $doc:literal;)*) => {$(
        #[doc = $doc]
        #[inline]
        fn $method(self $(, $argument: operand!(Self, $type))*) -> operand!(Self, $result) {
            by_width!(Wrapper => {
                let result = recast::<_, Wrapper>(self).$method($(map_reals!(recast, $type, $argument)),*);
                map_reals!(recast, $result, result)
            })
        }
    )*};
}

/// A float of either width on either backend: [`F32`], [`F64`], [`soft::F32`](crate::soft::F32) or
/// [`soft::F64`](crate::soft::F64). The two backends of a width give the same bits.
///
/// With the `serde` feature, every `Real` is also `Serialize` and `DeserializeOwned`. The trait is
/// sealed: it cannot be implemented elsewhere, and may gain methods.
///
/// ```
/// use samebits::{F32, Real, soft};
///
/// fn swing<R: Real>(steps: u32) -> R {
///     let (mut angle, mut speed, dt) = (R::ONE, R::ZERO, R::from_f64(0.01));
///     for _ in 0..steps {
///         speed -= angle.sin() * dt;
///         angle += speed * dt;
///     }
///     angle
/// }
///
/// assert_eq!(swing::<F32>(1000).to_bits(), swing::<soft::F32>(1000).to_bits());
/// ```
pub trait Real:
    Sealed
    + Storable
    + Copy
    + Default
    + Debug
    + Display
    + PartialEq
    + PartialOrd
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Rem<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
    + DivAssign
    + RemAssign
    + Sum
    + Product
{
    /// The width: 32 or 64.
    const BITS: u32;
    /// Positive zero.
    const ZERO: Self;
    /// One.
    const ONE: Self;
    /// The float nearest π.
    const PI: Self;
    /// The float nearest 2π.
    const TAU: Self;
    /// The gap between 1 and the next float.
    const EPSILON: Self;
    /// The least positive normal number.
    const MIN_POSITIVE: Self;
    /// The greatest finite number.
    const MAX: Self;
    /// Positive infinity.
    const INFINITY: Self;
    /// The canonical NaN: positive, quiet and without a payload.
    const NAN: Self;
    /// The least finite number.
    const MIN: Self;
    /// Negative infinity.
    const NEG_INFINITY: Self;
    /// The float nearest e.
    const E: Self;
    /// The float nearest √2.
    const SQRT_2: Self;
    /// The float nearest π/2.
    const FRAC_PI_2: Self;
    /// The float nearest π/4.
    const FRAC_PI_4: Self;
    /// The float nearest ln 2.
    const LN_2: Self;

    /// The number whose bit pattern is the low [`BITS`](Self::BITS) bits.
    fn from_bits_u64(bits: u64) -> Self;

    /// The bit pattern, extended with zeros. NaN is canonical.
    fn to_bits_u64(self) -> u64;

    /// The bit pattern, with any NaN. Overriding it saves the default methods a test for NaN.
    #[doc(hidden)]
    #[inline]
    fn __raw_bits(self) -> u64 {
        self.to_bits_u64()
    }

    /// Converts exactly.
    #[inline]
    fn from_f32(value: f32) -> Self {
        by_width!(make from_f32(value))
    }

    /// The nearest value, ties to even. A literal is converted at compile time.
    #[inline]
    fn from_f64(value: f64) -> Self {
        by_width!(make from_f64(value))
    }

    /// The nearest value, ties to even.
    #[inline]
    fn from_i32(value: i32) -> Self {
        by_width!(make from_i32(value))
    }

    /// The nearest value, ties to even.
    #[inline]
    fn from_i64(value: i64) -> Self {
        by_width!(make from_i64(value))
    }

    /// The nearest value, ties to even.
    #[inline]
    fn from_u32(value: u32) -> Self {
        by_width!(make from_u32(value))
    }

    /// The nearest value, ties to even.
    #[inline]
    fn from_u64(value: u64) -> Self {
        by_width!(make from_u64(value))
    }

    /// The nearest `f32`, ties to even. NaN is canonical.
    #[inline]
    fn to_f32(self) -> f32 {
        by_width!(ask self.to_f32())
    }

    /// Converts exactly. NaN is canonical.
    #[inline]
    fn to_f64(self) -> f64 {
        by_width!(ask self.to_f64())
    }

    /// Rounds toward zero and saturates. NaN gives 0.
    #[inline]
    fn to_i32(self) -> i32 {
        by_width!(ask self.to_i32())
    }

    /// Rounds toward zero and saturates. NaN gives 0.
    #[inline]
    fn to_i64(self) -> i64 {
        by_width!(ask self.to_i64())
    }

    /// The absolute value.
    #[inline]
    fn abs(self) -> Self {
        by_width!(map self.abs())
    }

    /// The lesser number, with -0 below +0. If one operand is NaN, the other.
    #[inline]
    fn min(self, other: Self) -> Self {
        by_width!(map self.min(other))
    }

    /// The greater number, with +0 above -0. If one operand is NaN, the other.
    #[inline]
    fn max(self, other: Self) -> Self {
        by_width!(map self.max(other))
    }

    /// `self.max(low).min(high)`, except that NaN stays NaN. It never panics: a NaN bound is
    /// no bound, and if the bounds cross, `high` wins.
    #[inline]
    fn clamp(self, low: Self, high: Self) -> Self {
        by_width!(map self.clamp(low, high))
    }

    /// This magnitude with the sign of `sign`. Every NaN counts as positive.
    #[inline]
    fn copysign(self, sign: Self) -> Self {
        by_width!(map self.copysign(sign))
    }

    /// `1 / self`.
    #[inline]
    fn recip(self) -> Self {
        Self::ONE / self
    }

    /// Whether this is NaN.
    #[inline]
    fn is_nan(self) -> bool {
        by_width!(ask self.is_nan())
    }

    /// Whether this is neither infinite nor NaN.
    #[inline]
    fn is_finite(self) -> bool {
        by_width!(ask self.is_finite())
    }

    /// Whether this is not zero, yet smaller in magnitude than `MIN_POSITIVE`.
    #[inline]
    fn is_subnormal(self) -> bool {
        by_width!(ask self.is_subnormal())
    }

    /// A total order: -0 is below +0, and all NaNs are one value, above infinity.
    #[inline]
    fn total_cmp(&self, other: &Self) -> Ordering {
        by_width!(Wrapper => recast::<_, Wrapper>(*self).total_cmp(&recast(*other)))
    }

    /// The sine and the cosine of an angle in radians, each correctly rounded.
    #[inline]
    fn sin_cos(self) -> (Self, Self) {
        by_width!(Wrapper => {
            let (sine, cosine) = recast::<_, Wrapper>(self).sin_cos();
            (recast(sine), recast(cosine))
        })
    }

    crate::__rounded_functions!(rounded_defaults);
    crate::__specified_functions!(shared_methods, shared_defaults);
}

/// Inside `impl Real` for a tuple struct around `$float`, writes every required item.
///
/// This is for the crates of this workspace, and is no part of the stable interface.
#[doc(hidden)]
#[macro_export]
macro_rules! __real_required_items {
    ($float:ident) => {
        const BITS: u32 = 8 * size_of::<$float>() as u32;
        const ZERO: Self = Self(0.0);
        const ONE: Self = Self(1.0);
        const PI: Self = Self(core::$float::consts::PI);
        const TAU: Self = Self(core::$float::consts::TAU);
        const EPSILON: Self = Self($float::EPSILON);
        const MIN_POSITIVE: Self = Self($float::MIN_POSITIVE);
        const MAX: Self = Self($float::MAX);
        const INFINITY: Self = Self($float::INFINITY);
        const NAN: Self = Self($float::NAN);
        const MIN: Self = Self($float::MIN);
        const NEG_INFINITY: Self = Self($float::NEG_INFINITY);
        const E: Self = Self(core::$float::consts::E);
        const SQRT_2: Self = Self(core::$float::consts::SQRT_2);
        const FRAC_PI_2: Self = Self(core::$float::consts::FRAC_PI_2);
        const FRAC_PI_4: Self = Self(core::$float::consts::FRAC_PI_4);
        const LN_2: Self = Self(core::$float::consts::LN_2);

        #[inline]
        fn from_bits_u64(bits: u64) -> Self {
            Self($float::from_bits(bits as _))
        }

        #[inline]
        fn to_bits_u64(self) -> u64 {
            match Self::BITS {
                32 => $crate::F32::from_bits(self.0.to_bits() as _).to_bits().into(),
                _ => $crate::F64::from_bits(self.0.to_bits() as _).to_bits(),
            }
        }

        #[inline]
        fn __raw_bits(self) -> u64 {
            self.0.to_bits().into()
        }
    };
}
