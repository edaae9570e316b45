//! The wrappers' methods for the rows of the function list.

/// The path of a backend's free function for one width.
macro_rules! function {
    (hardware, $float:ident, sqrt, sqrtf) => {
        crate::functions::sqrt::with_any_nan::$float
    };
    ($backend:ident, f32, $double:ident, $single:ident) => {
        crate::functions::$backend::$single
    };
    ($backend:ident, f64, $double:ident, $single:ident) => {
        crate::functions::$backend::$double
    };
}

/// An inherent method for each row of the function list, `sin_cos`, `powi` and `lgamma_r`.
/// `$const` is `[const]` or `[]`.
macro_rules! rounded_methods {
    (
        $backend:ident, $float:ident, $const:tt
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        $(rounded_methods!(@row $backend, $float, $const, $unary, $unaryf, $unary_doc, $unary_method());)*
        $(rounded_methods!(@row $backend, $float, $const, $binary, $binaryf, $binary_doc, $binary_method(other));)*
        rounded_methods!(@others $backend, $float, $const);
    };
    (
        @row $backend:ident, $float:ident, [$($const:tt)?],
        $double:ident, $single:ident, $doc:literal, $method:ident($($other:ident)?)
    ) => {
        #[doc = concat!($doc, " Correctly rounded.")]
        #[inline]
        #[must_use]
        pub $($const)? fn $method(self $(, $other: Self)?) -> Self {
            let function = super::rounded::function!($backend, $float, $double, $single);
            Self::new(function(self.primitive() $(, $other.primitive())?))
        }
    };
    (@others $backend:ident, $float:ident, [$($const:tt)?]) => {
        /// The sine and the cosine of an angle in radians, each correctly rounded.
        #[inline]
        #[must_use]
        pub $($const)? fn sin_cos(self) -> (Self, Self) {
            let function = super::rounded::function!($backend, $float, sincos, sincosf);
            let (sine, cosine) = function(self.primitive());
            (Self::new(sine), Self::new(cosine))
        }

        /// This number raised to an integer power. Correctly rounded.
        #[inline]
        #[must_use]
        pub $($const)? fn powi(self, n: i32) -> Self {
            Self::new(super::rounded::function!($backend, $float, powi, powif)(self.primitive(), n))
        }

        /// [`lgamma`](Self::lgamma), and the sign of Γ(x) as 1 or -1.
        #[inline]
        #[must_use]
        pub $($const)? fn lgamma_r(self) -> (Self, i32) {
            let function = super::rounded::function!($backend, $float, lgamma_r, lgammaf_r);
            let (logarithm, sign) = function(self.primitive());
            (Self::new(logarithm), sign)
        }
    };
}

/// For each row of the function list, a trait method that calls the inherent one.
macro_rules! forwarded_methods {
    (
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        $(#[inline] fn $unary_method(self) -> Self { Self::$unary_method(self) })*
        $(#[inline] fn $binary_method(self, other: Self) -> Self { Self::$binary_method(self, other) })*
    };
}

pub(super) use {forwarded_methods, function, rounded_methods};
