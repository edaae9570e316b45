//! Gathers a tick's fields one call at a time, for the C interface and for programs.
#![allow(missing_docs, reason = "only the C interface and the command use it")]

use samebits_vectors::Value;

use super::{ErrorKind, Frame, limits};
use crate::state::flatten::tape::{self, Tape};
use crate::state::flatten::{by_name, paths, varint};
use crate::state::parts;

/// A value of one field.
#[derive(Clone, Copy, Debug)]
pub enum Leaf<'a> {
    F32(f32),
    F64(f64),
    Signed(i64),
    Unsigned(u64),
    Bool(bool),
    Text(&'a str),
    Bytes(&'a [u8]),
}

/// A tick's fields. A name joins the path as it is, and an empty one stands for the next element.
#[derive(Clone, Debug, Default)]
pub struct FrameBuilder {
    /// What the root holds, without the root.
    tape: Tape,
    /// Where each open container begins.
    open: Vec<usize>,
}

impl FrameBuilder {
    pub fn clear(&mut self) {
        self.tape.clear();
        self.open.clear();
    }

    #[inline(always)]
    fn name(&mut self, name: &[u8]) {
        if let Some(&first) = name.first() {
            let (shape, dotted) = (&mut self.tape.shape, !self.open.is_empty() && first != b'[');
            shape.push(tape::VERBATIM);
            varint::put(shape, (usize::from(dotted) + name.len()) as u64);
            if dotted {
                shape.push(b'.');
            }
            shape.extend_from_slice(name);
        }
    }

    #[inline]
    pub fn enter(&mut self, name: impl AsRef<[u8]>) {
        self.name(name.as_ref());
        self.open.push(self.tape.shape.len());
        self.tape.shape.push(tape::OPEN);
    }

    pub fn enter_id(&mut self, id: u64) {
        // By hand, since `write!` is slow beside the rest of a state of small entities.
        let (mut label, mut start, mut rest) = ([b']'; 22], 21, id);
        while rest > 0 || start == 21 {
            start -= 1;
            (label[start], rest) = (b'0' + (rest % 10) as u8, rest / 10);
        }
        label[start - 1] = b'[';
        self.enter(&label[start - 1..]);
    }

    /// Whether there was anything to leave.
    pub fn leave(&mut self) -> bool {
        self.open.pop().map(|start| self.tape.close(start, "[]")).is_some()
    }

    #[inline(always)]
    pub fn add(&mut self, name: impl AsRef<[u8]>, leaf: Leaf<'_>) {
        self.name(name.as_ref());
        match leaf {
            Leaf::F32(value) => self.tape.f32(value),
            Leaf::F64(value) => self.tape.f64(value),
            Leaf::Signed(value) => self.tape.leaf(tape::SIGNED, value as u64),
            Leaf::Unsigned(value) => self.tape.leaf(tape::UNSIGNED, value),
            Leaf::Bool(value) => self.tape.leaf(tape::BOOL, value.into()),
            Leaf::Text(value) => self.tape.string(value),
            Leaf::Bytes(value) => self.tape.bytes(value),
        }
    }

    /// Adds each field under its whole path.
    pub fn add_frame(&mut self, frame: &Frame) {
        frame.fields().for_each(|(path, value)| add_field(&mut self.tape, path, value));
    }

    pub fn len(&self) -> usize {
        self.tape.numbers.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Why it is no state, or none that a trace could hold.
    pub fn check(&self) -> Result<(), String> {
        match (self.open.len(), self.len()) {
            (0, ..=limits::FIELDS) => Ok(()),
            (0, _) => Err(format!("the state has more than {} fields", limits::FIELDS)),
            (open, _) => Err(format!("{open} of the frame's groups were entered and not left")),
        }
    }

    pub fn hash(&self) -> Result<u64, String> {
        self.check().map(|()| by_name::hash(&self.tape))
    }

    pub(crate) fn parts(&self, each: parts::Each) {
        by_name::parts(&self.tape, each);
    }

    pub fn frame(&self, tick: u64) -> Result<Frame, String> {
        let (mut tape, mut bytes) = (Tape::default(), 0);
        self.check().map(|()| self.wrap(&mut tape))?;
        paths::each(&tape.shape, &mut String::new(), &mut |path, _, _| bytes += path.len() as u64);
        match bytes <= limits::PATH_BYTES {
            true => Ok(Frame::from_tape(tick, &tape, true)),
            false => Err(format!("the state has over {} MiB of paths", limits::PATH_BYTES >> 20)),
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.tape.bytes_held()
    }

    pub(crate) fn write_to(&self, tape: &mut Tape) -> Result<(), ErrorKind> {
        self.check().map(|()| self.wrap(tape)).map_err(ErrorKind::Unserializable)
    }

    fn wrap(&self, tape: &mut Tape) {
        tape.clear();
        tape.shape.push(tape::OPEN);
        tape.shape.extend_from_slice(&self.tape.shape);
        tape.shape.push(tape::CLOSE);
        tape.numbers.extend_from_slice(&self.tape.numbers);
        tape.text.push_str(&self.tape.text);
    }
}

pub(super) fn add_field(tape: &mut Tape, path: &str, value: &Value) {
    tape.label(tape::VERBATIM, path);
    match value {
        Value::F32(bits) => tape.leaf(tape::F32, (*bits).into()),
        Value::F64(bits) => tape.leaf(tape::F64, *bits),
        Value::Integer(integer) => tape.integer(*integer),
        Value::Word(word) => tape.word(tape::WORD, word),
        other => tape.word(tape::WORD, &other.to_string()),
    }
}
