//! The functions of arrays. Each export takes the number of elements that are in the area.

use crate::area;

macro_rules! function {
    ($name:ident, $kernel:expr) => {
        #[unsafe(export_name = concat!("batch_", stringify!($name)))]
        extern "C" fn $name(count: usize) {
            area::with(count, $kernel);
        }
    };
}

macro_rules! functions {
    (
        unary: [$(($unary:ident, $unary_f32:ident, $($_unary:tt)*),)*]
        binary: [$(($binary:ident, $binary_f32:ident, $($_binary:tt)*),)*]
    ) => {
        functions!([$($unary $unary_f32)*] [$($binary $binary_f32)* powi powif] [sincos sincosf]);
    };
    ([$($unary:ident)*] [$($binary:ident)*] [$($pair:ident)*]) => {
        $(function!($unary, |x, _: &[u8], output, _| samebits::batch::$unary(x, output));)*
        $(function!($binary, |x, y, output, _| samebits::batch::$binary(x, y, output));)*
        $(function!($pair, |x, _: &[u8], first, second| samebits::batch::$pair(x, first, second));)*
    };
}

samebits::__rounded_functions!(functions);
