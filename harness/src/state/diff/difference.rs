//! How two states differ, and the words for it.

use std::fmt;

use samebits_vectors::Value;
use serde::{Deserialize, Serialize};

use super::clues::{Clue, order};
use super::places::Place;
use super::subtrees::{Subtree, are_telling, subtrees};
use crate::state::words::{Change, clipped, count, first_difference};

/// How many of each kind of difference [`Difference`]'s `Display` lists.
const LISTED: usize = 8;

/// How two states of one tick differ. At least one of its lists has an entry.
///
/// It displays as several lines, with at most 8 entries of each list; `{:.20}` gives 20.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The tick of the expected state.
    pub tick: u64,
    /// The path of the first field, entity or sequence that differs.
    pub field: String,
    /// The fields whose values differ, by their paths in the expected state.
    pub changed: Vec<FieldDifference>,
    /// What only the expected state has.
    pub missing: Vec<Entity>,
    /// What only the actual state has.
    pub added: Vec<Entity>,
    /// The sequences whose elements are in another order.
    pub reordered: Vec<Reordering>,
    /// What the values suggest about the cause. Mostly there is nothing.
    pub clues: Vec<Clue>,
    /// Those of the first things that differ, in their order.
    pub(super) places: Vec<Place>,
    /// Only if `changed` is abridged.
    pub(super) whole: Option<Box<Whole>>,
}

/// What all the changed fields come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Whole {
    pub spread: Spread,
    pub subtrees: Vec<Subtree>,
}

/// How far two runs are apart at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spread {
    /// Steps taken.
    pub tick: u64,
    /// How many fields differ.
    pub fields: usize,
    /// The greatest distance between two floats that differ, if there are any.
    pub ulps: Option<u64>,
}

/// A field that differs, or that only one side has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldDifference {
    /// Such as `bodies[17].vel.x`.
    pub path: String,
    /// The value in the vector.
    pub expected: Option<Value>,
    /// The value in the run.
    pub actual: Option<Value>,
}

/// That of a tick at which two runs agree.
pub fn spread_of_nothing(tick: u64) -> Spread {
    Spread { tick, fields: 0, ulps: None }
}

impl From<&FieldDifference> for Change {
    fn from(field: &FieldDifference) -> Self {
        Self::new(&field.path, field.expected.as_ref(), field.actual.as_ref())
    }
}

/// A part of a state that the other state lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entity {
    /// Such as `ships[3]`, in the state that has it.
    pub path: String,
    /// Its fields' whole paths, and their values.
    pub fields: Vec<(String, Value)>,
}

/// A sequence whose elements are in another order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reordering {
    /// Such as `ships[3].targets`.
    pub path: String,
    /// Its length in the expected state.
    pub elements: usize,
    /// How many elements have to move to restore the order.
    pub moved: usize,
}

impl Difference {
    /// With nothing in its lists yet.
    pub(super) fn at(tick: u64) -> Self {
        let (field, changed, missing, added, reordered, clues, places, whole) = Default::default();
        Self { tick, field, changed, missing, added, reordered, clues, places, whole }
    }

    /// Whether nothing differs but the order within sequences, as a `HashSet`'s does.
    pub fn only_order(&self) -> bool {
        self.changed.is_empty() && self.missing.is_empty() && self.added.is_empty()
    }

    /// How many fields differ, and by how much. An element that moved counts as one field.
    pub fn spread(&self) -> Spread {
        if let Some(whole) = &self.whole {
            return whole.spread;
        }
        let lone = self.missing.iter().chain(&self.added).map(|entity| entity.fields.len());
        let moved = self.reordered.iter().map(|sequence| sequence.moved);
        let fields = self.changed.len() + lone.chain(moved).sum::<usize>();
        Spread { tick: self.tick, fields, ulps: self.changed.iter().filter_map(ulps).max() }
    }
}

/// Whether the set adapter may be the fix. It would hide a sort whose ties are in another order.
pub fn suggests_a_set(difference: &Difference) -> bool {
    difference.only_order() && !difference.clues.iter().any(order::is_of_ties)
}

/// How many fields changed, listed or not.
pub fn changed_count(difference: &Difference) -> usize {
    difference.whole.as_ref().map_or(difference.changed.len(), |whole| whole.spread.fields)
}

/// Where the fields are that [`Difference::spread`] counts.
pub fn subtrees_of(difference: &Difference) -> Vec<Subtree> {
    if let Some(whole) = &difference.whole {
        return whole.subtrees.clone();
    }
    let Difference { changed, missing, added, reordered, .. } = difference;
    let lone = missing.iter().chain(added).flat_map(|entity| &entity.fields).map(|field| &field.0);
    let fields = changed.iter().map(|field| &field.path).chain(lone).map(|path| (path.as_str(), 1));
    subtrees(fields.chain(reordered.iter().map(|it| (it.path.as_str(), it.moved))))
}

fn ulps(field: &FieldDifference) -> Option<u64> {
    field.expected.as_ref()?.ulps(field.actual.as_ref()?)
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(f.precision().unwrap_or(LISTED), true))
    }
}

/// As it displays, but without the advice that is only for Rust.
pub fn foreign_text(difference: &Difference, most: usize) -> String {
    difference.text(most, false)
}

impl Difference {
    fn text(&self, most: usize, is_rust: bool) -> String {
        let when = first_difference("tick", self.tick..=self.tick);
        let mut lines = vec![format!("{when}, {}", self.field)];
        let mut list = |count: usize, kind: &str, entry: &dyn Fn(usize) -> Vec<String>| {
            lines.extend((0..count.min(most)).flat_map(entry));
            if count > most {
                lines.push(format!("  and {} more {kind}", count - most));
            }
        };
        list(self.missing.len(), "missing", &|i| entity("missing", &self.missing[i]));
        list(self.added.len(), "added", &|i| entity("added", &self.added[i]));
        list(changed_count(self), "changed", &|i| changed(&self.changed[i]));
        list(self.reordered.len(), "reordered", &|i| {
            let Reordering { path, elements, moved } = &self.reordered[i];
            vec![format!("  reordered {path}: {moved} of {elements} elements moved")]
        });
        let lengths =
            [self.missing.len(), self.added.len(), self.changed.len(), self.reordered.len()];
        if lengths.iter().any(|&length| length > most.min(LISTED)) {
            lines.extend(summary(&subtrees_of(self)));
        }
        lines.extend(self.clues.iter().map(|clue| format!("  clue: {clue}")));
        if suggests_a_set(self) && !is_rust {
            lines.push("  only the order differs".into());
        } else if suggests_a_set(self) {
            lines.push("  only the order differs. If it has no meaning, as in a set,".into());
            lines.push("  mark the field with #[serde(with = \"samebits::hash::set\")]".into());
        } else if self.only_order() {
            lines.push("  only the order differs. If it is sorted, break the ties by an id".into());
        }
        let lines: Vec<_> = lines.iter().map(|line| printable(line.trim_end())).collect();
        lines.join("\n")
    }
}

fn summary(subtrees: &[Subtree]) -> Vec<String> {
    if !are_telling(subtrees) {
        return Vec::new();
    }
    let fields = count(subtrees.iter().map(|it| it.fields).sum::<usize>(), "field");
    let rows = subtrees.iter().map(|it| format!("    {}", it.text()));
    [format!("  {fields} in all, by subtree")].into_iter().chain(rows).collect()
}

fn entity(kind: &str, Entity { path, fields }: &Entity) -> Vec<String> {
    const SHOWN: usize = 4;
    let field = |(full, value): &(String, Value)| {
        let value = clipped(&value.decimal().unwrap_or_else(|| value.to_string()), 0);
        match full.strip_prefix(path.as_str()).unwrap_or(full).trim_start_matches('.') {
            "" => value,
            name => format!("{name} = {value}"),
        }
    };
    let mut shown: Vec<_> = fields.iter().take(SHOWN).map(field).collect();
    if fields.len() > SHOWN {
        shown.push(format!("and {} more", fields.len() - SHOWN));
    }
    vec![format!("  {kind} {path}: {}", shown.join(", "))]
}

fn changed(field: &FieldDifference) -> Vec<String> {
    let values = Change::from(field).lines().map(|line| format!("  {line}"));
    [format!("  changed {}", field.path)].into_iter().chain(values).collect()
}

/// Names come from files and from other machines, and must not steer a terminal.
fn printable(line: &str) -> String {
    let escape = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    line.chars().map(escape).collect()
}
