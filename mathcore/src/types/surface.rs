//! What the four wrappers share: constants, std's methods, operators, formatting and [`crate::Real`].

/// Builds the public face of the wrapper `$name` on its backend's private methods.
macro_rules! surface {
    ($name:ident, $float:ident, $bits:ident, $format:expr, $backend:ident $(, $const:tt)?) => {
        impl $name {
            /// Positive zero.
            pub const ZERO: Self = Self::new(0.0);
            /// One.
            pub const ONE: Self = Self::new(1.0);
            /// The float nearest π.
            pub const PI: Self = Self::new(core::$float::consts::PI);
            /// The float nearest 2π.
            pub const TAU: Self = Self::new(core::$float::consts::TAU);
            /// The gap between 1 and the next float.
            pub const EPSILON: Self = Self::new($float::EPSILON);
            /// The least positive normal number.
            pub const MIN_POSITIVE: Self = Self::new($float::MIN_POSITIVE);
            /// The greatest finite number.
            pub const MAX: Self = Self::new($float::MAX);
            /// Positive infinity.
            pub const INFINITY: Self = Self::new($float::INFINITY);
            /// The least finite number.
            pub const MIN: Self = Self::new($float::MIN);
            /// Negative infinity.
            pub const NEG_INFINITY: Self = Self::new($float::NEG_INFINITY);
            /// The canonical NaN: positive, quiet and without a payload.
            pub const NAN: Self = Self::from_raw($format.nan());

            /// Wraps a primitive.
            #[inline]
            #[must_use]
            pub const fn new(value: $float) -> Self {
                Self::from_primitive(value)
            }

            /// The primitive. NaN is canonical.
            #[inline]
            #[must_use]
            pub const fn get(self) -> $float {
                self.canonical().primitive()
            }

            /// The number with this bit pattern.
            #[inline]
            #[must_use]
            pub const fn from_bits(bits: $bits) -> Self {
                Self::from_raw(bits as u64)
            }

            /// The bit pattern. NaN is canonical.
            #[inline]
            #[must_use]
            pub const fn to_bits(self) -> $bits {
                self.canonical().raw() as $bits
            }

            /// Converts exactly.
            #[inline]
            #[must_use]
            pub const fn from_f32(value: f32) -> Self {
                Self::round_f32(value)
            }

            /// The nearest value, ties to even. A literal is converted at compile time.
            #[inline]
            #[must_use]
            pub const fn from_f64(value: f64) -> Self {
                Self::round_f64(value)
            }

            /// The nearest value, ties to even.
            #[inline]
            #[must_use]
            pub const fn from_i32(value: i32) -> Self {
                Self::round_i64(value as i64)
            }

            /// The nearest value, ties to even.
            #[inline]
            #[must_use]
            pub const fn from_i64(value: i64) -> Self {
                Self::round_i64(value)
            }

            /// The nearest `f32`, ties to even. NaN is canonical.
            #[inline]
            #[must_use]
            pub const fn to_f32(self) -> f32 {
                self.as_f32()
            }

            /// Converts exactly. NaN is canonical.
            #[inline]
            #[must_use]
            pub const fn to_f64(self) -> f64 {
                self.as_f64()
            }

            /// Rounds toward zero and saturates. NaN gives 0.
            #[inline]
            #[must_use]
            pub const fn to_i32(self) -> i32 {
                self.as_i32()
            }

            /// Rounds toward zero and saturates. NaN gives 0.
            #[inline]
            #[must_use]
            pub const fn to_i64(self) -> i64 {
                self.as_i64()
            }

            /// The absolute value.
            #[inline]
            #[must_use]
            pub const fn abs(self) -> Self {
                self.magnitude()
            }

            /// The lesser number, with -0 below +0. If one operand is NaN, the other.
            #[inline]
            #[must_use]
            pub const fn min(self, other: Self) -> Self {
                self.lesser(other)
            }

            /// The greater number, with +0 above -0. If one operand is NaN, the other.
            #[inline]
            #[must_use]
            pub const fn max(self, other: Self) -> Self {
                self.greater(other)
            }

            /// `self.max(low).min(high)`, except that NaN stays NaN. It never panics: a NaN bound is
            /// no bound, and if the bounds cross, `high` wins.
            #[inline]
            #[must_use]
            pub const fn clamp(self, low: Self, high: Self) -> Self {
                if self.is_nan() { self } else { self.max(low).min(high) }
            }

            /// This magnitude with the sign of `sign`. Every NaN counts as positive.
            #[inline]
            #[must_use]
            pub const fn copysign(self, sign: Self) -> Self {
                Self::from_raw($format.magnitude(self.raw()) | $format.sign(sign.is_sign_negative()))
            }

            /// `1 / self`.
            #[inline]
            #[must_use]
            pub const fn recip(self) -> Self {
                Self::ONE.over(self)
            }

            /// Whether this is NaN.
            #[inline]
            #[must_use]
            pub const fn is_nan(self) -> bool {
                self.unordered()
            }

            /// Whether this is neither infinite nor NaN.
            #[inline]
            #[must_use]
            pub const fn is_finite(self) -> bool {
                $format.magnitude(self.raw()) < $format.infinity()
            }

            /// Whether this is not zero, yet smaller in magnitude than `MIN_POSITIVE`.
            #[inline]
            #[must_use]
            pub const fn is_subnormal(self) -> bool {
                $format.magnitude(self.raw()).wrapping_sub(1) < Self::MIN_POSITIVE.raw() - 1
            }

            /// Whether this is either infinity.
            #[inline]
            #[must_use]
            pub const fn is_infinite(self) -> bool {
                $format.magnitude(self.raw()) == $format.infinity()
            }

            /// Whether this is finite, and neither zero nor subnormal.
            #[inline]
            #[must_use]
            pub const fn is_normal(self) -> bool {
                self.is_finite() && $format.magnitude(self.raw()) >= Self::MIN_POSITIVE.raw()
            }

            /// Whether the sign is negative, as that of -0 is. Every NaN counts as positive.
            #[inline]
            #[must_use]
            pub const fn is_sign_negative(self) -> bool {
                $format.is_negative(self.canonical().raw())
            }

            /// Whether the sign is positive. Every NaN counts as positive.
            #[inline]
            #[must_use]
            pub const fn is_sign_positive(self) -> bool {
                !self.is_sign_negative()
            }

            /// 1 with this number's sign, or NaN for NaN.
            #[inline]
            #[must_use]
            pub const fn signum(self) -> Self {
                if self.is_nan() { self } else { Self::ONE.copysign(self) }
            }

            /// A total order: -0 is below +0, and all NaNs are one value, above infinity.
            #[inline]
            #[must_use]
            pub const fn total_cmp(&self, other: &Self) -> core::cmp::Ordering {
                self.order(*other)
            }

            crate::__rounded_functions!(rounded_methods, $backend, $float, [$($const)?]);
            crate::__specified_functions!(specified_methods, $backend, $float, [$($const)?]);

            #[inline(always)]
            const fn canonical(self) -> Self {
                // LLVM takes any NaN for any other: if it sees the constant and `self` is a
                // square root, it drops the test and lets the FPU's own NaN through.
                if self.is_nan() { core::hint::black_box(Self::NAN) } else { self }
            }
        }

        impl crate::__private::Sealed for $name {}

        impl crate::Real for $name {
            const BITS: u32 = $bits::BITS;
            const ZERO: Self = Self::ZERO;
            const ONE: Self = Self::ONE;
            const PI: Self = Self::PI;
            const TAU: Self = Self::TAU;
            const EPSILON: Self = Self::EPSILON;
            const MIN_POSITIVE: Self = Self::MIN_POSITIVE;
            const MAX: Self = Self::MAX;
            const INFINITY: Self = Self::INFINITY;
            const NAN: Self = Self::NAN;
            const MIN: Self = Self::MIN;
            const NEG_INFINITY: Self = Self::NEG_INFINITY;
            const E: Self = Self::E;
            const SQRT_2: Self = Self::SQRT_2;
            const FRAC_PI_2: Self = Self::FRAC_PI_2;
            const FRAC_PI_4: Self = Self::FRAC_PI_4;
            const LN_2: Self = Self::LN_2;

            #[inline]
            fn from_bits_u64(bits: u64) -> Self { Self::from_raw(bits) }
            #[inline]
            fn __raw_bits(self) -> u64 { self.raw() }
            #[inline]
            fn to_bits_u64(self) -> u64 { self.to_bits() as u64 }
            #[inline]
            fn from_f32(value: f32) -> Self { Self::from_f32(value) }
            #[inline]
            fn from_f64(value: f64) -> Self { Self::from_f64(value) }
            #[inline]
            fn from_i32(value: i32) -> Self { Self::from_i32(value) }
            #[inline]
            fn from_i64(value: i64) -> Self { Self::from_i64(value) }
            #[inline]
            fn from_u32(value: u32) -> Self { Self::from_u32(value) }
            #[inline]
            fn from_u64(value: u64) -> Self { Self::from_u64(value) }
            #[inline]
            fn to_f32(self) -> f32 { Self::to_f32(self) }
            #[inline]
            fn to_f64(self) -> f64 { Self::to_f64(self) }
            #[inline]
            fn to_i32(self) -> i32 { Self::to_i32(self) }
            #[inline]
            fn to_i64(self) -> i64 { Self::to_i64(self) }
            #[inline]
            fn abs(self) -> Self { Self::abs(self) }
            #[inline]
            fn min(self, other: Self) -> Self { Self::min(self, other) }
            #[inline]
            fn max(self, other: Self) -> Self { Self::max(self, other) }
            #[inline]
            fn clamp(self, low: Self, high: Self) -> Self { Self::clamp(self, low, high) }
            #[inline]
            fn copysign(self, sign: Self) -> Self { Self::copysign(self, sign) }
            #[inline]
            fn recip(self) -> Self { Self::recip(self) }
            #[inline]
            fn is_nan(self) -> bool { Self::is_nan(self) }
            #[inline]
            fn is_finite(self) -> bool { Self::is_finite(self) }
            #[inline]
            fn is_subnormal(self) -> bool { Self::is_subnormal(self) }
            #[inline]
            fn total_cmp(&self, other: &Self) -> core::cmp::Ordering { Self::total_cmp(self, other) }
            #[inline]
            fn sin_cos(self) -> (Self, Self) { Self::sin_cos(self) }

            crate::__rounded_functions!(forwarded_methods);
            crate::__specified_functions!(shared_methods, forward_shared);
        }

        super::composites::composites!($name, $float, $bits, [$($const)?]);
        super::specified::conversions!($name);

        super::traits::operator!($name, Add add, AddAssign add_assign, plus);
        super::traits::operator!($name, Sub sub, SubAssign sub_assign, minus);
        super::traits::operator!($name, Mul mul, MulAssign mul_assign, times);
        super::traits::operator!($name, Div div, DivAssign div_assign, over);

        impl core::ops::Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self { self.negated() }
        }

        impl core::ops::Neg for &$name {
            type Output = $name;
            #[inline]
            fn neg(self) -> $name { self.negated() }
        }

        impl From<$float> for $name {
            #[inline]
            fn from(value: $float) -> Self { Self::new(value) }
        }

        impl From<$name> for $float {
            #[inline]
            fn from(value: $name) -> Self { value.get() }
        }

        super::traits::formatting!($name, Debug Display LowerExp UpperExp);
    };
}

pub(super) use surface;
