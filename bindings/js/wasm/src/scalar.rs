//! The functions of single numbers. The exports have a prefix, since Rust's own runtime has `sin`.

use std::cell::Cell;

thread_local! {
    /// The second result of the latest function that has two.
    static SECOND: Cell<f64> = const { Cell::new(0.0) };
}

#[unsafe(no_mangle)]
extern "C" fn second_result() -> f64 {
    SECOND.get()
}

/// A row's type as it crosses to JavaScript, which would take a `u32` for an `i32`.
macro_rules! operand {
    ($float:ty, real) => {
        $float
    };
    ($float:ty, u32) => {
        f64
    };
    ($float:ty, $other:ident) => {
        $other
    };
}

macro_rules! function {
    ($float:ty, $name:ident, ($($argument:ident: $type:ident),*) -> (real, $second:ident)) => {
        #[unsafe(export_name = concat!("scalar_", stringify!($name)))]
        extern "C" fn $name($($argument: operand!($float, $type)),*) -> $float {
            let (first, second) = samebits::$name($($argument),*);
            SECOND.set(second.into());
            first
        }
    };
    ($float:ty, $name:ident, ($($argument:ident: $type:ident),*) -> $result:ident) => {
        #[unsafe(export_name = concat!("scalar_", stringify!($name)))]
        extern "C" fn $name($($argument: operand!($float, $type)),*) -> operand!($float, $result) {
            samebits::$name($($argument as _),*) as _
        }
    };
}

macro_rules! functions {
    ($(($double:ident, $single:ident, $parameters:tt -> $result:tt, $doc:literal),)*) => {
        $(function!(f64, $double, $parameters -> $result);)*
        $(function!(f32, $single, $parameters -> $result);)*
    };
}

scalar_functions!(functions);
