//! The value of one field.

use std::fmt;

/// A leaf of a state. Floats are bit patterns, so `==` is the comparison that matters here.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// The bits of an `f32`.
    F32(u32),
    /// The bits of an `f64`.
    F64(u64),
    /// An integer of any width.
    Integer(i128),
    /// Anything else, as Rust spells it: `true`, `None`, `"text"`, a variant's name.
    Word(String),
}

impl Value {
    /// A float's shortest decimal that reads back as the same bits.
    pub fn decimal(&self) -> Option<String> {
        match *self {
            // `{:?}` chooses its notation by comparing floats. Under DAZ it takes a subnormal for
            // zero, and writes it out with hundreds of digits.
            Self::F32(bits) if (1..1 << 24).contains(&(bits << 1)) => {
                Some(format!("{:e}", f32::from_bits(bits)))
            }
            Self::F64(bits) if (1..1 << 53).contains(&(bits << 1)) => {
                Some(format!("{:e}", f64::from_bits(bits)))
            }
            Self::F32(bits) => Some(format!("{:?}", f32::from_bits(bits))),
            Self::F64(bits) => Some(format!("{:?}", f64::from_bits(bits))),
            _ => None,
        }
    }

    /// How many steps between neighbouring floats lead from this value to `other`, if both are
    /// floats of one width and neither is NaN. The two zeros are 0 apart.
    ///
    /// ```
    /// use samebits_vectors::Value::F32;
    ///
    /// assert_eq!(F32(0x3f80_0000).ulps(&F32(0x3f7f_ffff)), Some(1));
    /// assert_eq!(F32(0x8000_0001).ulps(&F32(0x0000_0001)), Some(2));
    /// assert_eq!(F32(0x7fc0_0000).ulps(&F32(0)), None);
    /// ```
    pub fn ulps(&self, other: &Self) -> Option<u64> {
        let (a, b, sign, infinity) = match (self, other) {
            (&Self::F32(a), &Self::F32(b)) => (a.into(), b.into(), 1 << 31, 0xff << 23),
            (&Self::F64(a), &Self::F64(b)) => (a, b, 1 << 63, 0x7ff << 52),
            _ => return None,
        };
        let rank = |bits: u64| {
            let magnitude = (bits & !sign) as i64;
            (magnitude <= infinity).then_some(if bits & sign == 0 { magnitude } else { -magnitude })
        };
        Some(rank(a)?.abs_diff(rank(b)?))
    }
}

/// Floats show as `0x` and 8 or 16 hex digits.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::F32(bits) => write!(f, "{bits:#010x}"),
            Self::F64(bits) => write!(f, "{bits:#018x}"),
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Word(word) => f.write_str(word),
        }
    }
}
