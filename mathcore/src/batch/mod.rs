//! The correctly rounded functions over slices, with vector instructions.
//!
//! The results are those of the scalar functions, bit for bit, for every length and alignment.
//! x86-64 uses AVX-512 or AVX2 where the processor has them, and otherwise SSE2; aarch64 uses NEON;
//! wasm uses simd128 if it is built with that feature.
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

use driver::{NOTHING, map};

use crate::functions::stages;

macro_rules! function {
    ($name:ident($float:ty)) => {
        #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), ") of each element.")]
        #[inline]
        pub fn $name(input: &[$float], output: &mut [$float]) -> usize {
            map::<stages::$name, 1>(input, NOTHING, [output])
        }
    };
    ($name:ident($float:ty, $second:ty)) => {
        #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), ") of each pair of elements.")]
        #[inline]
        pub fn $name(first: &[$float], second: &[$second], output: &mut [$float]) -> usize {
            map::<stages::$name, 1>(first, second, [output])
        }
    };
    ($name:ident($float:ty) -> two) => {
        #[doc = concat!("[`", stringify!($name), "`](crate::", stringify!($name), ") of each element.")]
        #[inline]
        pub fn $name(input: &[$float], sines: &mut [$float], cosines: &mut [$float]) -> usize {
            map::<stages::$name, 2>(input, NOTHING, [sines, cosines])
        }
    };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $($_binary:tt)*),)*]
    ) => {
        $(function!($unary(f64));)*
        $(function!($unary_f32(f32));)*
        $(function!($binary(f64, f64));)*
        $(function!($binary_f32(f32, f32));)*
    };
}
crate::__rounded_functions!(functions);

function!(powi(f64, i32));
function!(powif(f32, i32));
function!(sincos(f64) -> two);
function!(sincosf(f32) -> two);
