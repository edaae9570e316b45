//! Gathers a tick's fields one call at a time, for the C interface.
#![allow(missing_docs, reason = "only the C interface uses it")]

use std::fmt::Write;

use super::ErrorKind;
use crate::state::flatten::tape::{self, Tape};
use crate::state::flatten::varint;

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
#[derive(Debug, Default)]
pub struct FrameBuilder {
    /// What the root holds, without the root.
    tape: Tape,
    /// Where each open container begins.
    open: Vec<usize>,
    label: String,
}

impl FrameBuilder {
    pub fn clear(&mut self) {
        self.tape.clear();
        self.open.clear();
    }

    fn name(&mut self, name: &str) {
        if !name.is_empty() {
            let dotted = !self.open.is_empty() && !name.starts_with('[');
            self.tape.shape.push(tape::VERBATIM);
            varint::put(&mut self.tape.shape, (usize::from(dotted) + name.len()) as u64);
            self.tape.shape.extend(dotted.then_some(b'.'));
            self.tape.shape.extend_from_slice(name.as_bytes());
        }
    }

    pub fn enter(&mut self, name: &str) {
        self.name(name);
        self.open.push(self.tape.shape.len());
        self.tape.shape.push(tape::OPEN);
    }

    pub fn enter_id(&mut self, id: u64) {
        self.label.clear();
        let _ = write!(self.label, "[{id}]");
        self.tape.label(tape::VERBATIM, &self.label);
        self.enter("");
    }

    /// Whether there was anything to leave.
    pub fn leave(&mut self) -> bool {
        self.open.pop().map(|start| self.tape.close(start, "[]")).is_some()
    }

    pub fn add(&mut self, name: &str, leaf: Leaf<'_>) {
        self.name(name);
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

    pub(super) fn write_to(&self, tape: &mut Tape) -> Result<(), ErrorKind> {
        if !self.open.is_empty() {
            let cause =
                format!("{} of the frame's groups were entered and not left", self.open.len());
            return Err(ErrorKind::Unserializable(cause));
        }
        tape.clear();
        tape.shape.push(tape::OPEN);
        tape.shape.extend_from_slice(&self.tape.shape);
        tape.shape.push(tape::CLOSE);
        tape.numbers.extend_from_slice(&self.tape.numbers);
        tape.text.push_str(&self.tape.text);
        Ok(())
    }
}
