//! Primitive floats as a [`Real`], for the `primitive`, `libm` and `std` backends.
//!
//! One type serves all three, so the suites are compiled once for them. Its functions come from the
//! library of the backend that is this thread's [`Choice`].

use std::{fmt, iter, ops};

use samebits::Real;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::backend::Choice;
use crate::golden::library;

/// Calls the chosen library's function of one width.
macro_rules! call {
    (f32, $double:ident, $single:ident, $($argument:expr),*) => { library::$single(Choice::current(), $($argument),*) };
    (f64, $double:ident, $single:ident, $($argument:expr),*) => { library::$double(Choice::current(), $($argument),*) };
}

macro_rules! methods {
    ($float:ident: $($double:ident $single:ident $method:ident($($argument:ident),*),)*) => {$(
        fn $method(self $(, $argument: Self)*) -> Self {
            Self(call!($float, $double, $single, self.0 $(, $argument.0)*))
        }
    )*};
    (
        $float:ident,
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        methods! { $float:
            $($unary $unaryf $unary_method(),)* $($binary $binaryf $binary_method(other),)*
        }
    };
}

macro_rules! folds {
    ($name:ident: $($trait:ident $method:ident),*) => {$(
        impl iter::$trait for $name {
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                Self(items.map(|item| item.0).$method())
            }
        }
    )*};
}

macro_rules! operators {
    ($name:ident: $($trait:ident $method:ident $assign_trait:ident $assign:ident,)*) => {$(
        impl ops::$trait for $name {
            type Output = Self;
            fn $method(self, other: Self) -> Self { Self(ops::$trait::$method(self.0, other.0)) }
        }

        impl ops::$assign_trait for $name {
            fn $assign(&mut self, other: Self) { ops::$assign_trait::$assign(&mut self.0, other.0) }
        }
    )*};
}

macro_rules! raw_float {
    ($name:ident, $float:ident, $wrapper:ty) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
        pub struct $name($float);

        impl samebits::__private::Sealed for $name {}

        #[allow(clippy::unnecessary_cast, clippy::useless_conversion)] // In one width or the other.
        impl Real for $name {
            samebits::__real_required_items!($float);
            samebits::__rounded_functions!(methods, $float,);
            methods! { $float:
                fma fmaf mul_add(y, z),
                floor floorf floor(),
                ceil ceilf ceil(),
                trunc truncf trunc(),
                round roundf round(),
                roundeven roundevenf round_ties_even(),
            }

            fn sin_cos(self) -> (Self, Self) {
                let (sine, cosine) = call!($float, sincos, sincosf, self.0);
                (Self(sine), Self(cosine))
            }

            fn powi(self, n: i32) -> Self {
                Self(call!($float, powi, powif, self.0, n))
            }

            fn lgamma_r(self) -> (Self, i32) {
                let (logarithm, sign) = call!($float, lgamma_r, lgammaf_r, self.0);
                (Self(logarithm), sign)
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

        impl ops::Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$wrapper>::new(self.0).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$wrapper>::deserialize(deserializer).map(|wrapper| Self(wrapper.get()))
            }
        }
    };
}

raw_float!(Raw32, f32, samebits::F32);
raw_float!(Raw64, f64, samebits::F64);
