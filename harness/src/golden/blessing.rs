//! The rules for writing a vector, which the command and the assertion share.

use std::env;
use std::path::Path;

use samebits_vectors::{Tier, Vector};

use super::suite::reference_backend;
use super::{Progress, Suite, fitness, store};
use crate::state::Divergence;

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
    Replaced,
    /// Left alone, since it has other results.
    Differs,
    /// Left alone, since it cannot be read, for this reason.
    Damaged(String),
}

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
    // An old vector may spell the same results in another way, so it is verified.
    let rewritten = |old: &Vector| {
        let tier = old.states.last()?.tier;
        match suite.verify(backend, tier, old, &mut |_, _| {}).ok()?.divergence {
            None => Some(Blessed::Extended),
            Some(Divergence::Names { .. }) => Some(Blessed::Renamed),
            Some(_) => None,
        }
    };
    let blessed = match old {
        Ok(None) => Blessed::Created,
        Ok(Some(old)) if old == new => return Ok(Blessed::Unchanged),
        Ok(Some(old)) if only_adds(&old, &new) => Blessed::Extended,
        old => match old.ok().flatten().as_ref().and_then(rewritten) {
            Some(blessed) => blessed,
            None if force => Blessed::Replaced,
            None => return Ok(Blessed::Differs),
        },
    };
    store::write_vector(&path, &new).map(|()| blessed)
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
