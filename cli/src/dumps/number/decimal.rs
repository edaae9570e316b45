//! A decimal's exact value, and whether a float could be printed as it.

use std::fmt::{LowerExp, Write};

use super::MOST_DIGITS;

/// No double has more.
const LONGEST: usize = 800;

pub struct Decimal {
    is_negative: bool,
    /// With no 0 at either end.
    digits: String,
    /// Of ten.
    power: i64,
    /// How many digits it was written with, after its leading zeros.
    written: usize,
}

impl PartialEq for Decimal {
    fn eq(&self, other: &Self) -> bool {
        (self.is_negative, &self.digits, self.power)
            == (other.is_negative, &other.digits, other.power)
    }
}

impl Decimal {
    /// `text` is a finite number.
    pub fn of(text: &str) -> Self {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let fraction = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let all: String = significant(mantissa).map(char::from).collect();
        let digits = all.trim_end_matches('0').to_owned();
        let shift = (all.len() - digits.len()) as i64 - fraction as i64;
        let power = exponent.parse().unwrap_or(i64::MIN).saturating_add(shift);
        let power = if digits.is_empty() { 0 } else { power };
        Self { is_negative: text.starts_with('-'), digits, power, written: all.len() }
    }

    pub fn whole(&self) -> Option<i128> {
        let digits = if self.digits.is_empty() { 0 } else { self.digits.parse().ok()? };
        let magnitude = 10_i128.checked_pow(self.power.try_into().ok()?)?.checked_mul(digits)?;
        Some(if self.is_negative { -magnitude } else { magnitude })
    }

    /// Whether it has more digits than a double needs.
    pub fn is_long(&self) -> bool {
        self.written > MOST_DIGITS
    }

    /// The same, without the zeros at its end.
    pub fn needs_many_digits(&self) -> bool {
        self.digits.len() > MOST_DIGITS
    }

    pub fn has_the_length_of(&self, other: &Self) -> bool {
        self.written == other.written
    }

    /// Whether a program could print the double `number` so.
    pub fn spells(&self, number: f64) -> bool {
        self.spells_within(number, MOST_DIGITS)
    }

    /// The same for any float, of which `enough` digits tell all apart.
    pub fn spells_within(&self, number: impl LowerExp, enough: usize) -> bool {
        let rounded = |digits: usize| format!("{number:.*e}", digits.clamp(1, LONGEST) - 1);
        *self == Self::of(&format!("{number:e}"))
            || [self.written, enough].into_iter().any(|digits| *self == Self::of(&rounded(digits)))
    }
}

fn significant(text: &str) -> impl Iterator<Item = u8> {
    let mantissa = text.bytes().take_while(|byte| !matches!(byte, b'e' | b'E'));
    mantissa.filter(u8::is_ascii_digit).skip_while(|digit| *digit == b'0')
}

/// The usual case of [`Decimal::spells`], which allocates nothing.
pub fn is_nearest(token: &str, number: f64, written: usize, scratch: &mut String) -> bool {
    scratch.clear();
    _ = write!(scratch, "{number:.*e}", written - 1);
    significant(token).eq(significant(scratch))
}
