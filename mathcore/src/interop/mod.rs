//! Other crates' traits for the wrappers, each behind a feature, and the libm crate's type.

#[cfg(feature = "bytemuck")]
mod bytemuck;
pub mod libm;
#[cfg(feature = "num-traits")]
mod num_traits;
#[cfg(feature = "simba")]
mod simba;

/// Trait methods that are the inherent ones of the same names.
#[cfg(feature = "num-traits")]
macro_rules! inherent {
    ($result:ty: $($method:ident($($argument:ident: $type:ty),*))*) => {$(
        #[inline]
        fn $method(self $(, $argument: $type)*) -> $result { Self::$method(self $(, $argument)*) }
    )*};
}

/// Trait functions that return constants.
#[cfg(feature = "num-traits")]
macro_rules! constants {
    ($($function:ident $constant:ident),*) => {$(
        #[inline]
        fn $function() -> Self { Self::$constant }
    )*};
}

/// The functions that num-traits' `Float` and simba's `ComplexField` both have.
#[cfg(feature = "num-traits")]
macro_rules! elementary_functions {
    () => {
        super::inherent!(Self:
            mul_add(factor: Self, addend: Self) powf(exponent: Self) log(base: Self) hypot(other: Self)
            sqrt() cbrt() exp() exp2() exp_m1() ln() log2() log10() ln_1p()
            sin() cos() tan() asin() acos() atan() sinh() cosh() tanh() asinh() acosh() atanh()
        );
        super::inherent!((Self, Self): sin_cos());
    };
}

#[cfg(feature = "num-traits")]
use {constants, elementary_functions, inherent};
