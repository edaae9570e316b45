//! What a vector holds of a state: all of a small one, and the small parts of a large one.

use std::collections::{HashMap, HashSet};

use samebits_vectors::__private::{Field, Part, State};
use samebits_vectors::{Tier, Value};

use crate::state::diff::path::segments;
use crate::state::{Edition, Frame};

/// About how much text a whole state may take. A vector has three.
const STATE_BYTES: usize = 32 << 10;
/// The same for each part of a larger state, and for all of those.
const PART_BYTES: usize = 2 << 10;
const EXCERPT_BYTES: usize = 8 << 10;

fn part(path: &str) -> &str {
    segments(path).next().unwrap_or(path)
}

/// More than a field takes, since a line states the start of its paths once.
fn bytes((path, value): (&str, &Value)) -> usize {
    path.len() + if let Value::Word(word) = value { word.len() + 2 } else { 16 }
}

pub fn state(tier: Tier, frame: &Frame, parts: Vec<Part>, edition: Edition) -> State {
    let is_excerpt =
        edition != Edition::First && frame.fields().map(bytes).sum::<usize>() > STATE_BYTES;
    let small = is_excerpt.then(|| small_parts(frame));
    let fields = (frame.fields())
        .filter(|(path, _)| small.as_ref().is_none_or(|small| small.contains(part(path))))
        .map(|(path, value)| Field { path: path.into(), value: value.clone() });
    State { tier, tick: frame.tick(), is_excerpt, fields: fields.collect(), parts }
}

fn small_parts(frame: &Frame) -> HashSet<&str> {
    let mut sizes = HashMap::<&str, usize>::new();
    frame.fields().for_each(|field| *sizes.entry(part(field.0)).or_default() += bytes(field));
    let mut room = EXCERPT_BYTES;
    let fits = |name: &&str| {
        let size = sizes.remove::<str>(name).filter(|&size| size <= PART_BYTES.min(room));
        size.inspect(|size| room -= size).is_some()
    };
    frame.fields().map(|(path, _)| part(path)).filter(fits).collect()
}

/// A state of a vector, and as much of a run's `frame`.
pub fn side_by_side(state: &State, frame: Frame) -> [Frame; 2] {
    let stored = state.fields.iter().map(|field| (field.path.clone(), field.value.clone()));
    let stored = Frame::from_fields(state.tick, stored);
    if !state.is_excerpt {
        return [stored, frame];
    }
    let held: HashSet<_> = state.fields.iter().map(|field| part(&field.path)).collect();
    let fields = frame.fields().filter(|(path, _)| held.contains(part(path)));
    [
        stored,
        Frame::from_fields(state.tick, fields.map(|(path, value)| (path.into(), value.clone()))),
    ]
}
