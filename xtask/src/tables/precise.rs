//! Numbers of ample precision, and ways to cut them into `f64` parts.

use rug::Float;
use rug::float::Constant;

/// Enough for 2/π up to the largest exponent, and for the cancellation in fitted functions.
const PRECISION: u32 = 1700;

pub fn number(value: f64) -> Float {
    Float::with_val(PRECISION, value)
}

pub fn pi() -> Float {
    Float::with_val(PRECISION, Constant::Pi)
}

pub fn ln_2() -> Float {
    number(2.0).ln()
}

/// The nearest multiple of 2^power.
pub fn on_grid(x: &Float, power: i32) -> f64 {
    ((x.clone() >> power).round() << power).to_f64()
}

/// The nearest number of `bits` significant bits.
pub fn with_bits(x: &Float, bits: u32) -> f64 {
    Float::with_val(bits, x).to_f64()
}

/// `head`, and what x exceeds it by.
pub fn with_tail(x: &Float, head: f64) -> [f64; 2] {
    [head, (x.clone() - head).to_f64()]
}

/// A multiple of 2^power, and the rest.
pub fn split_on_grid(x: &Float, power: i32) -> [f64; 2] {
    with_tail(x, on_grid(x, power))
}

/// A head of 26 bits, and the rest.
pub fn split_short(x: &Float) -> [f64; 2] {
    with_tail(x, with_bits(x, 26))
}
