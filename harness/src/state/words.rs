//! The words for a difference, which every report shares.

use std::fmt::Display;
use std::ops::RangeInclusive;

use samebits_vectors::Value;
use serde::{Deserialize, Serialize};

/// `1 field`, `2 fields`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A hash, as reports spell it.
pub fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}

/// How every account of a difference begins. `unit` is `tick` or `call`.
pub fn first_difference(unit: &str, within: RangeInclusive<u64>) -> String {
    let when = match within.into_inner() {
        (first, last) if first < last => format!("between {unit}s {first} and {last}"),
        (_, only) => format!("at {unit} {only}"),
    };
    format!("first difference {when}")
}

/// One field's two values, spelled out. A side that lacks the field has `None`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Change {
    /// Its path.
    pub field: Option<String>,
    /// A float's bits, or any other value.
    pub expected: Option<String>,
    /// As `expected`.
    pub actual: Option<String>,
    /// A float's shortest decimal.
    pub expected_decimal: Option<String>,
    /// As `expected_decimal`.
    pub actual_decimal: Option<String>,
    /// The distance of two floats.
    pub ulps: Option<u64>,
}

impl Change {
    /// Spells out the values of `field`.
    pub fn new(field: &str, expected: Option<&Value>, actual: Option<&Value>) -> Self {
        Self {
            field: Some(field.into()),
            expected: expected.map(Value::to_string),
            actual: actual.map(Value::to_string),
            expected_decimal: expected.and_then(Value::decimal),
            actual_decimal: actual.and_then(Value::decimal),
            ulps: expected.zip(actual).and_then(|(expected, actual)| expected.ulps(actual)),
        }
    }

    /// A line for each side, in columns.
    pub fn lines(&self) -> [String; 2] {
        let sides = [&self.expected, &self.actual];
        let [a, b] = sides.map(|side| side.as_deref().unwrap_or("(no such field)"));
        let common = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
        let [a, b] = [a, b].map(|text| clipped(text, common));
        let decimals = [&self.expected_decimal, &self.actual_decimal];
        let [x, y] = decimals.map(|decimal| clipped(decimal.as_deref().unwrap_or(""), 0));
        let distance = match self.ulps {
            Some(0) => "the sign of zero".into(),
            Some(ulps) => count(ulps, "ulp"),
            None if x.is_empty() || y.is_empty() || a.len() == b.len() => String::new(),
            None if a.len() < b.len() => "an f64, not an f32".into(),
            None => "an f32, not an f64".into(),
        };
        let (bits, decimals) = (a.len().max(b.len()), x.len().max(y.len()));
        [
            format!("  expected  {a:bits$}  {x}"),
            format!("  actual    {b:bits$}  {y:decimals$}   {distance}"),
        ]
        .map(|line| line.trim_end().into())
    }
}

/// A long text, cut down to the part around its character number `focus`.
pub fn clipped(text: &str, focus: usize) -> String {
    const LONGEST: usize = 80;
    let length = text.chars().count();
    if length <= LONGEST {
        return text.into();
    }
    let start = focus.saturating_sub(LONGEST / 2);
    let dots = |cut| if cut { "..." } else { "" };
    let part: String = text.chars().skip(start).take(LONGEST).collect();
    format!("{}{part}{}", dots(start > 0), dots(start + LONGEST < length))
}
