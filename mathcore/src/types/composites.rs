//! The rest of std's surface: constants, bytes, and the methods that are a formula over the others.

macro_rules! composites {
    ($name:ident, $float:ident, $bits:ident, [$($const:tt)?]) => {
        impl $name {
            super::composites::composites!(@constants $float:
                E "e", SQRT_2 "√2", FRAC_1_SQRT_2 "1/√2",
                FRAC_PI_2 "π/2", FRAC_PI_3 "π/3", FRAC_PI_4 "π/4", FRAC_PI_6 "π/6", FRAC_PI_8 "π/8",
                FRAC_1_PI "1/π", FRAC_2_PI "2/π", FRAC_2_SQRT_PI "2/√π",
                LN_2 "ln 2", LN_10 "ln 10", LOG2_E "log₂ e", LOG2_10 "log₂ 10", LOG10_E "log₁₀ e", LOG10_2 "log₁₀ 2"
            );
            super::composites::composites!(@limits $float:
                RADIX u32, MANTISSA_DIGITS u32, DIGITS u32, MIN_EXP i32, MAX_EXP i32, MIN_10_EXP i32, MAX_10_EXP i32
            );
            super::composites::composites!(@bytes $bits:
                to_le_bytes from_le_bytes "little-endian", to_be_bytes from_be_bytes "big-endian",
                to_ne_bytes from_ne_bytes "this machine's"
            );

            /// `self - self.trunc()`.
            #[inline]
            #[must_use]
            pub $($const)? fn fract(self) -> Self {
                self.minus(self.trunc())
            }

            /// `r = self % divisor`, plus `divisor.abs()` if `r < 0`. As in std, that sum can round
            /// up to `divisor.abs()` itself.
            #[inline]
            #[must_use]
            pub $($const)? fn rem_euclid(self, divisor: Self) -> Self {
                let rest = self.fmod(divisor);
                if rest.is_below_zero() { rest.plus(divisor.abs()) } else { rest }
            }

            /// `(self / divisor).trunc()`, less `divisor.signum()` if `self % divisor < 0`.
            #[inline]
            #[must_use]
            pub $($const)? fn div_euclid(self, divisor: Self) -> Self {
                let quotient = self.over(divisor).trunc();
                if self.fmod(divisor).is_below_zero() { quotient.minus(divisor.signum()) } else { quotient }
            }

            /// `self.ln() / base.ln()`: three roundings, so prefer `log2` and `log10` for those bases.
            #[inline]
            #[must_use]
            pub $($const)? fn log(self, base: Self) -> Self {
                self.ln().over(base.ln())
            }

            /// `(self + other) * 0.5`, or `self * 0.5 + other * 0.5` if that sum is not finite.
            /// Either way it is the exact mean, rounded once.
            #[inline]
            #[must_use]
            pub const fn midpoint(self, other: Self) -> Self {
                let (sum, half) = (self.plus(other), Self::new(0.5));
                if sum.is_finite() { sum.times(half) } else { self.times(half).plus(other.times(half)) }
            }

            /// `self.next_after(INFINITY)`: the least float above this one.
            #[inline]
            #[must_use]
            pub $($const)? fn next_up(self) -> Self {
                self.next_after(Self::INFINITY)
            }

            /// `self.next_after(NEG_INFINITY)`: the greatest float below this one.
            #[inline]
            #[must_use]
            pub $($const)? fn next_down(self) -> Self {
                self.next_after(Self::NEG_INFINITY)
            }

            /// Which kind of float this is.
            #[inline]
            #[must_use]
            pub const fn classify(self) -> core::num::FpCategory {
                use core::num::FpCategory;
                if self.is_normal() {
                    FpCategory::Normal
                } else if self.is_nan() {
                    FpCategory::Nan
                } else if self.is_infinite() {
                    FpCategory::Infinite
                // A plain test for zero could become a float comparison, which obeys DAZ.
                } else if self.abs().order(Self::ZERO).is_eq() {
                    FpCategory::Zero
                } else {
                    FpCategory::Subnormal
                }
            }

            #[inline(always)]
            const fn is_below_zero(self) -> bool {
                self.order(Self::new(-0.0)).is_lt()
            }
        }

        /// As std reads a float, but with the same bits in any FPU mode.
        impl core::str::FromStr for $name {
            type Err = core::num::ParseFloatError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                super::parsing::parse(text).map(Self::new)
            }
        }

        super::traits::operator!($name, Rem rem, RemAssign rem_assign, fmod);
        super::composites::composites!(@fold $name, Sum sum, -0.0, plus);
        super::composites::composites!(@fold $name, Product product, 1.0, times);
    };
    (@constants $float:ident: $($constant:ident $value:literal),*) => {$(
        #[doc = concat!("The float nearest ", $value, ".")]
        pub const $constant: Self = Self::new(core::$float::consts::$constant);
    )*};
    (@limits $float:ident: $($constant:ident $type:ident),*) => {$(
        #[doc = concat!("[`", stringify!($float), "::", stringify!($constant), "`].")]
        pub const $constant: $type = $float::$constant;
    )*};
    (@bytes $bits:ident: $($to:ident $from:ident $order:literal),*) => {$(
        #[doc = concat!("The bit pattern in ", $order, " byte order. NaN is canonical.")]
        #[inline]
        #[must_use]
        pub const fn $to(self) -> [u8; size_of::<$bits>()] {
            self.to_bits().$to()
        }

        #[doc = concat!("The number with this bit pattern, in ", $order, " byte order.")]
        #[inline]
        #[must_use]
        pub const fn $from(bytes: [u8; size_of::<$bits>()]) -> Self {
            Self::from_bits($bits::$from(bytes))
        }
    )*};
    (@fold $name:ident, $trait:ident $method:ident, $start:literal, $step:ident) => {
        #[doc = concat!("A left fold from `", stringify!($start), "`, as in std, so the order of the items matters.")]
        impl core::iter::$trait for $name {
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                items.fold(Self::new($start), Self::$step)
            }
        }

        impl<'a> core::iter::$trait<&'a Self> for $name {
            fn $method<I: Iterator<Item = &'a Self>>(items: I) -> Self {
                items.copied().$method()
            }
        }
    };
}

/// Calls `$then` with the signature of each method that [`crate::Real`] shares with the wrappers,
/// beyond those that it spells out and the rows of correctly rounded functions.
macro_rules! shared_methods {
    ($then:ident computed: [$(($_double:ident, $_single:ident, $method:ident, ($_x:ident: real $(, $argument:ident: $type:ident)*) -> $result:tt, $doc:literal),)*] $($_others:tt)*) => {
        $then! {
            $($method($($argument: $type),*) -> $result, $doc;)*
            powi(n: i32) -> real, "This number raised to an integer power. Correctly rounded.";
            lgamma_r() -> (real, i32), "[`lgamma`](Self::lgamma), and the sign of Γ(x) as 1 or -1.";
            fract() -> real, "`self - self.trunc()`.";
            rem_euclid(divisor: real) -> real, "`r = self.fmod(divisor)`, plus `divisor.abs()` if `r < 0`.";
            div_euclid(divisor: real) -> real, "`(self / divisor).trunc()`, less `divisor.signum()` if `self.fmod(divisor) < 0`.";
            log(base: real) -> real, "`self.ln() / base.ln()`.";
            midpoint(other: real) -> real, "The exact mean, rounded once.";
            next_up() -> real, "The least float above this one.";
            next_down() -> real, "The greatest float below this one.";
            signum() -> real, "1 with this number's sign, or NaN for NaN.";
            classify() -> FpCategory, "Which kind of float this is.";
            is_infinite() -> bool, "Whether this is either infinity.";
            is_normal() -> bool, "Whether this is finite, and neither zero nor subnormal.";
            is_sign_negative() -> bool, "Whether the sign is negative, as that of -0 is. Every NaN counts as positive.";
            is_sign_positive() -> bool, "Whether the sign is positive. Every NaN counts as positive.";
            to_i8() -> i8, "Rounds toward zero and saturates. NaN gives 0.";
            to_i16() -> i16, "Rounds toward zero and saturates. NaN gives 0.";
            to_u8() -> u8, "Rounds toward zero and saturates. NaN gives 0.";
            to_u16() -> u16, "Rounds toward zero and saturates. NaN gives 0.";
            to_u32() -> u32, "Rounds toward zero and saturates. NaN gives 0.";
            to_u64() -> u64, "Rounds toward zero and saturates. NaN gives 0.";
        }
    };
}

/// For each shared method, a trait method that calls the inherent one.
macro_rules! forward_shared {
    ($($method:ident($($argument:ident: $type:ident),*) -> $result:tt, $_doc:literal;)*) => {$(
        #[inline]
        fn $method(self $(, $argument: crate::specified::operand!(Self, $type))*) -> crate::specified::operand!(Self, $result) {
            Self::$method(self $(, $argument)*)
        }
    )*};
}

pub(crate) use {composites, forward_shared, shared_methods};
