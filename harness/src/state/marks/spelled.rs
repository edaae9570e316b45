//! [`Stages`] spelled out: what a JSON report holds of them, and their words.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Stage, Stages};
use crate::state::divergence::scene_divergence;
use crate::state::spelled::Spelled;
use crate::state::words::{count, first_difference};

const MOST_UNREAD_NAMED: usize = 3;

/// The keys are those of `docs/reference/formats.md`, and of [`Stages`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SpelledMarks {
    first_bad: Option<Stage>,
    last_good: Option<Stage>,
    only_expected: Option<Stage>,
    only_actual: Option<Stage>,
    unread: Vec<String>,
    view: Option<Spelled>,
}

impl From<&Stages> for SpelledMarks {
    fn from(stages: &Stages) -> Self {
        let Stages { first_bad, difference, last_good, only_expected, only_actual, unread } =
            stages.clone();
        let view = difference.map(|found| {
            let (tick, state) = (found.tick, Some((found.tick, Some(found))));
            Spelled::from(&scene_divergence(tick.checked_sub(1), tick, state, Vec::new()))
        });
        Self { first_bad, last_good, only_expected, only_actual, unread, view }
    }
}

/// `"solve"`, or `"substep" (2 of 4)`.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.name)?;
        if self.passes > 1 { write!(f, " ({} of {})", self.pass, self.passes) } else { Ok(()) }
    }
}

impl SpelledMarks {
    /// The text of `state`, which is the difference at the tick's end, led by the view's instead.
    pub fn lines(&self, state: &Spelled) -> Vec<String> {
        let mut shown = self.view.as_ref().unwrap_or(state).clone();
        (shown.marks, shown.growth) = (None, state.growth.clone());
        if shown.clues.is_empty() {
            shown.clues.clone_from(&state.clues);
        }
        let end = state.first.change.field.as_deref().map(|field| (field, state.field_count));
        self.amend(shown.lines(), state.tick, end)
    }

    /// Adds the stages to `lines`, which tell of the view's difference if there is one, and else
    /// of the state's. `end` is the state's first field that differs, and how many do.
    pub fn amend(
        &self,
        mut lines: Vec<String>,
        tick: u64,
        end: Option<(&str, usize)>,
    ) -> Vec<String> {
        let mut notes = Vec::new();
        if let (Some(bad), Some(gist)) = (&self.first_bad, lines.first_mut()) {
            let when = first_difference("tick", tick..=tick);
            *gist = gist.replacen(&when, &format!("{when}, after {bad}"), 1);
        }
        notes.extend(match (&self.first_bad, &self.last_good) {
            (Some(_), Some(good)) => Some(format!("the runs still agree after {good}")),
            (Some(_), None) => Some("none agrees before it".into()),
            (None, Some(good)) => {
                let is_all = self.only_expected.is_none() && self.only_actual.is_none();
                Some(match is_all && self.unread.is_empty() {
                    true => format!("all agree, so the difference comes after the last, {good}"),
                    false => format!("all that were compared agree, and the last is {good}"),
                })
            }
            (None, None) => None,
        });
        for (side, lone) in [("expected", &self.only_expected), ("actual", &self.only_actual)] {
            notes.extend(lone.iter().map(|stage| format!("only the {side} run comes to {stage}")));
        }
        let unread = self.unread.iter().take(MOST_UNREAD_NAMED);
        notes.extend(unread.map(|cause| format!("not read: {cause}")));
        match (&self.first_bad, &self.view, end) {
            (Some(_), None, _) => {
                notes.push("the views are too large to keep, so the fields are the state's".into());
            }
            (_, Some(view), Some((field, ..=1)))
                if view.first.change.field.as_deref() == Some(field) => {}
            (Some(_), _, Some((field, ..=1))) => {
                notes.push(format!("the tick ends with {field} off"))
            }
            (Some(_), _, Some((field, fields))) => {
                let more = count(fields - 1, "more field");
                notes.push(format!("the tick ends with {field} and {more} off"));
            }
            _ => {}
        }
        let labels = ["marks:"].into_iter().chain(std::iter::repeat(""));
        let place = lines.iter().position(|line| line.starts_with("then:")).unwrap_or(lines.len());
        lines.splice(place..place, labels.zip(notes).map(|(label, it)| format!("{label:6} {it}")));
        lines
    }
}
