//! The wrappers that hold a bit pattern and never touch the FPU.

use super::composites::{forward_shared, shared_methods};
use super::rounded::{forwarded_methods, rounded_methods};
use super::specified::specified_methods;
use super::surface::surface;
use crate::format::Format;
use crate::soft::{integers, operators};
use core::cmp::Ordering;
use core::num::FpCategory;

macro_rules! soft_wrapper {
    ($name:ident, $float:ident, $bits:ident, $format:expr, $width:ident) => {
        #[doc = concat!("An `", stringify!($float), "` computed in integers, whatever the FPU's mode or the compiler's flags.")]
        ///
        #[doc = concat!("It gives the bits that [`samebits::", stringify!($name), "`](crate::", stringify!($name), ") gives on a sound machine.")]
        ///
        /// ```
        #[doc = concat!("use samebits::soft::", stringify!($name), " as Soft;")]
        ///
        /// let third = Soft::ONE / Soft::new(3.0);
        /// assert_eq!(third.get(), 1.0 / 3.0);
        /// ```
        #[derive(Clone, Copy, Default)]
        #[repr(transparent)]
        pub struct $name($bits);

        impl $name {
            #[inline(always)]
            const fn from_raw(bits: u64) -> Self { Self(bits as $bits) }
            #[inline(always)]
            const fn raw(self) -> u64 { self.0 as u64 }
            #[inline(always)]
            const fn from_primitive(value: $float) -> Self { Self(value.to_bits()) }
            #[inline(always)]
            const fn primitive(self) -> $float { $float::from_bits(self.0) }

            #[inline(always)]
            const fn plus(self, other: Self) -> Self { Self(operators::$width::add(self.0, other.0)) }
            #[inline(always)]
            const fn minus(self, other: Self) -> Self { Self(operators::$width::sub(self.0, other.0)) }
            #[inline(always)]
            const fn times(self, other: Self) -> Self { Self(operators::$width::mul(self.0, other.0)) }
            #[inline(always)]
            const fn over(self, other: Self) -> Self { Self(operators::$width::div(self.0, other.0)) }
            #[inline(always)]
            const fn negated(self) -> Self { Self::from_raw(self.raw() ^ $format.sign(true)) }
            #[inline(always)]
            const fn magnitude(self) -> Self { Self::from_raw($format.magnitude(self.raw())) }

            #[inline(always)]
            const fn unordered(self) -> bool { $format.is_nan(self.raw()) }
            #[inline(always)]
            const fn order(self, other: Self) -> Ordering { operators::$width::total_cmp(self.0, other.0) }
            #[inline(always)]
            const fn lesser(self, other: Self) -> Self { Self(operators::$width::min(self.0, other.0)) }
            #[inline(always)]
            const fn greater(self, other: Self) -> Self { Self(operators::$width::max(self.0, other.0)) }

            #[inline(always)]
            const fn round_f32(value: f32) -> Self { Self::from_raw(Format::SINGLE.convert(value.to_bits() as u64, $format)) }
            #[inline(always)]
            const fn round_f64(value: f64) -> Self { Self::from_raw(Format::DOUBLE.convert(value.to_bits(), $format)) }
            #[inline(always)]
            const fn round_i64(value: i64) -> Self { Self::from_raw(integers::from_i64($format, value)) }
            #[inline(always)]
            const fn round_u64(value: u64) -> Self { Self::from_raw(integers::from_magnitude($format, false, value)) }
            #[inline(always)]
            const fn as_f32(self) -> f32 { f32::from_bits($format.convert(self.raw(), Format::SINGLE) as u32) }
            #[inline(always)]
            const fn as_f64(self) -> f64 { f64::from_bits($format.convert(self.raw(), Format::DOUBLE)) }
            #[inline(always)]
            const fn as_i32(self) -> i32 { integers::to_i32($format, self.raw()) }
            #[inline(always)]
            const fn as_i64(self) -> i64 { integers::to_i64($format, self.raw()) }
            #[inline(always)]
            const fn as_u64(self) -> u64 { integers::to_u64($format, self.raw()) }
        }

        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.partial_cmp(other) == Some(Ordering::Equal)
            }
        }

        impl PartialOrd for $name {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                operators::$width::partial_cmp(self.0, other.0)
            }
        }

        surface!($name, $float, $bits, $format, soft, const);
    };
}

soft_wrapper!(F32, f32, u32, Format::SINGLE, single);
soft_wrapper!(F64, f64, u64, Format::DOUBLE, double);
