//! The exactly specified functions of the hardware backend: the FPU's shortcut, or else integers.

use super::wrapped::wrapped_functions;
use super::{operand, shortcuts, soft};
use crate::{F32, F64, HARDWARE_IS_IEEE};

macro_rules! function {
    ($width:ident::$shortcut:ident as $name:ident($($argument:ident: $type:ident),*) -> $result:tt, $float:ident, $doc:literal) => {
        #[doc = $doc]
        ///
        /// A NaN result is canonical.
        #[inline]
        #[must_use]
        pub fn $name($($argument: operand!($float, $type)),*) -> operand!($float, $result) {
            match shortcuts::$width::$shortcut($($argument),*) {
                Some(result) if HARDWARE_IS_IEEE => result,
                _ => soft::$name($($argument),*),
            }
        }
    };
}

macro_rules! functions {
    (computed: [$(($double:ident, $single:ident, $_method:ident, $parameters:tt -> $result:tt, $doc:literal),)*] $($_others:tt)*) => {
        $(function!(double::$double as $double $parameters -> $result, f64, $doc);)*
        $(function!(single::$double as $single $parameters -> $result, f32, $doc);)*
    };
}

crate::__specified_functions!(functions);
crate::__specified_functions!(wrapped_functions, []);
