//! A flattened state: its shape as a string of tokens, and a number for each leaf.
//!
//! No path is spelled out, and elements are not numbered. So two ticks with the same fields have
//! the same shape, and removing an element only cuts some bytes out of it. Traces store these
//! tokens, so their codes never change.
//!
//! ```text
//! node = [label] (leaf | OPEN node* CLOSE)
//! ```

use std::fmt::Write;

use samebits::soft;
use samebits_vectors::Value;

use super::varint;

pub const F32: u8 = 0;
pub const F64: u8 = 1;
pub const SIGNED: u8 = 2;
pub const UNSIGNED: u8 = 3;
pub const BOOL: u8 = 4;
/// This leaf and the next two are text, and their number is a span of [`Tape::text`].
pub const WORD: u8 = 5;
/// An integer of more than 64 bits, in decimal.
pub const WIDE: u8 = 6;
/// A container with nothing in it.
pub const EMPTY: u8 = 7;
pub const OPEN: u8 = 8;
pub const CLOSE: u8 = 9;
/// A field's name. Every label is followed by a length and its text.
pub const NAME: u8 = 10;
pub const VARIANT: u8 = 11;
/// Text that joins the path as it is, such as a map's `[key]`.
pub const VERBATIM: u8 = 12;

/// Followed by a [`Folder`](super::walk::Folder)'s eight bytes. No trace has it, and [`token`] refuses it.
#[cfg(feature = "trace")]
pub const FOLDED: u8 = 13;

/// The last node of a set that has several elements. It holds no leaf, so only a comparison with
/// a dump, whose sets are not sorted, takes notice of it.
pub const SET_END: [u8; 4] = [VERBATIM, 0, OPEN, CLOSE];

/// How many containers may enclose a leaf.
pub const MAX_DEPTH: usize = 512;

pub enum Token<'a> {
    Leaf(u8),
    Open,
    Close,
    Label(u8, &'a [u8]),
}

/// Reads the token at `at`, unless the shape ends there or is malformed.
#[inline(always)]
pub fn token<'a>(shape: &'a [u8], at: &mut usize) -> Option<Token<'a>> {
    let code = *shape.get(*at)?;
    *at += 1;
    match code {
        ..OPEN => Some(Token::Leaf(code)),
        OPEN => Some(Token::Open),
        CLOSE => Some(Token::Close),
        NAME..=VERBATIM => Some(Token::Label(code, varint::take_bytes(shape, at)?)),
        _ => None,
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tape {
    pub shape: Vec<u8>,
    pub numbers: Vec<u64>,
    pub text: String,
    /// How much longer `text` would be if no two leaves shared a span.
    pub shared_text: usize,
    /// Whether `skip_serializing_if` left something out.
    pub has_skipped_field: bool,
}

/// A place on a tape.
#[derive(Clone, Copy)]
pub struct Mark {
    pub shape: usize,
    pub leaf: usize,
}

impl Tape {
    pub fn clear(&mut self) {
        self.shape.clear();
        self.numbers.clear();
        self.text.clear();
        (self.shared_text, self.has_skipped_field) = (0, false);
    }

    /// How much memory it takes.
    #[cfg(feature = "trace")]
    pub fn bytes_held(&self) -> usize {
        self.shape.capacity() + 8 * self.numbers.capacity() + self.text.capacity()
    }

    pub fn mark(&self) -> Mark {
        Mark { shape: self.shape.len(), leaf: self.numbers.len() }
    }

    pub fn truncate(&mut self, mark: Mark) {
        self.shape.truncate(mark.shape);
        self.numbers.truncate(mark.leaf);
    }

    pub fn label(&mut self, code: u8, label: &str) {
        self.shape.push(code);
        varint::put_bytes(&mut self.shape, label.as_bytes());
    }

    /// A field's name is a constant, so where this is inlined it is one store.
    #[inline(always)]
    pub fn name(&mut self, name: &'static str) {
        let mut token = [0; 48];
        let Some(text) = token.get_mut(2..2 + name.len()) else { return self.label(NAME, name) };
        text.copy_from_slice(name.as_bytes());
        (token[0], token[1]) = (NAME, name.len() as u8);
        self.shape.extend_from_slice(&token[..2 + name.len()]);
    }

    #[inline(always)]
    pub fn leaf(&mut self, kind: u8, number: u64) {
        self.shape.push(kind);
        self.numbers.push(number);
    }

    #[inline]
    pub fn f32(&mut self, value: f32) {
        self.leaf(F32, soft::F32::new(value).to_bits().into());
    }

    #[inline]
    pub fn f64(&mut self, value: f64) {
        self.leaf(F64, soft::F64::new(value).to_bits());
    }

    pub fn integer(&mut self, value: i128) {
        match (i64::try_from(value), u64::try_from(value)) {
            (Ok(signed), _) => self.leaf(SIGNED, signed as u64),
            (_, Ok(unsigned)) => self.leaf(UNSIGNED, unsigned),
            _ => self.word(WIDE, &value.to_string()),
        }
    }

    #[inline(never)]
    pub fn word(&mut self, kind: u8, word: &str) {
        let span = self.add_text(word);
        self.leaf(kind, span);
    }

    // Not `{:?}`: what that escapes changes with the compiler's version of Unicode.
    pub fn string(&mut self, value: &str) {
        let start = self.text.len();
        self.text.push('"');
        if value.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"\"'\\".contains(&byte)) {
            self.text.push_str(value);
        } else {
            self.text.extend(value.escape_default());
        }
        self.text.push('"');
        self.leaf(WORD, self.span_from(start));
    }

    pub fn bytes(&mut self, value: &[u8]) {
        let start = self.text.len();
        let _ = write!(self.text, "b\"{}\"", value.escape_ascii());
        self.leaf(WORD, self.span_from(start));
    }

    /// Ends the container whose `OPEN` is at `start`. An empty one becomes a leaf, or it would
    /// leave no sign of itself.
    #[cfg(feature = "trace")]
    #[inline]
    pub fn close(&mut self, start: usize, if_empty: &str) {
        if self.shape.len() == start + 1 {
            self.shape.pop();
            self.word(EMPTY, if_empty);
        } else {
            self.shape.push(CLOSE);
        }
    }

    /// Takes the leaves that stand for empty containers out of the fields. Vectors have none, and
    /// neither have the traces of suites.
    #[cfg(feature = "trace")]
    pub fn forget_empties(&mut self) {
        let mut shape = Vec::with_capacity(self.shape.len());
        let (mut at, mut copied, mut leaf, mut kept) = (0, 0, 0, 0);
        while let Some(token) = token(&self.shape, &mut at) {
            let Token::Leaf(kind) = token else { continue };
            if kind == EMPTY {
                shape.extend_from_slice(&self.shape[copied..at - 1]);
                shape.extend([OPEN, CLOSE]);
                copied = at;
            } else {
                self.numbers[kept] = self.numbers[leaf];
                kept += 1;
            }
            leaf += 1;
        }
        shape.extend_from_slice(&self.shape[copied..]);
        self.shape = shape;
        self.numbers.truncate(kept);
    }

    pub fn add_text(&mut self, word: &str) -> u64 {
        let start = self.text.len();
        self.text.push_str(word);
        self.span_from(start)
    }

    fn span_from(&self, start: usize) -> u64 {
        (start as u64) << 32 | self.text.len() as u64
    }

    /// Spans past 4 GiB give nothing, and whoever fills a tape refuses that much text.
    #[inline]
    pub fn text_at(&self, span: u64) -> &str {
        self.text.get((span >> 32) as usize..span as u32 as usize).unwrap_or_default()
    }

    #[inline]
    pub fn value(&self, leaf: usize, kind: u8) -> Value {
        let number = self.numbers[leaf];
        let word = || Value::Word(self.text_at(number).to_owned());
        match kind {
            F32 => Value::F32(number as u32),
            F64 => Value::F64(number),
            SIGNED => Value::Integer((number as i64).into()),
            UNSIGNED => Value::Integer(number.into()),
            BOOL => Value::Word(if number == 0 { "false" } else { "true" }.to_owned()),
            WIDE => self.text_at(number).parse().map_or_else(|_| word(), Value::Integer),
            _ => word(),
        }
    }
}
