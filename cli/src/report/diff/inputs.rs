//! The words for inputs that differ.

use samebits_harness::__private::clue;
use samebits_harness::causes::Cause;
use samebits_harness::diff::Clue;

use super::findings::Findings;
use crate::dumps::inputs::{How, Inputs, Mismatch};
use crate::output::{count, printable};

impl Findings {
    pub fn mismatch(&self) -> Option<&Mismatch> {
        if let Inputs::Differ(mismatch) = &self.inputs { Some(mismatch) } else { None }
    }

    /// The cause of the states' difference, if the inputs show it.
    pub fn cause(&self) -> Option<Cause> {
        let mismatch = self.comparison.difference.as_ref().and(self.mismatch())?;
        (mismatch.kind != How::Order).then_some(Cause::Inputs)
    }

    pub fn input_clue(&self) -> Option<Clue> {
        let Mismatch { field, .. } = self.mismatch().filter(|it| it.kind == How::Order)?;
        let text =
            format!("{field} is in another order, which matters unless it is a set or a map");
        Some(clue(Cause::Inputs, field, text))
    }

    /// What is said before the states' difference. Free of control characters.
    pub fn input_lines(&self) -> Vec<String> {
        let Some(mismatch) = self.mismatch() else { return Vec::new() };
        let Mismatch { tick, field, differing_ticks, last_tick, .. } = mismatch;
        let verb = if mismatch.kind == How::Order { "may differ" } else { "differ" };
        let mut lines = vec![format!("the inputs {verb} at tick {tick}, {field}")];
        lines.extend(mismatch.values().lines());
        if *differing_ticks > 1 {
            let more = count(differing_ticks - 1, "more tick");
            lines.push(format!("  and at {more}, up to tick {last_tick}"));
        }
        if let Some(good) = self.comparison.last_good_tick.filter(|good| good >= tick) {
            lines.push(format!(
                "  the states still agree at tick {good}; if the game does not use {field}, \
                 pass it to --ignore"
            ));
        }
        lines.extend(self.input_clue().map(|clue| format!("  clue: {clue}")));
        if let Some(cause) = self.cause() {
            lines.push(format!("  cause: {cause}: {}", cause.description()));
            lines.push(format!("  fix:   {}", cause.fix("")));
        }
        lines.iter().map(|line| printable(line)).collect()
    }

    /// Why the inputs were not compared.
    pub(super) fn on_inputs(&self) -> Option<String> {
        match &self.inputs {
            Inputs::OneSided(side) if self.comparison.difference.is_some() => Some(format!(
                "only {} holds inputs, so they were not compared",
                self.runs[*side].file
            )),
            Inputs::Unreadable(cause) => Some(format!("the inputs were not compared: {cause}")),
            _ => None,
        }
    }
}
