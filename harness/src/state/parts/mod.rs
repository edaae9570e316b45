//! A state's top-level parts, and which of them differ between two runs.

mod split;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use split::split;

use super::words::count;

/// The one part of a state that has no named ones, such as a long list.
pub const WHOLE: &str = "state";
const MOST_NAMED: usize = 6;

/// Takes a part's name and its hash. The hashes of one name add up.
pub type Each<'a> = &'a mut dyn FnMut(&str, u64);

/// How the top-level parts of a state, such as the fields of its struct, compare with its vector's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Parts {
    /// Those that differ, each with the first checkpoint by which it does.
    pub changed: BTreeMap<String, u64>,
    /// Those that only the run has.
    pub added: Vec<String>,
    /// Those that only the vector has.
    pub removed: Vec<String>,
    /// Those that agree at every tick up to `last_tick`.
    pub unchanged: Vec<String>,
    /// How far they were compared.
    pub last_tick: u64,
    /// Whether the vector lacks the fields of some, since the state is large.
    pub is_excerpt: bool,
}

impl Parts {
    /// The names of those that are not the same by `tick`.
    pub(crate) fn culprits(&self, tick: u64) -> Option<String> {
        let changed = self.changed.iter().filter(|part| *part.1 <= tick).map(|part| part.0);
        listed(changed.chain(&self.added).chain(&self.removed).cloned())
    }

    /// For a state of several.
    pub(crate) fn line(&self) -> Option<String> {
        let Self { changed, added, removed, unchanged, last_tick, .. } = self;
        let mut changed = Vec::from_iter(changed);
        changed.sort_by_key(|part| part.1);
        let clause = |names: &[String], one, many, rest: &str| {
            let verb = if names.len() == 1 { one } else { many };
            listed(names.iter().cloned()).map(|names| format!("{names} {verb} {rest}"))
        };
        let changes = changed.chunk_by(|a, b| a.1 == b.1).take(MOST_NAMED).map(|alike| {
            let names: Vec<_> = alike.iter().map(|part| part.0.clone()).collect();
            clause(&names, "differs", "differ", &format!("by tick {}", alike[0].1))
        });
        let later = changed.chunk_by(|a, b| a.1 == b.1).skip(MOST_NAMED).flatten().count();
        let clauses = changes.chain([
            (later > 0).then(|| format!("{} later", count(later, "more part"))),
            clause(added, "is", "are", "new"),
            clause(removed, "is", "are", "gone"),
            clause(unchanged, "is", "are", &format!("the same up to tick {last_tick}")),
        ]);
        let are_several = changed.len() + added.len() + removed.len() + unchanged.len() > 1;
        are_several.then(|| format!("parts: {}", clauses.flatten().collect::<Vec<_>>().join("; ")))
    }
}

fn listed(mut names: impl Iterator<Item = String>) -> Option<String> {
    let first = names.by_ref().take(MOST_NAMED).reduce(|list, name| format!("{list}, {name}"))?;
    Some(match names.count() {
        0 => first,
        more => format!("{first} and {more} more"),
    })
}
