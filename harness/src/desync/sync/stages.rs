//! Adds the stage to a finding, by making its check and the plain run once more.

use super::baseline::Baseline;
use super::trial::Trial;
use super::{Bug, Check, Finding, SyncTest};
use crate::golden::Observable;
use crate::state::diff::Options;
use crate::state::digest::hash;
use crate::state::marks::spelled::SpelledMarks;
use crate::state::marks::{Marks, compare_marks};

/// A race, or the order of a small map, may take a few runs to show again.
pub const ATTEMPTS: usize = 8;

/// The hash of a state, and the marks of the step that led to it.
pub type Heard = (u64, Marks);

/// The plain run's step to `tick`. Where `check` found that the game does not repeat, any run will
/// do that is right until then.
pub fn plain<S: Observable>(
    test: &mut SyncTest<S>,
    baseline: &mut Baseline,
    check: Check,
    tick: u64,
) -> Option<Heard> {
    let right = baseline.hashes(tick).ok()?.state;
    // The hook may have left the job system with another count of threads than the plain run had.
    let counts = test.thread_counts.iter().copied().filter(|&count| count > 0).map(Some);
    let counts = counts.filter(|_| test.threads.is_some()).collect::<Vec<_>>();
    [None].into_iter().chain(counts).chain([None; ATTEMPTS - 1]).find_map(|count| {
        let (mut trial, mut last) = (Trial::new(&test.game, baseline), None);
        trial.watch.tick = Some(tick);
        let run = trial.run(|trial| {
            let mut state = trial.watched(0, &test.game.start);
            for next in 1..=tick {
                trial.expect(&state, next - 1, Bug::Unrepeatable)?;
                let input = trial.input(next)?;
                trial.watched(next, || match count.zip(test.threads.as_mut()) {
                    Some((count, hook)) => hook(count, &mut state, &input),
                    None => state.advance(&input),
                });
            }
            last = hash(&state.view()).ok().filter(|&it| it == right || check == Check::Repeat);
            Ok(())
        });
        run.ok().and(last.zip(trial.watch.unchecked))
    })
}

/// `control` gives the marks of one more plain run.
pub fn add(
    finding: &mut Finding,
    expected: Marks,
    mut actual: Marks,
    control: &mut dyn FnMut() -> Marks,
) {
    let mut first = Some(expected);
    let expected = &mut || first.take().unwrap_or_else(&mut *control);
    let actual = &mut || std::mem::take(&mut actual);
    let Some(stages) = compare_marks(finding.tick, expected, actual, &Options::default()) else {
        return;
    };
    let details = stages.difference.as_ref().map(|difference| format!("{difference:.4}"));
    let lines = details.as_ref().unwrap_or(&finding.details).lines().map(String::from).collect();
    let end = finding.field.as_deref().map(|field| (field, 1));
    finding.details = SpelledMarks::from(&stages).amend(lines, finding.tick, end).join("\n");
    finding.stage = stages.first_bad.map(|stage| stage.name);
}
