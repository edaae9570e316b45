//! Where a run first differs from what it is held to, whatever its frames came from.

use samebits_vectors::Value;

use super::diff::{Clue, Difference, FieldDifference, Spread};
use super::marks::Stages;
use super::parts::Parts;
use super::words::count;

/// How a run differs from its vector.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Divergence {
    /// A simulation's state differs at some tick after `last_good_tick`, and no later than `tick`.
    /// A replay beside the soft backend narrows that to one tick; without one, these are checkpoints.
    #[non_exhaustive]
    Scene {
        /// The last tick known to agree, unless the starting state differs already.
        last_good_tick: Option<u64>,
        /// The first tick known to differ.
        tick: u64,
        /// `tick` after a replay. Otherwise the first tick at which the vector holds a state and that
        /// state differs, unless the difference healed or lies in a part that the vector only has hashes of.
        state_tick: Option<u64>,
        /// What differs at `state_tick`.
        fields: Vec<FieldDifference>,
        /// What the values of those suggest about the cause.
        clues: Vec<Clue>,
        /// How the difference grows from `tick` on. Empty without a replay.
        growth: Vec<Spread>,
        /// Where in `tick` the runs part, if a replay came to [marks](samebits::mark).
        stages: Option<Box<Stages>>,
        /// Which top-level parts of the state differ, where no replay has found the field.
        parts: Option<Box<Parts>>,
    },
    /// These functions gave other results. Never empty.
    Functions(Vec<FunctionDifference>),
    /// Every value is as it was, but some field or variant has another name.
    #[non_exhaustive]
    Names {
        /// The old and the new name of those that the vector's states show.
        renamed: Vec<(String, String)>,
    },
}

/// The first digest of one function that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionDifference {
    /// The name in the vector.
    pub function: String,
    /// How many calls are known to agree.
    pub good_calls: u64,
    /// How many calls the digest covers.
    pub calls: u64,
    /// The digest in the vector.
    pub expected: u64,
    /// The digest of the run.
    pub actual: u64,
    /// The first call whose results are not the soft backend's, if a replay found one.
    pub call: Option<Call>,
}

/// A call that gave a wrong result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// How many calls of this digest came before it.
    pub index: u64,
    /// What the function was given.
    pub arguments: Vec<Value>,
    /// The soft backend's results.
    pub expected: Vec<Value>,
    /// The run's results.
    pub actual: Vec<Value>,
}

/// The divergence of a simulation that agreed at `last_good_tick`, and did not at `tick`.
///
/// `state` is the tick of a state that differs, with how it does. That is `None` if only the order
/// or the types of its fields are at fault.
pub fn scene_divergence(
    last_good_tick: Option<u64>,
    tick: u64,
    state: Option<(u64, Option<Difference>)>,
    growth: Vec<Spread>,
) -> Divergence {
    let (state_tick, difference) = state.unzip();
    let found = difference.flatten().map(|it| (it.clues.clone(), fields(it)));
    let (clues, fields) = found.unwrap_or_default();
    let (stages, parts) = (None, None);
    Divergence::Scene { last_good_tick, tick, state_tick, fields, clues, growth, stages, parts }
}

/// All that differs as one list, led by what differs first.
fn fields(found: Difference) -> Vec<FieldDifference> {
    let field = |path, expected, actual| FieldDifference { path, expected, actual };
    let mut fields = found.changed;
    let missing = found.missing.into_iter().flat_map(|entity| entity.fields);
    fields.extend(missing.map(|(path, value)| field(path, Some(value), None)));
    let added = found.added.into_iter().flat_map(|entity| entity.fields);
    fields.extend(added.map(|(path, value)| field(path, None, Some(value))));
    fields.extend(found.reordered.into_iter().map(|sequence| {
        let expected = Value::Word(count(sequence.elements, "element"));
        let actual = Value::Word(format!("another order, with {} moved", sequence.moved));
        field(sequence.path, Some(expected), Some(actual))
    }));
    let (mut first, others): (Vec<_>, Vec<_>) =
        fields.into_iter().partition(|field| super::diff::path::holds(&found.field, &field.path));
    first.extend(others);
    first
}

/// A simulation's `divergence`, with what the marks of its tick showed.
pub fn with_stages(mut divergence: Divergence, found: Option<Stages>) -> Divergence {
    if let Divergence::Scene { stages, .. } = &mut divergence {
        *stages = found.map(Box::new);
    }
    divergence
}

/// A simulation's `divergence`, with how its top-level parts compare.
pub fn with_parts(mut divergence: Divergence, found: Option<Parts>) -> Divergence {
    if let Divergence::Scene { parts, .. } = &mut divergence {
        *parts = found.map(Box::new);
    }
    divergence
}
