//! Turns the three parts of a block back into ticks.

use std::sync::Arc;

use super::folded::Pieces;
use super::model::{Leaves, Model, bits_of};
use super::outline::Outline;
use super::predict::{AS_EXPECTED, ESCAPE, unrank, unzigzag};
use super::script::Script;
use super::{bits, limits};
use crate::state::Frame;
use crate::state::diff::Options;
use crate::state::flatten::paths::Paths;
use crate::state::flatten::tape::{Tape, WORD};
use crate::state::flatten::varint;

#[derive(Default)]
pub struct Decoder {
    model: Model,
    /// The latest tick. Its shape is that of `paths`, which its frames share.
    tape: Tape,
    paths: Arc<Paths>,
    outline: Outline,
    /// The tick before the latest, whose buffers the next one takes.
    spare: Tape,
    old_kinds: Vec<u8>,
    parts: [Vec<u8>; 3],
    control_at: usize,
    codes_at: usize,
    residuals_at: u64,
}

impl Decoder {
    pub fn load(&mut self, parts: [Vec<u8>; 3]) {
        (self.parts, self.control_at, self.codes_at, self.residuals_at) = (parts, 0, 0, 0);
    }

    pub fn has_more(&self) -> bool {
        self.control_at < self.parts[0].len()
    }

    /// Decodes a tick, and gives its gap. A block that starts afresh is `key`.
    pub fn decode(&mut self, key: bool) -> Option<u64> {
        if key {
            self.model.reset();
        }
        let gap = varint::take(&self.parts[0], &mut self.control_at)?;
        self.old_kinds.clone_from(&self.outline.kinds);
        let script = match varint::take(&self.parts[0], &mut self.control_at)? {
            0 if !key && !self.paths.shape().is_empty() => Script::keeping(self.old_kinds.len()),
            1 => self.reshape(key)?,
            _ => return None,
        };
        self.values(&script).map(|()| gap)
    }

    /// Gives the script of the leaves.
    fn reshape(&mut self, key: bool) -> Option<Script> {
        let (control, at) = (&self.parts[0], &mut self.control_at);
        let (old, before) =
            if key { (&[][..], 0) } else { (self.paths.shape(), self.old_kinds.len()) };
        let edits = Script::read(control, at, old.len(), limits::BYTES)?.0;
        let mut new = Vec::with_capacity(edits.iter().map(|it| it.fresh + it.copied.len()).sum());
        for edit in edits {
            let fresh = varint::take_bytes(control, at).filter(|it| it.len() == edit.fresh)?;
            new.extend_from_slice(fresh);
            new.extend_from_slice(&old[edit.copied]);
        }
        self.outline.is_shallow = true;
        self.outline.read(&new, &Pieces::default()).ok()?;
        // A key block spells its shape out again, but frames still share their paths across it.
        if new != self.paths.shape() {
            let (leaves, bytes) = (self.outline.kinds.len(), self.outline.path_bytes as usize);
            self.paths = Arc::new(Paths::of_shape(new, leaves, bytes));
        }
        let script = Script::read(control, at, before, self.outline.kinds.len())?;
        let rest = script.0.iter().try_fold(&self.outline.kinds[..], |kinds, edit| {
            kinds[edit.fresh..].strip_prefix(&self.old_kinds[edit.copied.clone()])
        });
        rest?.is_empty().then_some(script)
    }

    fn values(&mut self, script: &Script) -> Option<()> {
        std::mem::swap(&mut self.tape, &mut self.spare);
        let (tape, old, kinds) = (&mut self.tape, &self.spare, &self.outline.kinds[..]);
        let [control, codes, residuals] = &self.parts;
        let pairs = codes[self.codes_at..].get(..kinds.len().div_ceil(2))?;
        self.codes_at += pairs.len();
        let code = |leaf: usize| pairs[leaf / 2] >> (leaf % 2 * 4) & 15;
        tape.clear();
        for edit in &script.0 {
            tape.numbers.resize(tape.numbers.len() + edit.fresh, 0);
            tape.numbers.extend_from_slice(&old.numbers[edit.copied.clone()]);
        }
        let stirring = |first: usize, _, count: usize| {
            bits_of(
                (first..first + count)
                    .map(|leaf| (code(leaf) != AS_EXPECTED) | (kinds[leaf] >= WORD)),
            )
        };
        let before = Leaves { kinds: &self.old_kinds, numbers: &old.numbers };
        self.model.advance(before, script, stirring, |leaf, old_number, history| {
            tape.numbers[leaf] = if kinds[leaf] >= WORD {
                let word = match code(leaf) {
                    AS_EXPECTED => old.text_at(old_number),
                    ESCAPE => {
                        str::from_utf8(varint::take_bytes(control, &mut self.control_at)?).ok()?
                    }
                    _ => return None,
                };
                (tape.text.len() + word.len() <= limits::BYTES).then(|| tape.add_text(word))?
            } else {
                let width = match code(leaf) {
                    ESCAPE => varint::take(control, &mut self.control_at)?,
                    code => (history.width + code).wrapping_sub(AS_EXPECTED).into(),
                };
                let below_top = (width <= 64).then_some(width.saturating_sub(1) as u32)?;
                let residual = u64::from(width > 0) << below_top
                    | bits::take(residuals, &mut self.residuals_at, below_top)?;
                let value = history.prediction.wrapping_add(unzigzag(residual));
                history.update(value);
                unrank(kinds[leaf], value)
            };
            Some(())
        })
    }

    /// The latest tick, with its paths.
    pub fn frame(&self, tick: u64) -> Frame {
        let kinds = self.outline.kinds.iter().enumerate();
        let values = kinds.map(|(leaf, &kind)| self.tape.value(leaf, kind)).collect();
        Frame { tick, paths: Arc::clone(&self.paths), values }
    }

    /// Replaces what a tape holds with the latest tick.
    pub fn write_to(&self, tape: &mut Tape) {
        tape.clear();
        tape.shape.extend_from_slice(self.paths.shape());
        tape.numbers.extend_from_slice(&self.tape.numbers);
        tape.text.push_str(&self.tape.text);
    }

    /// Whether a tape has the latest tick's shape, and its values in all fields that count.
    pub fn holds(&self, other: &Tape, options: &Options) -> bool {
        let leaves = self.outline.kinds.iter().zip(self.tape.numbers.iter().zip(&other.numbers));
        let ignored = |leaf: usize| options.ignores(self.paths.get(leaf));
        self.paths.shape() == other.shape
            && leaves.enumerate().all(|(leaf, (&kind, (&ours, &theirs)))| match kind {
                WORD.. => self.tape.text_at(ours) == other.text_at(theirs) || ignored(leaf),
                _ => ours == theirs || ignored(leaf),
            })
    }
}
