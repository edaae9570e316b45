//! What a vector holds of a state: all of a small one, and the small parts of a large one.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use samebits_vectors::__private::{Field, Part, State};
use samebits_vectors::{Tier, Value};

use crate::state::diff::path::{holds, segments};
use crate::state::{Edition, Frame};

/// About how much text a whole state may take. A vector has three.
const STATE_BYTES: usize = 32 << 10;
/// The same for each part of a larger state, and for all of those.
const PART_BYTES: usize = 2 << 10;
const EXCERPT_BYTES: usize = 8 << 10;

/// The leaves in a row that are of one top-level part.
fn runs(frame: &Frame) -> Vec<(&str, Range<usize>)> {
    let mut runs = Vec::<(&str, Range<usize>)>::new();
    for (leaf, (path, _)) in frame.fields().enumerate() {
        match runs.last_mut() {
            Some((part, leaves)) if holds(part, path) => leaves.end += 1,
            _ => runs.push((segments(path).next().unwrap_or(path), leaf..leaf + 1)),
        }
    }
    runs
}

fn fields(frame: &Frame, leaves: Range<usize>) -> impl Iterator<Item = (String, Value)> {
    leaves.map(|leaf| (frame.paths.get(leaf).into(), frame.values[leaf].clone()))
}

/// More than they take, since a line states the start of its paths once. It stops past any limit.
fn bytes(frame: &Frame, leaves: Range<usize>) -> usize {
    let value = |value: &Value| if let Value::Word(word) = value { word.len() + 2 } else { 16 };
    leaves.take(STATE_BYTES).map(|it| frame.paths.get(it).len() + value(&frame.values[it])).sum()
}

pub fn state(tier: Tier, frame: &Frame, parts: Vec<Part>, edition: Edition) -> State {
    let all = 0..frame.values.len();
    let is_excerpt = edition != Edition::First && bytes(frame, all.clone()) > STATE_BYTES;
    let held = if is_excerpt { small_parts(frame) } else { Vec::from([all]) };
    let fields = held.into_iter().flat_map(|leaves| fields(frame, leaves));
    let fields = fields.map(|(path, value)| Field { path, value }).collect();
    State { tier, tick: frame.tick(), is_excerpt, fields, parts }
}

fn small_parts(frame: &Frame) -> Vec<Range<usize>> {
    let (runs, mut sizes) = (runs(frame), HashMap::<&str, usize>::new());
    runs.iter().for_each(|run| *sizes.entry(run.0).or_default() += bytes(frame, run.1.clone()));
    let (mut room, mut small) = (EXCERPT_BYTES, HashSet::new());
    for (part, _) in &runs {
        if let Some(size) = sizes.remove(part).filter(|&size| size <= PART_BYTES.min(room)) {
            room -= size;
            small.insert(*part);
        }
    }
    runs.into_iter().filter(|run| small.contains(run.0)).map(|run| run.1).collect()
}

/// A state of a vector, and as much of a run's `frame`.
pub fn side_by_side(state: &State, frame: Frame) -> [Frame; 2] {
    let stored = state.fields.iter().map(|field| (field.path.clone(), field.value.clone()));
    let stored = Frame::from_fields(state.tick, stored);
    if !state.is_excerpt {
        return [stored, frame];
    }
    let held: HashSet<_> = runs(&stored).into_iter().map(|run| run.0).collect();
    let runs = runs(&frame).into_iter().filter(|run| held.contains(run.0));
    let excerpt = Frame::from_fields(state.tick, runs.flat_map(|run| fields(&frame, run.1)));
    [stored, excerpt]
}
