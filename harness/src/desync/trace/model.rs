//! What the encoder and the decoder both remember of the ticks so far.

use std::mem::swap;

use super::outline::Outline;
use super::predict::History;
use super::script::{Edit, Script};
use crate::state::flatten::tape::Tape;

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
        // Where each edit's copied leaves go.
        let (mut moves, mut length) = (Vec::with_capacity(script.0.len()), 0);
        for Edit { fresh, copied } in &script.0 {
            length += fresh;
            let kinds = self.next_outline.kinds.get(length..)?;
            kinds.starts_with(&self.outline.kinds[copied.clone()]).then_some(())?;
            moves.extend((!copied.is_empty()).then_some((copied.clone(), length)));
            length += copied.len();
        }
        (length == self.next_outline.kinds.len()).then_some(())?;

        let histories = &mut self.histories;
        if moves.is_sorted_by(|(a, _), (b, _)| a.end <= b.start) {
            // Entities only came and went. In these orders, no move spoils another's source.
            histories.resize(length.max(histories.len()), History::default());
            let down = moves.iter().filter(|(from, to)| *to < from.start);
            let up = moves.iter().rev().filter(|(from, to)| *to > from.start);
            down.chain(up).for_each(|(from, to)| histories.copy_within(from.clone(), *to));
            histories.truncate(length);
        } else {
            swap(histories, &mut self.spare);
            histories.resize(length, History::default());
            for (from, to) in moves {
                histories[to..to + from.len()].copy_from_slice(&self.spare[from]);
            }
        }
        let mut at = 0;
        for Edit { fresh, copied } in &script.0 {
            histories[at..at + fresh].fill(History::default());
            at += fresh + copied.len();
        }
        swap(&mut self.outline, &mut self.next_outline);
        Some(())
    }
}
