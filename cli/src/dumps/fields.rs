//! Gathers the fields of a tick, with the place of each in its text.

use std::fmt::Write;

use samebits_harness::__private::{built_frame, values_mut};
use samebits_harness::Value;
use samebits_harness::trace::Frame;

use super::number::{self, Numbers};
use super::written::NO_TICKS;

pub const DEEPEST: usize = 128;
const MOST_FIELDS: usize = 4_000_000;
/// A long key over a long array would otherwise take memory without bound.
const PATH_MEBIBYTES: usize = 256;
/// How many fields may lie between a float and its bits.
const REACH: usize = 4;
const NEGATIVE_ZERO: u64 = 1 << 63;

/// What is learnt of a tick beside its frame.
#[derive(Default)]
pub struct Facts {
    pub numbers: Numbers,
    /// How many fields there are and how long their paths are. It starts as a guess.
    pub size: (usize, usize),
    /// Where in the text each field is.
    pub origins: Vec<u32>,
    /// Where time stamps were left out.
    pub stamps: Vec<u32>,
    /// The lines whose order counts: each one's first field, and how much of its path is the line's.
    pub ordered: Vec<(u32, u32)>,
}

pub struct Fields<'f> {
    add: &'f mut dyn FnMut(&str, Value),
    pub facts: &'f mut Facts,
}

impl Fields<'_> {
    /// The frame of what `read` pushes, and what it gives.
    pub fn gather<T>(
        tick: u64,
        facts: &mut Facts,
        read: impl FnOnce(&mut Fields) -> T,
    ) -> (Frame, T) {
        let (mut given, size) = (None, std::mem::take(&mut facts.size));
        facts.origins.reserve(size.0);
        let frame = built_frame(tick, size, |add| given = Some(read(&mut Fields { add, facts })));
        (frame, given.expect("a frame is built by one call"))
    }

    pub fn push(&mut self, path: &str, value: Value, at: usize) -> Result<(), String> {
        let size = &mut self.facts.size;
        *size = (size.0 + 1, size.1 + path.len());
        if size.0 > MOST_FIELDS || size.1 > PATH_MEBIBYTES << 20 {
            let limits = format!("{MOST_FIELDS} fields, or {PATH_MEBIBYTES} MiB of paths");
            return Err(format!("the state has more than {limits}; {NO_TICKS}"));
        }
        self.facts.origins.push(at as u32);
        (self.add)(if path.is_empty() { "[0]" } else { path }, value);
        Ok(())
    }
}

pub fn too_deep() -> String {
    format!("the nesting is deeper than {DEEPEST} levels")
}

/// A string, as a trace spells it.
pub fn string(text: &str) -> Value {
    let is_plain =
        text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"\"'\\".contains(&byte));
    Value::Word(if is_plain {
        ["\"", text, "\""].concat()
    } else {
        format!("\"{}\"", text.escape_default())
    })
}

/// Whether a key could be the name of a struct's field.
pub fn is_name(key: &str) -> bool {
    key.starts_with(|first: char| !first.is_numeric())
        && key.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

/// Adds `.name`, or `["any other key"]`.
pub fn push_key(path: &mut String, key: &str) {
    if is_name(key) {
        push_name(path, key);
    } else {
        _ = write!(path, "[\"{}\"]", key.escape_default());
    }
}

pub fn push_name(path: &mut String, name: &str) {
    if !path.is_empty() {
        path.push('.');
    }
    path.push_str(name);
}

pub fn push_index(path: &mut String, index: impl itoa::Integer) {
    path.push('[');
    path.push_str(itoa::Buffer::new().format(index));
    path.push(']');
}

/// Whether hex digits under this name are no float.
pub fn names_checksum(name: &str) -> bool {
    let has = |word: &str| {
        name.as_bytes().windows(word.len()).any(|it| it.eq_ignore_ascii_case(word.as_bytes()))
    };
    ["hash", "crc", "sum", "seed", "flags", "mask"].into_iter().any(has)
}

/// Turns each integer that is the bits of a number near it into that float.
pub fn find_bits(frame: &mut Frame, facts: &mut Facts) {
    let values = values_mut(frame);
    for place in 0..values.len() {
        let Value::Integer(integer) = values[place] else { continue };
        if integer.unsigned_abs() < 1 << 23 {
            continue;
        }
        let near = &values[place.saturating_sub(REACH)..values.len().min(place + REACH + 1)];
        if let Some(float) = near
            .iter()
            .filter(|it| !matches!(it, Value::F32(0) | Value::F64(0 | NEGATIVE_ZERO)))
            .find_map(|shown| number::bits_beside(integer, shown))
        {
            (values[place], facts.numbers.digits.has_bits) = (float, true);
        }
    }
}
