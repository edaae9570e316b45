//! Decimal text to a float, whatever the FPU's mode.
//!
//! core's parser works in integers, except that it takes one float multiplication or division as a
//! shortcut when the digits fit in a significand. Zeros appended to the digits rule that out.

use core::fmt::{self, Write};
use core::num::ParseFloatError;
use core::str::FromStr;

/// Every number of this many digits is above 2^53.
const DIGITS: usize = 19;

/// Room for a sign, the digits, and any `i64` as the exponent.
pub struct Text {
    bytes: [u8; 48],
    length: usize,
}

impl Text {
    pub fn as_str(&self) -> Option<&str> {
        str::from_utf8(&self.bytes[..self.length]).ok()
    }
}

impl Default for Text {
    fn default() -> Self {
        Self { bytes: [0; 48], length: 0 }
    }
}

impl Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = self.length + text.len();
        self.bytes.get_mut(self.length..end).ok_or(fmt::Error)?.copy_from_slice(text.as_bytes());
        self.length = end;
        Ok(())
    }
}

pub fn parse<F: FromStr<Err = ParseFloatError>>(text: &str) -> Result<F, ParseFloatError> {
    let unpadded = text.parse()?;
    let Some(padded) = pad(text) else { return Ok(unpadded) };
    padded.as_str().map_or(Ok(unpadded), str::parse)
}

/// Valid `text` as the same number with [`DIGITS`] digits. `None` if it needs no padding: it is
/// zero, a word, long enough already, or far outside the range of any float.
fn pad(text: &str) -> Option<Text> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = || number.chars().filter(char::is_ascii_digit).skip_while(|&digit| digit == '0');
    let padding = DIGITS.checked_sub(digits().count()).filter(|&padding| padding < DIGITS)?;
    let exponent = exponent.parse::<i64>().ok()?.checked_sub((fraction.len() + padding) as i64)?;

    let mut padded = Text::default();
    let sign = whole.starts_with('-').then_some('-');
    for character in sign.into_iter().chain(digits()).chain(core::iter::repeat_n('0', padding)) {
        padded.write_char(character).ok()?;
    }
    write!(padded, "e{exponent}").ok()?;
    Some(padded)
}
