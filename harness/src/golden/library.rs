//! The math library of each backend that has raw floats: ours, the libm crate or std.
//!
//! Where libm or std lacks one of our functions, name resolution falls through to ours, so a new
//! row in the list of functions needs nothing here.

// std has unstable methods under some of our names, which stable Rust passes over.
#![allow(unstable_name_collisions)]

use samebits::soft;

use crate::backend::Backend;

/// A library that is right in this many calls of every function is taken to be exact.
const PROBED_CALLS: u64 = 2000;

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

/// Calls `$backend`'s function for a row of the list. A library is linked only with its feature.
macro_rules! call {
    ($backend:expr, $function:ident, $method:ident($first:expr $(, $others:expr)*)) => {
        match $backend {
            Backend::Libm if cfg!(feature = "backend-libm") => {
                libm_or_ours!($function)($first $(, $others)*)
            }
            Backend::Std if cfg!(feature = "backend-std") => $first.$method($($others),*),
            _ => samebits::$function($first $(, $others)*),
        }
    };
}

/// A function for each row, under its C name, that takes the backend and then the arguments.
macro_rules! functions {
    ($(($double:ident, $single:ident, $method:ident($($other:ident),*)),)*) => {$(
        #[inline(never)]
        pub fn $double(backend: Backend, x: f64 $(, $other: f64)*) -> f64 {
            call!(backend, $double, $method(x $(, $other)*))
        }

        #[inline(never)]
        pub fn $single(backend: Backend, x: f32 $(, $other: f32)*) -> f32 {
            call!(backend, $single, $method(x $(, $other)*))
        }
    )*};
}

macro_rules! rounded {
    (
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        functions!($(($unary, $unaryf, $unary_method()),)* $(($binary, $binaryf, $binary_method(y)),)*);

        /// Whether any function of the backend's library misses the correct rounding.
        pub fn is_inexact(backend: Backend) -> bool {
            let narrow = |actual, exact: f32| soft::F32::new(actual).to_bits() != exact.to_bits();
            let wide = |actual, exact: f64| soft::F64::new(actual).to_bits() != exact.to_bits();
            matches!(backend, Backend::Libm | Backend::Std) && (0..PROBED_CALLS).any(|call| {
                let [x, y] = [2 * call, 2 * call + 1].map(argument);
                let [a, b] = [x, y].map(|wide| soft::F64::new(wide).to_f32());
                $(narrow($unaryf(backend, a), soft::$unaryf(a)) ||)*
                $(wide($unary(backend, x), soft::$unary(x)) ||)*
                $(narrow($binaryf(backend, a, b), soft::$binaryf(a, b)) ||)*
                $(wide($binary(backend, x, y), soft::$binary(x, y)))||*
            })
        }
    };
}

samebits::__rounded_functions!(rounded);

// The exactly specified functions that both libm and std have. The others are always ours.
functions! {
    (fma, fmaf, mul_add(y, z)),
    (floor, floorf, floor()),
    (ceil, ceilf, ceil()),
    (trunc, truncf, trunc()),
    (round, roundf, round()),
    (roundeven, roundevenf, round_ties_even()),
}

pub fn sincos(backend: Backend, x: f64) -> (f64, f64) {
    call!(backend, sincos, sin_cos(x))
}

pub fn sincosf(backend: Backend, x: f32) -> (f32, f32) {
    call!(backend, sincosf, sin_cos(x))
}

pub fn powi(backend: Backend, x: f64, n: i32) -> f64 {
    match backend {
        // libm has no `powi`, and `f64` holds every `i32`.
        Backend::Libm => pow(backend, x, n.into()),
        _ => call!(backend, powi, powi(x, n)),
    }
}

pub fn powif(backend: Backend, x: f32, n: i32) -> f32 {
    match backend {
        Backend::Libm => powi(backend, x.into(), n) as f32,
        _ => call!(backend, powif, powi(x, n)),
    }
}

// Stable std has no such method.
pub fn lgamma_r(backend: Backend, x: f64) -> (f64, i32) {
    match backend {
        Backend::Libm if cfg!(feature = "backend-libm") => libm::lgamma_r(x),
        _ => samebits::lgamma_r(x),
    }
}

pub fn lgammaf_r(backend: Backend, x: f32) -> (f32, i32) {
    match backend {
        Backend::Libm if cfg!(feature = "backend-libm") => libm::lgammaf_r(x),
        _ => samebits::lgammaf_r(x),
    }
}

/// Spread over the 8 binades from 1/16, without the FPU.
fn argument(index: u64) -> f64 {
    f64::from_bits(0.0625_f64.to_bits() + (index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 9))
}

#[test]
fn a_foreign_library_is_found_inexact() {
    assert_eq!(is_inexact(Backend::Libm), cfg!(feature = "backend-libm"));
}
