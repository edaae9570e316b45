//! The wrappers' methods for the rows of the function list.

/// The path of a backend's free function for one width.
macro_rules! function {
    ($backend:ident, f32, $double:ident, $single:ident) => {
        crate::functions::$backend::$single
    };
    ($backend:ident, f64, $double:ident, $single:ident) => {
        crate::functions::$backend::$double
    };
}

/// An inherent method for each row of the function list.
macro_rules! rounded_methods {
    (
        $backend:ident, $float:ident,
        unary: [$(($unary:ident, $unaryf:ident, $unary_method:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binaryf:ident, $binary_method:ident, $binary_doc:literal),)*]
    ) => {
        $(
            #[doc = concat!($unary_doc, " Correctly rounded.")]
            #[inline]
            #[must_use]
            pub fn $unary_method(self) -> Self {
                Self::new(super::rounded::function!($backend, $float, $unary, $unaryf)(self.primitive()))
            }
        )*
        $(
            #[doc = concat!($binary_doc, " Correctly rounded.")]
            #[inline]
            #[must_use]
            pub fn $binary_method(self, other: Self) -> Self {
                let function = super::rounded::function!($backend, $float, $binary, $binaryf);
                Self::new(function(self.primitive(), other.primitive()))
            }
        )*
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
