//! What the encoder and the decoder both remember of the ticks so far.

use std::mem::swap;

use super::outline::Outline;
use super::predict::History;
use super::script::{Edit, Script};
use crate::fields::tape::Tape;

#[derive(Default)]
pub struct Model {
    /// The latest tick.
    pub tape: Tape,
    pub outline: Outline,
    /// One for each of its leaves.
    pub histories: Vec<History>,
    /// Where a changed shape's outline is read to, before [`Model::reshape`].
    pub next_outline: Outline,
    spare: Vec<History>,
}

impl Model {
    /// Forgets every tick, as a reader that starts here knows none.
    pub fn reset(&mut self) {
        self.tape.clear();
        self.outline.nodes.clear();
        self.outline.kinds.clear();
        self.histories.clear();
    }

    /// Moves on to the next outline, whose leaves take the histories that `script` gives them.
    pub fn reshape(&mut self, script: &Script) -> Option<()> {
        self.spare.clear();
        for Edit { fresh, copied } in &script.0 {
            self.spare.resize(self.spare.len() + fresh, History::default());
            let kinds = self.next_outline.kinds.get(self.spare.len()..)?;
            kinds.starts_with(&self.outline.kinds[copied.clone()]).then_some(())?;
            self.spare.extend_from_slice(&self.histories[copied.clone()]);
        }
        swap(&mut self.histories, &mut self.spare);
        swap(&mut self.outline, &mut self.next_outline);
        (self.histories.len() == self.outline.kinds.len()).then_some(())
    }
}
