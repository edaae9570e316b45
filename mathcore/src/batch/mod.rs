//! The correctly rounded functions over slices, with vector instructions.
//!
//! The results are those of the scalar functions, bit for bit, for every length and alignment.
//! x86-64 uses AVX2 where the processor has it, and otherwise SSE2; aarch64 uses NEON; wasm uses
//! simd128 if it is built with that feature (and, for functions with a root, this crate's `std`).
//!
//! Like [`Iterator::zip`], each function stops at the end of its shortest slice. It returns how
//! many results it wrote.
//!
//! ```
//! let angles = [0.0, 0.5, 1.0];
//! let mut sines = [0.0; 3];
//! assert_eq!(samebits::batch::sinf(&angles, &mut sines), 3);
//! assert_eq!(sines, angles.map(samebits::sinf));
//! ```

mod driver;
mod kernels;
mod loops;

use driver::{map, map_to_two};
use kernels::kernel;

use crate::functions::hardware;

macro_rules! function {
    ($module:ident::$width:ident as $name:ident($float:ty)) => {
        #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), ") of each element.")]
        #[inline]
        pub fn $name(input: &[$float], output: &mut [$float]) -> usize {
            map(input, input, output, kernel!($module::$width(x)), |x, _| hardware::$name(x))
        }
    };
    ($module:ident::$width:ident as $name:ident($float:ty, $second:ty)) => {
        #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), ") of each pair of elements.")]
        #[inline]
        pub fn $name(first: &[$float], second: &[$second], output: &mut [$float]) -> usize {
            map(first, second, output, kernel!($module::$width(x, y)), hardware::$name)
        }
    };
    (sincos::$width:ident as $name:ident($float:ty) -> two) => {
        #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), ") of each element.")]
        #[inline]
        pub fn $name(input: &[$float], sines: &mut [$float], cosines: &mut [$float]) -> usize {
            map_to_two(input, sines, cosines, kernel!(sincos::$width(x)), hardware::$name)
        }
    };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $($_binary:tt)*),)*]
    ) => {
        $(function!($unary::double as $unary(f64));)*
        $(function!($unary::single as $unary_f32(f32));)*
        $(function!($binary::double as $binary(f64, f64));)*
        $(function!($binary::single as $binary_f32(f32, f32));)*
    };
}
crate::__rounded_functions!(functions);

function!(powi::double as powi(f64, i32));
function!(powi::single as powif(f32, i32));
function!(sincos::double as sincos(f64) -> two);
function!(sincos::single as sincosf(f32) -> two);
