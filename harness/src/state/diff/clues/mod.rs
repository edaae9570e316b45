//! What the values at a difference suggest about its cause.
//!
//! A wrong hint costs its reader an hour, so each rule leaves out what an ordinary desync also looks
//! like. `tests/diff/ordinary.rs` measures how often they fire on those.

mod numbers;
pub(super) mod order;
mod swaps;

use std::collections::{HashMap, HashSet};
use std::fmt;

use samebits_vectors::Value;
use serde::{Deserialize, Serialize};

use super::FieldDifference;
use crate::state::cause::Cause;

/// How many changed fields are looked at. Among millions, anything turns up by chance.
const LOOKED_AT: usize = 1000;

/// How rarely chance gives a clue. It counts if one changed field in so many gives it.
#[derive(Clone, Copy)]
enum Strength {
    Faint = 2,
    Weak = 6,
    Strong = LOOKED_AT as isize,
}

/// A hint at the cause of a difference, from its values alone. It proves nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Clue {
    /// The [name](crate::causes::Cause::name) of the cause that it suggests.
    pub cause: String,
    /// The path of the field or sequence that shows it.
    pub field: String,
    /// What was seen, as a sentence.
    pub text: String,
}

/// A clue that `field` gives.
pub fn clue(cause: Cause, field: &str, text: String) -> Clue {
    Clue { cause: cause.name().into(), field: field.into(), text }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "perhaps {}: {}", self.cause, self.text)
    }
}

/// The first clue to each cause, among the changed fields and those that sequences gave.
pub(super) fn gather(changed: &[FieldDifference], of_order: Vec<Clue>) -> Vec<Clue> {
    let pairs = changed.iter().take(LOOKED_AT).filter_map(|field| {
        Some((field.path.as_str(), [field.expected.as_ref()?, field.actual.as_ref()?]))
    });
    let pairs: Vec<_> = pairs.collect();
    let of_numbers = pairs.iter().filter_map(|&(path, values)| numbers::read(path, values));
    // Only an integer gives a weak one, however many floats it has put off.
    let integers = pairs.iter().filter(|(_, [value, _])| matches!(value, Value::Integer(_)));
    let mut clues = convincing(of_numbers.collect(), integers.count());
    // A swap is two fields.
    clues.extend(convincing(swaps::find(&pairs), pairs.len().min(swaps::LOOKED_AT) / 2));
    clues.extend(of_order);
    let mut causes = HashSet::new();
    clues.retain(|clue| causes.insert(clue.cause.clone()));
    clues
}

/// Those that chance would not give among so many fields.
fn convincing(found: Vec<(Clue, Strength)>, fields: usize) -> Vec<Clue> {
    let mut counts = HashMap::<_, usize>::new();
    found.iter().for_each(|(clue, _)| *counts.entry(clue.cause.clone()).or_default() += 1);
    let kept =
        found.into_iter().filter(|(clue, how)| counts[&clue.cause] * *how as usize >= fields);
    kept.map(|(clue, _)| clue).collect()
}
