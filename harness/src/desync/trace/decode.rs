//! Turns the three parts of a block back into ticks.

use std::sync::Arc;

use super::model::Model;
use super::predict::{AS_EXPECTED, ESCAPE, unrank, unzigzag};
use super::script::Script;
use super::{bits, limits};
use crate::state::Frame;
use crate::state::diff::Options;
use crate::state::flatten::paths;
use crate::state::flatten::tape::{Tape, WORD};
use crate::state::flatten::varint;

#[derive(Default)]
pub struct Decoder {
    pub model: Model,
    /// The tick before the latest, whose buffers the next one takes.
    spare: Tape,
    /// The latest shape's, once a frame has needed them.
    paths: Option<Arc<[String]>>,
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

    /// Decodes a tick into the model, and gives its gap. A block that starts afresh is `key`.
    pub fn decode(&mut self, key: bool) -> Option<u64> {
        // A key block spells its shape out again, but frames still share their paths across it.
        let before = key.then(|| std::mem::take(&mut self.model.tape.shape));
        if key {
            self.model.reset();
        }
        let gap = varint::take(&self.parts[0], &mut self.control_at)?;
        match varint::take(&self.parts[0], &mut self.control_at)? {
            0 if !self.model.tape.shape.is_empty() => {}
            1 => {
                self.reshape()?;
                self.paths.take_if(|_| before.as_ref() != Some(&self.model.tape.shape));
            }
            _ => return None,
        }
        self.values()?;
        Some(gap)
    }

    fn reshape(&mut self) -> Option<()> {
        let (control, at) = (&self.parts[0], &mut self.control_at);
        let (old, new) = (&mut self.model.tape.shape, &mut self.spare.shape);
        new.clear();
        for edit in Script::read(control, at, old.len(), limits::BYTES)?.0 {
            let fresh = varint::take_bytes(control, at).filter(|it| it.len() == edit.fresh)?;
            new.extend_from_slice(fresh);
            new.extend_from_slice(&old[edit.copied]);
        }
        self.model.next_outline.read(new).ok()?;
        std::mem::swap(old, new);
        let (before, after) = (self.model.histories.len(), self.model.next_outline.kinds.len());
        self.model.reshape(&Script::read(control, at, before, after)?)
    }

    fn values(&mut self) -> Option<()> {
        let Model { tape, outline, histories, .. } = &mut self.model;
        let [control, codes, residuals] = &self.parts;
        let pairs = codes[self.codes_at..].get(..histories.len().div_ceil(2))?;
        self.codes_at += pairs.len();
        std::mem::swap(&mut tape.text, &mut self.spare.text);
        tape.text.clear();
        tape.numbers.clear();
        for (leaf, (&kind, history)) in outline.kinds.iter().zip(histories).enumerate() {
            let code = pairs[leaf / 2] >> (leaf % 2 * 4) & 15;
            let number = if kind >= WORD {
                let word = match code {
                    AS_EXPECTED => self.spare.text_at(history.differences[0]),
                    ESCAPE => {
                        str::from_utf8(varint::take_bytes(control, &mut self.control_at)?).ok()?
                    }
                    _ => return None,
                };
                (tape.text.len() + word.len() <= limits::BYTES).then_some(())?;
                history.differences[0] = tape.add_text(word);
                history.differences[0]
            } else {
                let width = match code {
                    ESCAPE => varint::take(control, &mut self.control_at)?,
                    _ => (history.width + code).wrapping_sub(AS_EXPECTED).into(),
                };
                let below_top = (width <= 64).then_some(width.saturating_sub(1) as u32)?;
                let residual = u64::from(width > 0) << below_top
                    | bits::take(residuals, &mut self.residuals_at, below_top)?;
                let value = history.prediction.wrapping_add(unzigzag(residual));
                history.update(value);
                unrank(kind, value)
            };
            tape.numbers.push(number);
        }
        Some(())
    }

    /// The latest tick, with its paths.
    pub fn frame(&mut self, tick: u64) -> Frame {
        let Model { tape, outline, .. } = &self.model;
        let paths = self.paths.get_or_insert_with(|| spell_paths(&tape.shape)).clone();
        let values = outline.kinds.iter().enumerate().map(|(leaf, &kind)| tape.value(leaf, kind));
        Frame { tick, paths, values: values.collect() }
    }

    /// Whether a tape has the latest tick's shape, and its values in all fields that count.
    pub fn holds(&mut self, other: &Tape, options: &Options) -> bool {
        let Model { tape, outline, .. } = &self.model;
        let leaves = outline.kinds.iter().zip(tape.numbers.iter().zip(&other.numbers));
        let mut ignored = |leaf: usize| {
            options.ignores(&self.paths.get_or_insert_with(|| spell_paths(&tape.shape))[leaf])
        };
        tape.shape == other.shape
            && leaves.enumerate().all(|(leaf, (&kind, (&ours, &theirs)))| match kind {
                WORD.. => tape.text_at(ours) == other.text_at(theirs) || ignored(leaf),
                _ => ours == theirs || ignored(leaf),
            })
    }
}

fn spell_paths(shape: &[u8]) -> Arc<[String]> {
    let mut spelled = Vec::new();
    paths::each(shape, &mut String::new(), &mut |path, _, _| spelled.push(path.to_owned()));
    spelled.into()
}
