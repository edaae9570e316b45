//! The exactly specified functions of the soft backend.

use super::wrapped::wrapped_functions;
use super::{kernels, map_reals, operand};
use crate::format::Format;
use crate::soft::{F32, F64};

macro_rules! function {
    ($kernel:ident as $name:ident($($argument:ident: $type:ident),*) -> $result:tt, $float:ident, $format:ident, $doc:literal) => {
        #[doc = $doc]
        ///
        /// With integers only. A NaN result is canonical.
        #[inline]
        #[must_use]
        pub const fn $name($($argument: operand!($float, $type)),*) -> operand!($float, $result) {
            // Out of line, or LLVM may test the bits with a float instruction, which obeys DAZ.
            #[inline(never)]
            const fn on_bits($($argument: operand!(u64, $type)),*) -> operand!(u64, $result) {
                kernels::$kernel(Format::$format, $($argument),*)
            }
            #[inline(always)]
            const fn bits(x: $float) -> u64 { x.to_bits() as u64 }
            #[inline(always)]
            #[allow(dead_code)] // `ilogb` gives no float.
            const fn float(bits: u64) -> $float { $float::from_bits(bits as _) }
            map_reals!(float, $result, on_bits($(map_reals!(bits, $type, $argument)),*))
        }
    };
}

macro_rules! functions {
    (computed: [$(($double:ident, $single:ident, $_method:ident, $parameters:tt -> $result:tt, $doc:literal),)*] $($_others:tt)*) => {
        $(function!($double as $double $parameters -> $result, f64, DOUBLE, $doc);)*
        $(function!($double as $single $parameters -> $result, f32, SINGLE, $doc);)*
    };
}

crate::__specified_functions!(functions);
crate::__specified_functions!(wrapped_functions, [const]);
