//! Arguments and results as text.

use samebits_harness::__private::functions::Type;

use crate::error::Result;

/// How floats are spelt. Integers are decimal in both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Decimal,
    Bits,
}

/// The name of a type in Rust.
pub fn type_name(of: Type) -> &'static str {
    match of {
        Type::F32 => "f32",
        Type::F64 => "f64",
        Type::I32 => "i32",
        Type::U64 => "u64",
        _ => "i64",
    }
}

impl Notation {
    /// A decimal or a hex float is rounded once, straight to its type.
    pub fn read(self, of: Type, text: &str) -> Result<u64> {
        let unprefixed = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"));
        let is_hex_float = text.contains(['x', 'X']) && text.contains(['p', 'P']);
        let word = match (of, self) {
            (Type::F32, Self::Decimal) if is_hex_float => {
                hex_float(text).map(|x| (x as f32).to_bits().into())
            }
            (Type::F64, Self::Decimal) if is_hex_float => hex_float(text).map(f64::to_bits),
            (Type::F32, Self::Decimal) => text.parse().ok().map(|x| f32::to_bits(x).into()),
            (Type::F64, Self::Decimal) => text.parse().ok().map(f64::to_bits),
            (Type::F32, Self::Bits) => hex(unprefixed.unwrap_or(text), 8),
            (Type::F64, Self::Bits) => hex(unprefixed.unwrap_or(text), 16),
            // Whoever pads an integer among bit patterns probably means hex.
            (_, Self::Bits) if text.len() > 1 && text.starts_with('0') => None,
            (Type::I32, _) => text.parse().ok().map(|n: i32| n as u64),
            (Type::U64, _) => text.parse().ok(),
            _ => text.parse().ok().map(|n: i64| n as u64),
        };
        word.ok_or_else(|| {
            let (shown, name): (String, _) = (text.chars().take(40).collect(), type_name(of));
            let expected = match (of, self) {
                (Type::F32, Self::Bits) => "the bits of an f32, in up to 8 hex digits".into(),
                (Type::F64, Self::Bits) => "the bits of an f64, in up to 16 hex digits".into(),
                (Type::F32 | Type::F64, _) if is_hex_float => {
                    "a hex float that an f64 holds exactly, such as 0x1.8p-3".into()
                }
                (Type::F32 | Type::F64, _) if unprefixed.is_some() => {
                    format!("a decimal {name}; for bit patterns, add --bits")
                }
                _ => format!("a decimal {name}"),
            };
            bad_input!("`{}` is not {expected}", shown.escape_debug())
        })
    }

    /// A decimal is the shortest that reads back as the same bits.
    pub fn write(self, of: Type, word: u64) -> String {
        match (of, self) {
            (Type::F32, Self::Decimal) => format!("{:?}", f32::from_bits(word as u32)),
            (Type::F64, Self::Decimal) => format!("{:?}", f64::from_bits(word)),
            (Type::F32, Self::Bits) => format!("{word:08x}"),
            (Type::F64, Self::Bits) => format!("{word:016x}"),
            (Type::U64, _) => word.to_string(),
            _ => (word as i64).to_string(),
        }
    }
}

fn hex(digits: &str, most: usize) -> Option<u64> {
    u64::from_str_radix(digits, 16)
        .ok()
        .filter(|_| digits.len() <= most && !digits.starts_with('+'))
}

fn hex_float(text: &str) -> Option<f64> {
    hexf_parse::parse_hexf64(text, false).ok()
}
