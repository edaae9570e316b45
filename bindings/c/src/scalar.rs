//! The functions of single numbers, on both backends, from the math crate's lists.

use crate::declaration::Section;
use crate::pointers::store_both;
use crate::status::{Status, guarded};

mod backends {
    pub use samebits as hardware;
    pub use samebits::soft;
}

/// A row's type, with `$float` for `real`. An order is -1, 0 or 1.
macro_rules! operand {
    ($float:ty, real) => {
        $float
    };
    ($float:ty, order) => {
        i32
    };
    ($float:ty, $other:ident) => {
        $other
    };
}

macro_rules! function {
    ([$backend:ident, $prefix:literal], $float:ty, $name:ident, ($($argument:ident: $type:ident),*) -> ($first:ident, $second:ident), $doc:expr) => {
        export!(
            concat!($doc, "\nThe results go to `first` and `second`, in that order."),
            concat!($prefix, stringify!($name)),
            ($($argument: operand!($float, $type),)* first: *mut operand!($float, $first), second: *mut operand!($float, $second)) -> Status {
                // SAFETY: the header's rule for pointers.
                guarded(|| unsafe { store_both(first, second, backends::$backend::$name($($argument),*)) })
            }
        )
    };
    ([$backend:ident, $prefix:literal], $float:ty, $name:ident, ($($argument:ident: $type:ident),*) -> $result:ident, $doc:expr) => {
        export!(
            $doc,
            concat!($prefix, stringify!($name)),
            ($($argument: operand!($float, $type)),*) -> operand!($float, $result) {
                backends::$backend::$name($($argument),*) as _
            }
        )
    };
}

macro_rules! in_both_widths {
    ($backend:tt $(($double:ident, $single:ident, $parameters:tt -> $result:tt, $doc:expr),)*) => {
        &[$(
            function!($backend, f64, $double, $parameters -> $result, $doc),
            function!($backend, f32, $single, $parameters -> $result, $doc),
        )*]
    };
}

macro_rules! rounded {
    (
        $backend:tt
        unary: [$(($unary:ident, $unary_f32:ident, $_unary:ident, $unary_doc:literal),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $_binary:ident, $binary_doc:literal),)*]
    ) => {
        in_both_widths! {
            $backend
            $(($unary, $unary_f32, (x: real) -> real, $unary_doc),)*
            $(($binary, $binary_f32, (first: real, second: real) -> real, $binary_doc),)*
            (powi, powif, (x: real, n: i32) -> real, "`x` raised to an integer power."),
            (sincos, sincosf, (x: real) -> (real, real), "The sine and the cosine of an angle in radians."),
            (lgamma_r, lgammaf_r, (x: real) -> (real, i32), "`lgamma(x)`, and the sign of the gamma function as 1 or -1."),
        }
    };
}

macro_rules! specified {
    (
        $backend:tt
        computed: [$(($computed:ident, $computed_f32:ident, $_computed:ident, $takes:tt -> $gives:tt, $computed_doc:literal),)*]
        wrapped: [$(($wrapped:ident, $wrapped_f32:ident, $_wrapped:ident, $parameters:tt -> $result:tt, $wrapped_doc:literal),)*]
        from: [$(($from:ident, $from_f32:ident, $_from:ident, $integer:ident),)*]
    ) => {
        in_both_widths! {
            $backend
            $(($computed, $computed_f32, $takes -> $gives, $computed_doc),)*
            $(($wrapped, $wrapped_f32, $parameters -> $result, $wrapped_doc),)*
            $(($from, $from_f32, (n: $integer) -> real, "The nearest float, ties to even."),)*
            (totalcmp, totalcmpf, (x: real, y: real) -> order, "-1, 0 or 1 as `x` is below, equal to or above `y`. -0 is below +0, and all NaNs are one value, above infinity."),
        }
    };
}

macro_rules! conversions {
    ($backend:tt) => {
        &[
            function!($backend, f64, f64_to_f32, (x: real) -> f32, "The nearest float, ties to even."),
            function!($backend, f32, f32_to_f64, (x: real) -> f64, "Converts exactly."),
        ]
    };
}

pub const HARDWARE: Section = Section {
    introduction: "Math. Each function is correctly rounded or exactly specified, and a NaN result is \
        canonical. None sets errno. The thread's FPU must be in its default mode.",
    typedefs: "",
    constants: &[],
    functions: &[
        samebits::__rounded_functions!(rounded, [hardware, ""]),
        samebits::__specified_functions!(specified, [hardware, ""]),
        conversions!([hardware, ""]),
    ],
};

pub const SOFT: Section = Section {
    introduction: "Soft math. The same results from integers alone: slower, and right in any FPU mode.",
    typedefs: "",
    constants: &[],
    functions: &[
        in_both_widths! {
            [soft, "soft_"]
            (add, addf, (x: real, y: real) -> real, "`x + y`."),
            (sub, subf, (x: real, y: real) -> real, "`x - y`."),
            (mul, mulf, (x: real, y: real) -> real, "`x * y`."),
            (div, divf, (x: real, y: real) -> real, "`x / y`."),
        },
        samebits::__rounded_functions!(rounded, [soft, "soft_"]),
        samebits::__specified_functions!(specified, [soft, "soft_"]),
        conversions!([soft, "soft_"]),
    ],
};
