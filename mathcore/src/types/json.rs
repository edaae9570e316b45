//! Which numbers serde_json reads back wrongly.
//!
//! Without its feature `float_roundtrip`, it rounds a number's digits to an `f64`, and scales that
//! by a rounded power of ten. A crate cannot switch that feature on without depending on it.

use core::fmt::Write;

use super::parsing::Text;
use crate::{Real, soft};

/// Whether the shortest decimal of a finite value comes back as that value.
pub fn survives<R: Real>(value: R) -> bool {
    let value = value.abs();
    let (narrow, wide) = (f32::from_bits(value.to_bits_u64() as u32), value.to_f64());
    let decimal = |precision: Option<usize>| {
        let mut text = Text::default();
        let written = match precision {
            None if R::BITS == 32 => write!(text, "{narrow:e}"),
            None => write!(text, "{wide:e}"),
            Some(precision) => write!(text, "{wide:.precision$e}"),
        };
        let (digits, exponent) = written.ok().and(text.as_str())?.split_once('e')?;
        let digits = || digits.bytes().filter(u8::is_ascii_digit);
        let number = digits().fold(0, |number, digit| 10 * number + u64::from(digit - b'0'));
        Some((number, digits().count(), exponent.parse::<i32>().ok()? + 1))
    };
    let Some((digits, count, point)) = decimal(None) else { return false };
    let is_right = |digits| {
        let read = read(digits, count as i32, point, if R::BITS == 32 { 13 } else { 16 });
        match R::BITS {
            32 => read.to_f32().to_bits() == narrow.to_bits(),
            _ => read.to_bits() == wide.to_bits(),
        }
    };
    // Halfway between two shortest decimals, writers choose differently.
    let is_tie = || decimal(Some(count + 1)).is_some_and(|longer| longer.0 % 100 == 50);
    is_right(digits)
        && (R::BITS == 32
            || count < 16
            || !is_tie()
            || is_right(digits - 1) && is_right(digits + 1))
}

/// `point` is how many digits stand before the decimal point. A whole number of up to `longest`
/// digits is written out in full, with `.0` after it.
fn read(mut digits: u64, count: i32, point: i32, longest: i32) -> soft::F64 {
    let mut exponent = point - count;
    if exponent >= 0 && point <= longest {
        (digits, exponent) = (digits * 10_u64.pow(exponent as u32 + 1), -1);
    }
    let power = |exponent: i32| soft::F64::new(soft::powi(10.0, exponent));
    let mut number = soft::F64::from_u64(digits);
    if exponent < -308 {
        (number, exponent) = (number / power(308), exponent + 308);
    }
    if exponent < 0 { number / power(-exponent) } else { number * power(exponent) }
}
