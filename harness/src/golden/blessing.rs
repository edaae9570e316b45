//! The rules for writing a vector, which the command and the assertion share.

use std::env;
use std::path::Path;

use samebits_vectors::{Tier, Vector};

use super::suite::reference_backend;
use super::{Progress, Suite, fitness, ledger, store};
use crate::backend::Backend;
use crate::state::Divergence;
use crate::state::digest::but_for_names;
use crate::state::divergence::{scene_divergence, with_parts};
use crate::state::parts::Parts;

/// What became of a vector's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blessed {
    /// There was none.
    Created,
    /// It has these results already.
    Unchanged,
    /// It only gained lines, or a later version of the format.
    Extended,
    /// It has these results under other names.
    Renamed,
    /// It had other results, or was damaged.
    Replaced(Changes),
    /// Left alone, since it has other results.
    Differs(Changes),
    /// Left alone, since it cannot be read, for this reason.
    Damaged(String),
}

/// How a new vector differs from the old one, or else why the two cannot be compared.
pub type Changes = Result<Divergence, String>;

/// CI should check vectors, and not write them.
pub fn is_under_ci() -> bool {
    env::var("CI").is_ok_and(|ci| ci == "1" || ci.eq_ignore_ascii_case("true"))
}

/// Writes the vector of the suite's reference backend into `folder`. Only `force` changes a result.
pub fn bless(
    suite: &Suite,
    folder: &Path,
    force: bool,
    progress: Progress,
) -> Result<Blessed, String> {
    let path = folder.join(samebits_vectors::file_name(suite.name()));
    let old = store::read_vector(&path, Tier::Long);
    if let (Err(cause), false) = (&old, force) {
        return Ok(Blessed::Damaged(cause.clone()));
    }
    let backend = reference_backend(suite);
    let named = |cause: &dyn std::fmt::Display| format!("{}: {cause}", suite.name());
    let new = suite.record(backend, Tier::Long, progress).map_err(|error| named(&error))?;
    if let Some(objection) = fitness::objection(suite, backend, &new).map_err(|it| named(&it))? {
        return Err(named(&objection));
    }
    let other =
        |changes| if force { Blessed::Replaced(changes) } else { Blessed::Differs(changes) };
    let blessed = match old {
        Ok(None) => Blessed::Created,
        Ok(Some(old)) if old == new => return Ok(Blessed::Unchanged),
        Ok(Some(old)) if only_adds(&old, &new) => Blessed::Extended,
        Ok(Some(old)) => match changes(suite, backend, &old, &new) {
            None => Blessed::Extended,
            Some(Ok(Divergence::Names { .. })) => Blessed::Renamed,
            Some(changes) => other(changes),
        },
        Err(_) => other(Err("the old file was damaged".into())),
    };
    if !matches!(blessed, Blessed::Differs(_)) {
        store::write_vector(&path, &new)?;
    }
    Ok(blessed)
}

/// An old vector may spell the same results in another way, so it is verified.
fn changes(suite: &Suite, backend: Backend, old: &Vector, new: &Vector) -> Option<Changes> {
    let tier = old.states.last().map_or(Tier::Long, |state| state.tier);
    let parts = ledger::compare(old, ledger::parts_of(new));
    Some(match suite.verify(backend, tier, old, &mut |_, _| {}) {
        Ok(outcome) => Ok(with_parts(outcome.divergence?, parts)),
        Err(error) => parting(old, new, parts).ok_or_else(|| error.to_string()),
    })
}

/// By their checkpoints alone, for vectors whose tiers have other lengths.
fn parting(old: &Vector, new: &Vector, parts: Option<Parts>) -> Option<Divergence> {
    let mut last_good = None;
    for &ours in old.checkpoints.iter().filter(|_| old.version() == new.version()) {
        match new.checkpoints.iter().find(|it| it.tick == ours.tick) {
            Some(&theirs) if but_for_names(theirs) != but_for_names(ours) => {
                // No states were compared, so nothing shows that it healed.
                let parts = Parts { is_excerpt: true, ..parts.unwrap_or_default() };
                let found = scene_divergence(last_good, ours.tick, None, Vec::new());
                return Some(with_parts(found, Some(parts)));
            }
            Some(_) => last_good = Some(ours.tick),
            None => {}
        }
    }
    None
}

fn only_adds(old: &Vector, new: &Vector) -> bool {
    fn kept<T: PartialEq>(old: &[T], new: &[T]) -> bool {
        old.iter().all(|record| new.contains(record))
    }
    old.suite == new.suite
        && kept(&old.checkpoints, &new.checkpoints)
        && kept(&old.states, &new.states)
        && kept(&old.digests, &new.digests)
}

#[test]
fn a_new_function_only_adds_and_a_changed_one_does_not() {
    let functions = crate::suites().into_iter().find(|suite| suite.name() == "functions-f32");
    let new = functions.unwrap().record(crate::Backend::Soft, Tier::Quick, &mut |_, _| {}).unwrap();
    let mut old = new.clone();
    old.digests.remove(3);
    assert!(only_adds(&old, &new) && !only_adds(&new, &old));
    old.digests[0].hash ^= 1;
    assert!(!only_adds(&old, &new));
}
