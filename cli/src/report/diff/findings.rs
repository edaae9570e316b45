//! What a comparison found, in the words that every form of the report shares.

use samebits_harness::__private::{foreign_text, spread_of_nothing, suggests_a_set};
use samebits_harness::diff::{Comparison, Coverage, Difference};
use samebits_harness::{FieldDifference, Spread, Value};
use serde::Serialize;

use super::notes;
use crate::dumps::account::Account;
use crate::dumps::inputs::Inputs;
use crate::dumps::pairing::Seen;
use crate::dumps::{Kind, Summary, number};
use crate::error::Error;
use crate::output::count;
use crate::report::Status;

/// What the two runs are called, in their order.
pub const SIDES: [&str; 2] = ["expected", "actual"];

pub struct Findings {
    pub runs: [Summary; 2],
    pub comparison: Comparison,
    pub accounts: [Account; 2],
    pub seen: Seen,
    /// What ended the comparison after it had found a difference.
    pub damage: Option<Error>,
    pub inputs: Inputs,
    pub ignored: Vec<String>,
    /// Whether a tick that only one run has is no failure.
    pub excuses_gaps: bool,
    /// Whether nothing says how wide the floats are.
    pub guesses_widths: bool,
}

/// What kind of thing went wrong first.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    Fields,
    Order,
    StartsLate,
    SkipsTicks,
    EndsEarly,
}

/// The first tick that only one run has.
pub struct Gap {
    pub tick: u64,
    pub trouble: Trouble,
    /// The run that lacks it.
    pub side: usize,
}

impl Findings {
    pub fn status(&self) -> Status {
        let agree = self.comparison.difference.is_none() && self.gap().is_none();
        if agree { Status::Identical } else { Status::Diverged }
    }

    fn coverages(&self) -> [&Coverage; 2] {
        [&self.comparison.expected, &self.comparison.actual]
    }

    pub fn gap(&self) -> Option<Gap> {
        let gaps = self.coverages().into_iter().enumerate().filter_map(|(side, run)| {
            let trouble = match run.first_missing_tick {
                tick if tick < run.first_tick => Trouble::StartsLate,
                tick if tick > run.last_tick => Trouble::EndsEarly,
                _ => Trouble::SkipsTicks,
            };
            Some(Gap { tick: run.first_missing_tick?, trouble, side })
        });
        gaps.min_by_key(|gap| gap.tick).filter(|_| !self.excuses_gaps)
    }

    pub fn verdict(&self) -> String {
        let Comparison { compared, differing, .. } = self.comparison;
        let ticks = count(compared, "tick");
        match (&self.comparison.difference, self.gap()) {
            (Some(Difference { tick, .. }), _) => {
                let cause =
                    self.cause().map(|cause| format!("; cause: {cause}")).unwrap_or_default();
                format!("diverged at tick {tick}: different in {differing} of {ticks}{cause}")
            }
            (None, Some(Gap { trouble, side, .. })) => {
                let what = match trouble {
                    Trouble::StartsLate => "starts late",
                    Trouble::EndsEarly => "ends early",
                    _ => "skips ticks",
                };
                format!(
                    "{} {what}: no difference in the {ticks} that both have",
                    self.runs[side].file
                )
            }
            (None, None) => format!("identical: {ticks} compared"),
        }
    }

    /// Whether advice on serde would be out of place.
    pub fn is_foreign(&self) -> bool {
        self.runs.iter().all(|run| matches!(run.format, Kind::Text | Kind::Table))
    }

    /// The first difference, with so many of each kind.
    pub fn difference(&self, limit: u16) -> Option<String> {
        let (difference, limit) = (self.comparison.difference.as_ref()?, limit.into());
        Some(if self.is_foreign() {
            foreign_text(difference, limit)
        } else {
            format!("{difference:.limit$}")
        })
    }

    /// A few rows of the spread, from its first tick until it has healed or the runs end.
    pub fn milestones(&self, most: usize) -> Vec<Spread> {
        let (mut growth, healed) = (self.comparison.growth.clone(), self.comparison.healed_tick);
        if let Some(tick) = healed {
            growth.retain(|at| at.tick < tick);
            growth.push(spread_of_nothing(tick));
        }
        let rows = growth.len().min(most);
        if rows < 2 {
            return Vec::new();
        }
        (0..rows).map(|row| growth[row * (growth.len() - 1) / (rows - 1)]).collect()
    }

    /// Sentences on what was not compared, and on where to look next.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if let Some(difference) = &self.comparison.difference {
            remarks.extend(self.on_difference(difference));
        }
        match &self.damage {
            Some(damage) => {
                let cause = damage.message.lines().next().unwrap_or_default();
                remarks.push(format!("the comparison ended at an error: {cause}"));
            }
            None => remarks.extend((0..2).flat_map(|side| self.on_coverage(side))),
        }
        remarks.extend(self.on_dumps());
        if self.comparison.last_good_tick.is_some()
            && self.comparison.difference.is_none()
            && self.gap().is_some()
        {
            remarks.push("--common passes runs that agree in the ticks that both have".into());
        }
        if !self.ignored.is_empty() {
            remarks.push(format!("ignored: {}", self.ignored.join(", ")));
        }
        remarks.extend(self.on_inputs());
        let is_unexplained = self.comparison.difference.is_some() && self.cause().is_none();
        if self.runs.iter().all(|run| run.format != Kind::Text) {
            remarks.extend(notes::remarks(&self.runs, is_unexplained));
        }
        remarks
    }

    fn on_coverage(&self, side: usize) -> Vec<String> {
        let (own, other) = (self.coverages()[side], self.coverages()[1 - side]);
        let (file, other_file) = (&self.runs[side].file, &self.runs[1 - side].file);
        let mut remarks = Vec::new();
        if let Some((own, other)) = own.first_tick.zip(other.first_tick).filter(|(a, b)| a > b) {
            remarks
                .push(format!("{file} starts late, at tick {own}; {other_file} starts at {other}"));
        }
        if let Some(first) = own.first_skipped_tick {
            let skipped = count(own.skipped, "tick");
            remarks.push(format!("{file} skips {skipped} of {other_file}, the first at {first}"));
        }
        if let Some((own, other)) = own.last_tick.zip(other.last_tick).filter(|(a, b)| a < b) {
            remarks.push(format!(
                "{file} ends early, after tick {own}; {other_file} goes on to {other}"
            ));
        }
        if self.runs[side].cut_off {
            remarks.push(format!("{file} is cut off: its writer crashed, or is still running"));
        }
        remarks
    }

    fn on_difference(&self, difference: &Difference) -> Vec<String> {
        let is_json =
            self.runs.iter().any(|run| matches!(run.format, Kind::JsonLines | Kind::Json));
        let is_f32 = |field: &FieldDifference| matches!(field.expected, Some(Value::F32(_)));
        let agrees_as_f32 = |field: &FieldDifference| match (&field.expected, &field.actual) {
            (Some(a @ Value::F64(_)), Some(b @ Value::F64(_))) => {
                number::as_f32(a).is_some_and(|a| Some(a) == number::as_f32(b))
            }
            _ => false,
        };
        // An f32's long spelling against its short one is millions of a double's ulps away.
        let is_respelled = difference.changed.iter().all(agrees_as_f32)
            && difference.spread().ulps.is_some_and(|ulps| ulps > 1 << 16);
        let remarks = [
            (
                self.comparison.last_good_tick.is_none() && difference.tick > 0,
                "they differ at the first tick that was compared, so the cause may lie earlier",
            ),
            (
                is_json && suggests_a_set(difference),
                "in JSON, sort such an array before writing it, or write it as an object",
            ),
            (
                self.guesses_widths
                    && !self.accounts[0].has_widths()
                    && difference.changed.iter().any(is_f32),
                "numbers that are spelled as f32s are shown as f32s; --f32 reads all as such",
            ),
            (
                self.guesses_widths && is_respelled,
                "these numbers round to the same f32s; if they are f32s, pass --f32",
            ),
        ];
        let healed = self.comparison.healed_tick;
        let healed = healed.map(|tick| format!("they agree again from tick {tick} to the end"));
        let remarks = remarks.into_iter().filter(|row| row.0).map(|row| row.1.to_owned());
        healed.into_iter().chain(remarks).collect()
    }
}
