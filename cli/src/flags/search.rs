//! Finds the flags that are to blame for a symptom, by leaving flags out and trying again.

use super::compiler::{Flag, Role};
use super::observation::{Observation, Symptom};
use super::program::Depth;
use crate::error::Result;

pub type Outcome = Result<Observation>;

/// The trials of one compiler. None is made twice.
pub struct Search<'a> {
    run: &'a dyn Fn(&[Flag], Depth) -> Outcome,
    done: Vec<(Vec<Flag>, Depth, Outcome)>,
}

impl<'a> Search<'a> {
    pub fn new(run: &'a dyn Fn(&[Flag], Depth) -> Outcome) -> Self {
        Self { run, done: Vec::new() }
    }

    pub fn trial(&mut self, flags: &[Flag], depth: Depth) -> Outcome {
        if let Some(done) = self.done.iter().find(|done| done.0 == flags && done.1 >= depth) {
            return done.2.clone();
        }
        let outcome = (self.run)(flags, depth);
        self.done.push((flags.to_vec(), depth, outcome.clone()));
        outcome
    }

    /// `None` if the flags give no program that runs.
    pub fn shows(&mut self, flags: &[Flag], symptom: Symptom) -> Option<bool> {
        let has_probe = matches!(symptom, Symptom::Cause(_) | Symptom::Narrowed);
        let depth = if has_probe { Depth::Probes } else { Depth::Whole };
        Some(self.trial(flags, depth).ok()?.symptoms.contains(&symptom))
    }

    /// Some of `flags` that show the symptom, and no longer do if any one of them is left out. They
    /// are in the command's order. `flags` itself must show it.
    pub fn guilty(&mut self, flags: &[Flag], symptom: Symptom) -> Vec<Flag> {
        let with = |kept: &[Flag]| -> Vec<Flag> {
            let is_kept = |flag: &&Flag| flag.role == Role::Fixed || kept.contains(flag);
            flags.iter().filter(is_kept).cloned().collect()
        };
        // Another symptom's search has often done most of the work.
        let shown = self.done.iter().filter(|(tried, _, outcome)| {
            outcome.as_ref().is_ok_and(|it| it.symptoms.contains(&symptom)) && *tried == with(tried)
        });
        let mut kept = suspects(shown.map(|it| &*it.0).min_by_key(|it| it.len()).unwrap_or(flags));

        // First whole roles go, the least suspect first, and then ever shorter runs of flags.
        for role in [Role::Licence, Role::Level] {
            let fewer: Vec<_> = kept.iter().filter(|flag| flag.role <= role).cloned().collect();
            if !fewer.is_empty() && self.shows(&with(&fewer), symptom) == Some(true) {
                kept = fewer;
            }
        }
        let mut run = kept.len().div_ceil(2);
        while !kept.is_empty() {
            let (before, mut end) = (kept.len(), kept.len());
            while end > 0 {
                let start = end.saturating_sub(run);
                let fewer = [&kept[..start], &kept[end..]].concat();
                if self.shows(&with(&fewer), symptom) == Some(true) {
                    kept = fewer;
                }
                end = start;
            }
            if run == 1 && kept.len() == before {
                break;
            }
            run = run.min(kept.len()).div_ceil(2);
        }
        kept.sort_by_key(|flag| flags.iter().position(|other| other == flag));
        kept
    }
}

/// The distinct flags that may be left out, the most suspect first. Of two in one role that is the
/// later, which overrides the earlier.
pub fn suspects(flags: &[Flag]) -> Vec<Flag> {
    let mut seen = std::collections::HashSet::new();
    let suspects = flags.iter().rev().filter(|flag| flag.role != Role::Fixed && seen.insert(*flag));
    let mut suspects: Vec<_> = suspects.cloned().collect();
    suspects.sort_by_key(|flag| flag.role);
    suspects
}

#[test]
fn any_three_guilty_flags_are_found_among_a_hundred_in_few_trials() {
    let roles = [Role::Licence, Role::Other, Role::Level, Role::Cosmetic];
    let flag = |i: usize| Flag { words: vec![format!("-f{i}")], role: roles[i % roles.len()] };
    let flags: Vec<_> = (0..100).map(flag).collect();
    for places in [&[][..], &[0], &[99], &[1, 2], &[3, 50, 96], &[4, 8, 12]] {
        let guilty: Vec<_> = places.iter().copied().map(flag).collect();
        let run = |flags: &[Flag], _| {
            let is_shown = guilty.iter().all(|flag| flags.contains(flag));
            let symptoms = is_shown.then_some(Symptom::Unexplained).into_iter().collect();
            Ok(Observation { symptoms, ..Observation::default() })
        };
        let mut search = Search::new(&run);
        assert_eq!(search.guilty(&flags, Symptom::Unexplained), guilty);
        assert!(search.done.len() < 40, "{} trials for {places:?}", search.done.len());
    }
}
