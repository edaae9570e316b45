//! Primitive floats as a [`Real`], for the `primitive`, `libm` and `std` backends.
//!
//! Where libm or std lacks one of our functions, name resolution falls through to ours, so a new
//! row in the list of functions needs nothing here.

// std has unstable methods under some of our names, which stable Rust passes over.
#![allow(unstable_name_collisions)]

use std::{fmt, iter, ops};

use samebits::Real;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The values of the wrappers' parameter, which says whose functions they call.
pub const SAMEBITS: u8 = 0;
pub const LIBM: u8 = 1;
pub const STD: u8 = 2;

/// The libm crate's function of this name, or else ours: the inner glob shadows the outer.
macro_rules! libm_or_ours {
    ($function:ident) => {{
        #[allow(unused_imports)]
        use samebits::*;
        {
            #[allow(unused_imports)]
            use libm::*;
            $function
        }
    }};
}

/// Calls the function that `LIBRARY` has for a row of the list.
macro_rules! call {
    (f32, $double:ident, $single:ident, $($rest:tt)*) => { call!(@ $single, $($rest)*) };
    (f64, $double:ident, $single:ident, $($rest:tt)*) => { call!(@ $double, $($rest)*) };
    (@ $function:ident, $method:ident($first:expr $(, $second:expr)*)) => {
        match LIBRARY {
            SAMEBITS => samebits::$function($first $(, $second)*),
            LIBM => libm_or_ours!($function)($first $(, $second)*),
            _ => $first.$method($($second),*),
        }
    };
}

macro_rules! std_fallback {
    (
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        /// Our functions as methods of the primitives. std's are inherent, so they win.
        #[allow(dead_code)]
        trait StdFallback {
            $(fn $unary_method(self) -> Self;)*
            $(fn $binary_method(self, other: Self) -> Self;)*
        }

        impl StdFallback for f32 {
            $(fn $unary_method(self) -> Self { samebits::$unaryf(self) })*
            $(fn $binary_method(self, other: Self) -> Self { samebits::$binaryf(self, other) })*
        }

        impl StdFallback for f64 {
            $(fn $unary_method(self) -> Self { samebits::$unary(self) })*
            $(fn $binary_method(self, other: Self) -> Self { samebits::$binary(self, other) })*
        }
    };
}

samebits::__rounded_functions!(std_fallback);

macro_rules! library_methods {
    (
        $float:ident,
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        $(fn $unary_method(self) -> Self {
            Self(call!($float, $unary, $unaryf, $unary_method(self.0)))
        })*
        $(fn $binary_method(self, other: Self) -> Self {
            Self(call!($float, $binary, $binaryf, $binary_method(self.0, other.0)))
        })*
    };
}

/// The exactly specified functions that both libm and std have. The others are always ours.
macro_rules! specified_methods {
    ($float:ident: $($double:ident $single:ident $method:ident($($argument:ident),*),)*) => {$(
        fn $method(self $(, $argument: Self)*) -> Self {
            Self(call!($float, $double, $single, $method(self.0 $(, $argument.0)*)))
        }
    )*};
}

macro_rules! folds {
    ($name:ident: $($trait:ident $method:ident),*) => {$(
        impl<const LIBRARY: u8> iter::$trait for $name<LIBRARY> {
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                Self(items.map(|item| item.0).$method())
            }
        }
    )*};
}

macro_rules! operators {
    ($name:ident: $($trait:ident $method:ident $assign_trait:ident $assign:ident,)*) => {$(
        impl<const LIBRARY: u8> ops::$trait for $name<LIBRARY> {
            type Output = Self;
            fn $method(self, other: Self) -> Self { Self(ops::$trait::$method(self.0, other.0)) }
        }

        impl<const LIBRARY: u8> ops::$assign_trait for $name<LIBRARY> {
            fn $assign(&mut self, other: Self) { ops::$assign_trait::$assign(&mut self.0, other.0) }
        }
    )*};
}

macro_rules! raw_float {
    ($name:ident, $float:ident, $wrapper:ty) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
        pub struct $name<const LIBRARY: u8>($float);

        impl<const LIBRARY: u8> samebits::Sealed for $name<LIBRARY> {}

        #[allow(clippy::unnecessary_cast, clippy::useless_conversion)] // In one width or the other.
        impl<const LIBRARY: u8> Real for $name<LIBRARY> {
            samebits::__real_required_items!($float);
            samebits::__rounded_functions!(library_methods, $float,);
            specified_methods! { $float:
                fma fmaf mul_add(y, z),
                floor floorf floor(),
                ceil ceilf ceil(),
                trunc truncf trunc(),
                round roundf round(),
                roundeven roundevenf round_ties_even(),
            }

            fn sin_cos(self) -> (Self, Self) {
                let (sine, cosine) = call!($float, sincos, sincosf, sin_cos(self.0));
                (Self(sine), Self(cosine))
            }

            fn powi(self, n: i32) -> Self {
                match LIBRARY {
                    SAMEBITS => Self(<$wrapper>::new(self.0).powi(n).get()),
                    // libm has no `powi`, and `f64` holds every `i32`.
                    LIBM => Self(libm::pow(self.0.into(), n.into()) as $float),
                    _ => Self(self.0.powi(n)),
                }
            }

            fn from_f32(value: f32) -> Self {
                Self(value as $float)
            }
            fn from_f64(value: f64) -> Self {
                Self(value as $float)
            }
            fn from_i32(value: i32) -> Self {
                Self(value as $float)
            }
            fn from_i64(value: i64) -> Self {
                Self(value as $float)
            }
            fn to_f32(self) -> f32 {
                samebits::F32::new(self.0 as f32).get()
            }
            fn to_f64(self) -> f64 {
                samebits::F64::new(self.0 as f64).get()
            }
            fn to_i32(self) -> i32 {
                self.0 as i32
            }
            fn to_i64(self) -> i64 {
                self.0 as i64
            }
        }

        operators! { $name:
            Add add AddAssign add_assign,
            Sub sub SubAssign sub_assign,
            Mul mul MulAssign mul_assign,
            Div div DivAssign div_assign,
            Rem rem RemAssign rem_assign,
        }

        folds!($name: Sum sum, Product product);

        impl<const LIBRARY: u8> ops::Neg for $name<LIBRARY> {
            type Output = Self;
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl<const LIBRARY: u8> fmt::Display for $name<LIBRARY> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl<const LIBRARY: u8> Serialize for $name<LIBRARY> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$wrapper>::new(self.0).serialize(serializer)
            }
        }

        impl<'de, const LIBRARY: u8> Deserialize<'de> for $name<LIBRARY> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$wrapper>::deserialize(deserializer).map(|wrapper| Self(wrapper.get()))
            }
        }
    };
}

raw_float!(Raw32, f32, samebits::F32);
raw_float!(Raw64, f64, samebits::F64);
