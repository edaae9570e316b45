//! Turns ticks into the three parts of a block.

use std::ops::Range;

use super::align::align;
use super::bits::BitWriter;
use super::block::Stored;
use super::folded::Folded;
use super::model::{Leaves, Model, bits_of};
use super::predict::{AS_EXPECTED, ESCAPE, rank, width};
use super::script::Script;
use crate::state::flatten::tape::{Tape, WORD};
use crate::state::flatten::varint;

#[derive(Default)]
pub struct Encoder {
    model: Model,
    latest: Folded,
    /// Ticks, changes of shape, text, and surprising widths.
    control: Vec<u8>,
    /// For each field, how much wider its residual is than was expected.
    codes: Vec<u8>,
    /// The residuals without their top bits. They are noise, which no compressor shrinks.
    residuals: BitWriter,
}

impl Encoder {
    /// Forgets every tick, so that the next block needs none before it.
    pub fn reset(&mut self) {
        self.model.reset();
        self.latest.tape.clear();
    }

    /// Adds a tick that has been [checked](Folded::check), `gap` after the block's previous one.
    /// Gives the buffers of the one before.
    pub fn encode(&mut self, gap: u64, new: Folded) -> Folded {
        let reshaped = new.tape.shape != self.latest.tape.shape;
        varint::put(&mut self.control, gap);
        self.control.push(reshaped.into());
        let script = if reshaped {
            self.reshape(&new, |range, control| new.unfold(range, control))
        } else {
            Script::keeping(new.tape.numbers.len())
        };
        self.values(&new, &script);
        std::mem::replace(&mut self.latest, new)
    }

    /// Starts afresh with a tick that has been checked, and leaves out its shape: that would be most
    /// of the work. Also gives the place in the first part where the shape belongs.
    pub fn encode_key(&mut self, new: Folded) -> (Folded, usize) {
        self.reset();
        self.control.extend([0, 1]);
        let mut place = 0;
        let script = self.reshape(&new, |_, control| place = control.len());
        self.values(&new, &script);
        (std::mem::replace(&mut self.latest, new), place)
    }

    /// Gives the script of the leaves. `spell` adds a range of the new shape to the first part.
    fn reshape(
        &mut self,
        new: &Folded,
        mut spell: impl FnMut(Range<usize>, &mut Vec<u8>),
    ) -> Script {
        let [bytes, leaves] = align([&self.latest, new], &self.model);
        bytes.write(&mut self.control);
        let mut at = 0;
        for edit in &bytes.0 {
            varint::put(&mut self.control, edit.fresh as u64);
            spell(at..at + edit.fresh, &mut self.control);
            at += edit.fresh + edit.copied.len();
        }
        leaves.write(&mut self.control);
        leaves
    }

    fn values(&mut self, Folded { tape, outline, .. }: &Folded, script: &Script) {
        let (old, control) = (&self.latest.tape, &mut self.control);
        let kinds = &outline.kinds[..];
        // Two to a byte halves the compressor's work.
        let start = self.codes.len();
        self.codes.resize(start + kinds.len() / 2, AS_EXPECTED * 0x11);
        self.codes.extend((kinds.len() % 2 == 1).then_some(AS_EXPECTED));
        let codes = &mut self.codes[start..];

        let is_text_new = tape.text != old.text;
        let stirring = |leaf: usize, old_leaf: usize, count: usize| {
            let pairs = tape.numbers[leaf..][..count].iter().zip(&old.numbers[old_leaf..][..count]);
            let words = || bits_of(kinds[leaf..][..count].iter().map(|&kind| kind >= WORD));
            bits_of(pairs.map(|(a, b)| a != b)) | if is_text_new { words() } else { 0 }
        };
        // As a local, its state stays in registers.
        let mut residuals = std::mem::take(&mut self.residuals);
        let before = Leaves { kinds: &self.latest.outline.kinds, numbers: &old.numbers };
        self.model.advance(
            before,
            script,
            stirring,
            #[inline(always)]
            |leaf, old_number, history| {
                let (kind, number) = (kinds[leaf], tape.numbers[leaf]);
                let code = if kind >= WORD {
                    text_code(tape, number, old, old_number, control)
                } else {
                    let value = rank(kind, number);
                    let residual = history.residual(value);
                    let width = width(residual);
                    let code = (width + AS_EXPECTED).wrapping_sub(history.width);
                    residuals.put(residual, width.saturating_sub(1).into());
                    history.update(value);
                    if (1..16).contains(&code) {
                        code
                    } else {
                        control.push(width);
                        ESCAPE
                    }
                };
                codes[leaf / 2] ^= (code ^ AS_EXPECTED) << (leaf % 2 * 4);
                Some(())
            },
        );
        self.residuals = residuals;
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let parts = [&self.control, &self.codes, &self.residuals.bytes].map(Vec::capacity);
        self.model.bytes() + self.latest.bytes() + parts.iter().sum::<usize>()
    }

    pub fn pending_bytes(&self) -> usize {
        self.control.len() + self.codes.len() + self.residuals.bytes.len()
    }

    /// Gives the block's parts, and begins the next.
    pub fn drain(&mut self) -> Stored {
        self.residuals.pad();
        let stored = Stored::of([&self.control, &self.codes, &self.residuals.bytes]);
        for part in [&mut self.control, &mut self.codes, &mut self.residuals.bytes] {
            part.clear();
            // A key spells out the whole shape.
            part.shrink_to(1 << 20);
        }
        stored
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
