//! The wrappers that hold a primitive float and use the FPU where it can be trusted.

use super::composites::{forward_shared, shared_methods};
use super::rounded::{forwarded_methods, rounded_methods};
use super::specified::specified_methods;
use super::surface::surface;
use crate::format::Format;
use crate::{HARDWARE_IS_IEEE, soft};
use core::num::FpCategory;

/// Arithmetic that rounds: the FPU's where that is IEEE 754's, else the soft backend's.
macro_rules! rounding {
    ($hardware:expr, $soft:expr) => {
        if HARDWARE_IS_IEEE { $hardware } else { $soft }
    };
}

macro_rules! hardware_wrapper {
    ($name:ident, $float:ident, $bits:ident, $format:expr, $add:ident $sub:ident $mul:ident $div:ident) => {
        #[doc = concat!("An `", stringify!($float), "` whose every operation gives the same bits on every platform.")]
        ///
        /// Arithmetic is the primitive's own, at no extra cost; on x87-only targets it is the soft
        /// backend's. Functions are correctly rounded. Platforms disagree on a NaN's sign and
        /// payload, so every method that could show them sees the canonical NaN instead.
        ///
        /// ```
        #[doc = concat!("use samebits::", stringify!($name), " as Float;")]
        ///
        /// let (x, y) = (Float::new(3.0), Float::new(4.0));
        /// assert_eq!((x * x + y * y).sqrt().get(), 5.0);
        /// assert_eq!((Float::ZERO / Float::ZERO).to_bits(), Float::NAN.to_bits());
        /// ```
        #[derive(Clone, Copy, Default, PartialEq)]
        #[repr(transparent)]
        pub struct $name($float);

        impl $name {
            #[inline(always)]
            const fn from_raw(bits: u64) -> Self { Self($float::from_bits(bits as $bits)) }
            #[inline(always)]
            const fn raw(self) -> u64 { self.0.to_bits() as u64 }
            #[inline(always)]
            const fn from_primitive(value: $float) -> Self { Self(value) }
            #[inline(always)]
            const fn primitive(self) -> $float { self.0 }

            #[inline(always)]
            const fn plus(self, other: Self) -> Self { Self(rounding!(self.0 + other.0, soft::$add(self.0, other.0))) }
            #[inline(always)]
            const fn minus(self, other: Self) -> Self { Self(rounding!(self.0 - other.0, soft::$sub(self.0, other.0))) }
            #[inline(always)]
            const fn times(self, other: Self) -> Self { Self(rounding!(self.0 * other.0, soft::$mul(self.0, other.0))) }
            #[inline(always)]
            const fn over(self, other: Self) -> Self { Self(rounding!(self.0 / other.0, soft::$div(self.0, other.0))) }
            #[inline(always)]
            const fn negated(self) -> Self { Self(-self.0) }
            #[inline(always)]
            const fn magnitude(self) -> Self { Self(self.0.abs()) }

            #[inline(always)]
            const fn unordered(self) -> bool { self.0.is_nan() }
            #[inline(always)]
            const fn order(self, other: Self) -> core::cmp::Ordering { soft::compare::total($format, self.raw(), other.raw()) }

            // Selecting both ways round gives one number twice, or else both zeros, whose sign
            // bits then decide. Each selection is one instruction, with no branch to mispredict.
            #[inline(always)]
            const fn lesser(self, other: Self) -> Self {
                let (x, y) = (self.0, other.0);
                if x.is_nan() | y.is_nan() {
                    return self.whichever_is_a_number(other);
                }
                let (first, second) = (if x < y { x } else { y }, if y < x { y } else { x });
                Self($float::from_bits(first.to_bits() | second.to_bits()))
            }
            #[inline(always)]
            const fn greater(self, other: Self) -> Self {
                let (x, y) = (self.0, other.0);
                if x.is_nan() | y.is_nan() {
                    return self.whichever_is_a_number(other);
                }
                let (first, second) = (if x > y { x } else { y }, if y > x { y } else { x });
                Self($float::from_bits(first.to_bits() & second.to_bits()))
            }
            #[cold]
            #[inline]
            const fn whichever_is_a_number(self, other: Self) -> Self {
                if self.0.is_nan() { other } else { self }
            }

            #[inline(always)]
            const fn round_f32(value: f32) -> Self { Self(value as $float) }
            #[inline(always)]
            const fn round_f64(value: f64) -> Self { Self(rounding!(value as $float, soft::$name::from_f64(value).get())) }
            #[inline(always)]
            const fn round_i64(value: i64) -> Self { Self(rounding!(value as $float, soft::$name::from_i64(value).get())) }
            #[inline(always)]
            const fn round_u64(value: u64) -> Self { Self(rounding!(value as $float, soft::$name::from_u64(value).get())) }
            #[inline(always)]
            const fn as_f32(self) -> f32 { F32::round_f64(self.0 as f64).get() }
            #[inline(always)]
            const fn as_f64(self) -> f64 { F64(self.0 as f64).get() }
            #[inline(always)]
            const fn as_i32(self) -> i32 { self.0 as i32 }
            #[inline(always)]
            const fn as_i64(self) -> i64 { self.0 as i64 }
            #[inline(always)]
            const fn as_u64(self) -> u64 { self.0 as u64 }
        }

        // Spelt out because a derive goes through `partial_cmp`, which takes two comparisons.
        impl PartialOrd for $name {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> { self.0.partial_cmp(&other.0) }
            #[inline]
            fn lt(&self, other: &Self) -> bool { self.0 < other.0 }
            #[inline]
            fn le(&self, other: &Self) -> bool { self.0 <= other.0 }
            #[inline]
            fn gt(&self, other: &Self) -> bool { self.0 > other.0 }
            #[inline]
            fn ge(&self, other: &Self) -> bool { self.0 >= other.0 }
        }

        impl From<soft::$name> for $name {
            #[inline]
            fn from(value: soft::$name) -> Self { Self::from_bits(value.to_bits()) }
        }

        impl From<$name> for soft::$name {
            #[inline]
            fn from(value: $name) -> Self { Self::from_bits(value.to_bits()) }
        }

        surface!($name, $float, $bits, $format, hardware);
    };
}

hardware_wrapper!(F32, f32, u32, Format::SINGLE, addf subf mulf divf);
hardware_wrapper!(F64, f64, u64, Format::DOUBLE, add sub mul div);
