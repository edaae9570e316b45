//! x^n. Every `i32` is an `f64`, so this is `pow`, with its bounds and its special cases.

use super::pow;
use crate::exact::Argument;
use crate::fast::{DoubleEstimate, SingleEstimate};
use crate::format::Format;
use crate::soft::integers::from_i64;

#[inline(always)]
pub fn single(x: f32, n: i32) -> SingleEstimate {
    pow::single_with_double_exponent(x, n.into())
}

#[inline(always)]
pub fn double(x: f64, n: i32) -> DoubleEstimate {
    pow::double(x, n.into())
}

/// Takes bits, and is not inlined, for the reason that the other soft functions do.
#[inline(never)]
pub const fn exact(x: u64, n: i32, format: Format) -> u64 {
    let n = Argument::new(from_i64(Format::DOUBLE, n as i64), Format::DOUBLE);
    pow::exact(Argument::new(x, format), n, format)
}
