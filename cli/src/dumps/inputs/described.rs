//! An input that was stored with its names, read without its type.

use std::fmt;

use samebits_harness::__private::from_described;
use samebits_harness::Value;
use samebits_harness::trace::Frame;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::dumps::fields::is_name;

/// Where the paths of an input begin.
pub const ROOT: &str = "input";
/// Past these, an input is compared as bytes.
const MOST_BYTES: usize = 1 << 20;
const MOST_PATH_BYTES: usize = 64 << 20;

pub enum Described {
    Leaf(Value),
    List(Vec<Self>),
    /// A struct, a map or a variant, in the order of its keys' spellings.
    Entries(Vec<(String, Self)>),
}

impl Described {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        (bytes.len() <= MOST_BYTES).then(|| from_described(bytes).ok()).flatten()
    }

    pub fn frame(&self) -> Option<Frame> {
        let (mut fields, mut room) = (Vec::new(), MOST_PATH_BYTES);
        self.flatten(ROOT.into(), &mut fields, &mut room)?;
        Some(Frame::from_fields(0, fields))
    }

    fn flatten(&self, path: String, to: &mut Vec<(String, Value)>, room: &mut usize) -> Option<()> {
        *room = room.checked_sub(path.len())?;
        match self {
            Self::Leaf(value) => to.push((path, value.clone())),
            Self::List(all) if all.is_empty() => to.push((path, Value::Word("[]".into()))),
            Self::Entries(all) if all.is_empty() => to.push((path, Value::Word("{}".into()))),
            Self::List(elements) => {
                for (place, element) in elements.iter().enumerate() {
                    element.flatten(format!("{path}[{place}]"), to, room)?;
                }
            }
            Self::Entries(entries) => {
                for (key, value) in entries {
                    // In quotes, a player's number is not taken for a place in a list.
                    let step = match is_name(key) {
                        true => format!(".{key}"),
                        false => format!("[{:?}]", key.trim_matches('"')),
                    };
                    value.flatten(format!("{path}{step}"), to, room)?;
                }
            }
        }
        Some(())
    }

    /// Whether a set's order could be all that tells the two apart, given that only some order does.
    /// A list that holds an element twice is no set.
    pub fn may_equal(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(ours), Self::List(theirs)) => {
                let mut spellings: Vec<_> = ours.iter().map(Self::to_string).collect();
                spellings.sort_unstable();
                spellings.is_sorted_by(|a, b| a < b)
                    || ours.iter().zip(theirs).all(|(a, b)| a.may_equal(b))
            }
            (Self::Entries(ours), Self::Entries(theirs)) => {
                ours.iter().zip(theirs).all(|(a, b)| a.1.may_equal(&b.1))
            }
            _ => self.to_string() == other.to_string(),
        }
    }
}

/// As Rust would write it, less the names of types.
impl fmt::Display for Described {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Leaf(value) => f.write_str(&value.decimal().unwrap_or_else(|| value.to_string())),
            Self::List(elements) => {
                let elements: Vec<_> = elements.iter().map(Self::to_string).collect();
                write!(f, "[{}]", elements.join(", "))
            }
            Self::Entries(entries) => {
                let entries: Vec<_> =
                    entries.iter().map(|(key, it)| format!("{key}: {it}")).collect();
                write!(f, "{{{}}}", entries.join(", "))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Described {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Anything)
    }
}

struct Anything;

macro_rules! leaves {
    ($($method:ident($($name:ident: $type:ty)?) $value:expr;)*) => {$(
        fn $method<E: de::Error>(self, $($name: $type)?) -> Result<Described, E> {
            Ok(Described::Leaf($value))
        }
    )*};
}

impl<'de> Visitor<'de> for Anything {
    type Value = Described;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    leaves! {
        visit_none() Value::Word("None".into());
        visit_bool(value: bool) Value::Word(value.to_string());
        visit_i64(value: i64) Value::Integer(value.into());
        visit_u64(value: u64) Value::Integer(value.into());
        visit_i128(value: i128) Value::Integer(value);
        visit_u128(value: u128) Value::Word(value.to_string());
        visit_f32(value: f32) Value::F32(value.to_bits());
        visit_f64(value: f64) Value::F64(value.to_bits());
        visit_str(value: &str) Value::Word(format!("{value:?}"));
        visit_bytes(value: &[u8]) Value::Word(super::spell_bytes(value));
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Described, A::Error> {
        let elements = std::iter::from_fn(|| access.next_element().transpose());
        elements.collect::<Result<_, _>>().map(Described::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Described, A::Error> {
        let mut entries = Vec::new();
        while let Some((key, value)) = access.next_entry::<Described, _>()? {
            let key = key.to_string();
            let name = Some(key.trim_matches('"')).filter(|name| is_name(name));
            entries.push((name.unwrap_or(&key).to_owned(), value));
        }
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(Described::Entries(entries))
    }
}
