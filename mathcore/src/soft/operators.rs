//! The four operations and the comparisons, compiled once for each width.

use super::{arithmetic, compare};
use crate::format::Format;
use core::cmp::Ordering;

macro_rules! operators {
    ($module:ident, $float:ident, $bits:ident, $format:expr, $add:ident $sub:ident $mul:ident $div:ident) => {
        /// The operations on bit patterns. They are never inlined: an optimiser that sees that an
        /// integer came from a float may test it with a float instruction, which obeys DAZ.
        pub(crate) mod $module {
            use super::{Format, Ordering, arithmetic, compare};

            #[inline(never)]
            pub const fn add(x: $bits, y: $bits) -> $bits {
                arithmetic::add($format, x as u64, y as u64) as $bits
            }

            #[inline]
            pub const fn sub(x: $bits, y: $bits) -> $bits {
                add(x, y ^ $format.sign(true) as $bits)
            }

            #[inline(never)]
            pub const fn mul(x: $bits, y: $bits) -> $bits {
                arithmetic::multiply($format, x as u64, y as u64) as $bits
            }

            #[inline(never)]
            pub const fn div(x: $bits, y: $bits) -> $bits {
                arithmetic::divide($format, x as u64, y as u64) as $bits
            }

            #[inline(never)]
            pub const fn partial_cmp(x: $bits, y: $bits) -> Option<Ordering> {
                compare::partial($format, x as u64, y as u64)
            }

            #[inline(never)]
            pub const fn min(x: $bits, y: $bits) -> $bits {
                compare::min($format, x as u64, y as u64) as $bits
            }

            #[inline(never)]
            pub const fn max(x: $bits, y: $bits) -> $bits {
                compare::max($format, x as u64, y as u64) as $bits
            }

            #[inline(never)]
            pub const fn total_cmp(x: $bits, y: $bits) -> Ordering {
                compare::total($format, x as u64, y as u64)
            }
        }

        operators!(@public $float, $add, $module::add, "+", "8.0");
        operators!(@public $float, $sub, $module::sub, "-", "4.0");
        operators!(@public $float, $mul, $module::mul, "*", "12.0");
        operators!(@public $float, $div, $module::div, "/", "3.0");
    };
    (@public $float:ident, $name:ident, $on_bits:path, $symbol:literal, $example:literal) => {
        #[doc = concat!("`x ", $symbol, " y` as IEEE 754 defines it, computed in integers. A NaN result is canonical.")]
        ///
        /// ```
        #[doc = concat!("const RESULT: ", stringify!($float), " = samebits::soft::", stringify!($name), "(6.0, 2.0);")]
        #[doc = concat!("assert_eq!(RESULT, ", $example, ");")]
        /// ```
        #[inline]
        #[must_use]
        pub const fn $name(x: $float, y: $float) -> $float {
            $float::from_bits($on_bits(x.to_bits(), y.to_bits()))
        }
    };
}

operators!(single, f32, u32, Format::SINGLE, addf subf mulf divf);
operators!(double, f64, u64, Format::DOUBLE, add sub mul div);
