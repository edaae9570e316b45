//! x^n. Every `i32` is an `f64`, so this is `pow`, with its bounds and its special cases.

use super::pow;
pub use super::pow::{double, edges, single};
use crate::exact::Argument;
use crate::format::Format;
use crate::soft::integers::from_i64;

/// Takes bits, and is not inlined, for the reason that the other soft functions do.
#[inline(never)]
pub const fn exact(x: u64, n: i32, format: Format) -> u64 {
    let n = Argument::new(from_i64(Format::DOUBLE, n as i64), Format::DOUBLE);
    pow::exact(Argument::new(x, format), n, format)
}
