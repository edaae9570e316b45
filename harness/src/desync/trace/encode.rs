//! Turns ticks into the three parts of a block.

use super::align::{Side, align};
use super::bits::BitWriter;
use super::limits;
use super::model::Model;
use super::predict::{AS_EXPECTED, ESCAPE, rank, width};
use crate::state::flatten::tape::{Tape, WORD};
use crate::state::flatten::varint;

#[derive(Default)]
pub struct Encoder {
    pub model: Model,
    /// Ticks, changes of shape, text, and surprising widths.
    control: Vec<u8>,
    /// For each field, how much wider its residual is than was expected.
    codes: Vec<u8>,
    /// The residuals without their top bits. They are noise, which no compressor shrinks.
    residuals: BitWriter,
}

impl Encoder {
    /// Adds a tick, `gap` after the block's previous one, and leaves `tape` with rubbish.
    /// After an error, nothing has changed.
    pub fn encode(&mut self, gap: u64, tape: &mut Tape) -> Result<(), &'static str> {
        if tape.text.len() > limits::BYTES {
            return Err("a tick has more than 128 MiB of text");
        }
        let reshaped = tape.shape != self.model.tape.shape || tape.shape.is_empty();
        if reshaped {
            self.model.next_outline.read(&tape.shape)?;
        }
        varint::put(&mut self.control, gap);
        self.control.push(reshaped.into());
        if reshaped {
            self.reshape(tape);
        }
        self.values(tape);
        std::mem::swap(&mut self.model.tape, tape);
        Ok(())
    }

    fn reshape(&mut self, tape: &Tape) {
        let old = Side { tape: &self.model.tape, outline: &self.model.outline };
        let new = Side { tape, outline: &self.model.next_outline };
        let [bytes, leaves] = align(old, &self.model.histories, new);
        bytes.write(&mut self.control);
        let mut at = 0;
        for edit in &bytes.0 {
            varint::put_bytes(&mut self.control, &tape.shape[at..at + edit.fresh]);
            at += edit.fresh + edit.copied.len();
        }
        leaves.write(&mut self.control);
        self.model.reshape(&leaves).expect("only leaves of one kind are matched");
    }

    fn values(&mut self, tape: &Tape) {
        let Model { tape: old, outline, histories, .. } = &mut self.model;
        let leaves = outline.kinds.iter().zip(&tape.numbers).zip(histories);
        // As a local, its state stays in registers.
        let mut residuals = std::mem::take(&mut self.residuals);
        let codes = leaves.map(|((&kind, &number), history)| {
            if kind >= WORD {
                let before = std::mem::replace(&mut history.differences[0], number);
                return text_code(tape, number, old, before, &mut self.control);
            }
            let value = rank(kind, number);
            if history.rests_at(value) {
                return AS_EXPECTED;
            }
            let residual = history.residual(value);
            let width = width(residual);
            let code = (width + AS_EXPECTED).wrapping_sub(history.width);
            residuals.put(residual, width.saturating_sub(1).into());
            history.update(value);
            if (1..16).contains(&code) {
                return code;
            }
            self.control.push(width);
            ESCAPE
        });
        let start = self.codes.len();
        self.codes.extend(codes);
        self.residuals = residuals;

        // Two to a byte halves the compressor's work.
        self.codes.push(0);
        let codes = &mut self.codes[start..];
        let pairs = codes.len() / 2;
        (0..pairs).for_each(|pair| codes[pair] = codes[2 * pair] | codes[2 * pair + 1] << 4);
        self.codes.truncate(start + pairs);
    }

    pub fn pending_bytes(&self) -> usize {
        self.control.len() + self.codes.len() + self.residuals.bytes.len()
    }

    /// Hands the parts to `write`, and begins the next block.
    pub fn drain<T>(&mut self, write: impl FnOnce([&[u8]; 3]) -> T) -> T {
        self.residuals.pad();
        let written = write([&self.control, &self.codes, &self.residuals.bytes]);
        self.control.clear();
        self.codes.clear();
        self.residuals.bytes.clear();
        written
    }
}

#[inline(never)]
fn text_code(tape: &Tape, span: u64, old: &Tape, old_span: u64, control: &mut Vec<u8>) -> u8 {
    if tape.text_at(span) == old.text_at(old_span) {
        return AS_EXPECTED;
    }
    varint::put_bytes(control, tape.text_at(span).as_bytes());
    ESCAPE
}
