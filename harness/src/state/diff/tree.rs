//! A frame's fields, nested again by their paths.

use std::collections::HashMap;

use samebits_vectors::Value;
use xxhash_rust::xxh3::xxh3_64_with_seed as mix;

use super::values::is_nan;
use super::{Options, path};
use crate::state::Frame;

/// What a path has beyond this many steps counts as one, which bounds every recursion over a tree.
const DEEPEST: usize = 128;

#[derive(Default)]
pub struct Node<'f> {
    pub path: &'f str,
    /// The last step of `path`.
    pub label: &'f str,
    /// One for a leaf, unless an engine has recorded a name twice.
    pub values: Vec<&'f Value>,
    pub children: Vec<Node<'f>>,
    /// Whether the children are `[0]`, `[1]` and so on. They are then in that order.
    pub is_sequence: bool,
    /// How many values are here and below.
    pub size: usize,
    /// Of all that is here and below, whatever the order of its sequences. Hashes only suggest
    /// which elements belong together; whether states differ is decided by their values.
    pub hash: u64,
}

impl<'f> Node<'f> {
    pub fn of(frame: &'f Frame, options: &Options) -> Self {
        let fields = frame.fields().filter(|(path, _)| !options.ignores(path));
        Self::new("", "", &fields.collect::<Vec<_>>(), 0)
    }

    fn new(path: &'f str, label: &'f str, fields: &[(&'f str, &'f Value)], depth: usize) -> Self {
        let mut node = Self { path, label, size: fields.len(), ..Self::default() };
        if let [(only, value)] = *fields
            && only.len() == path.len()
        {
            return Self { values: vec![value], hash: hash_value(value, 0), ..node };
        }
        let mut groups: Vec<(&str, Vec<_>)> = Vec::new();
        let mut places = HashMap::new();
        for &(full, value) in fields {
            let rest = &full[path.len()..];
            let Some(step) = path::segments(rest).next() else {
                node.values.push(value);
                continue;
            };
            let label = if depth < DEEPEST { step } else { rest };
            let place = match groups.last() {
                Some((last, _)) if *last == label => groups.len() - 1,
                _ => *places.entry(label).or_insert(groups.len()),
            };
            if place == groups.len() {
                groups.push((label, Vec::new()));
            }
            groups[place].1.push((full, value));
        }
        let count = groups.len();
        node.is_sequence = count > 0
            && groups.iter().all(|(label, _)| path::index(label).is_some_and(|i| i < count));
        if node.is_sequence {
            groups.sort_by_key(|(label, _)| path::index(label));
        }
        node.hash = node.values.iter().fold(0, |hash, value| hash_value(value, hash));
        for (label, fields) in groups {
            let child =
                Self::new(&fields[0].0[..path.len() + label.len()], label, &fields, depth + 1);
            let name = if node.is_sequence { "" } else { label };
            node.hash = node.hash.wrapping_add(mix(name.as_bytes(), child.hash));
            node.children.push(child);
        }
        node
    }

    /// Every value here and below, with its path.
    pub fn fields(&self) -> Vec<(String, Value)> {
        let own = self.values.iter().map(|&value| (self.path.to_owned(), value.clone()));
        own.chain(self.children.iter().flat_map(Self::fields)).collect()
    }

    /// The value at a path that goes on from this node's.
    pub fn value_at(&self, rest: &str) -> Option<&'f Value> {
        let mut steps = path::segments(rest);
        let node =
            steps.try_fold(self, |node, step| node.children.iter().find(|it| it.label == step));
        node?.values.first().copied()
    }

    /// Each child with its namesake in `other`; then the children that only `other` has.
    pub fn by_label<'n>(&'n self, other: &'n Self) -> Vec<(Option<&'n Self>, Option<&'n Self>)> {
        let (ours, theirs) = (&self.children, &other.children);
        if ours.iter().map(|child| child.label).eq(theirs.iter().map(|child| child.label)) {
            return ours.iter().map(Some).zip(theirs.iter().map(Some)).collect();
        }
        let mut left: HashMap<_, _> = theirs.iter().map(|child| (child.label, child)).collect();
        let mut pairs: Vec<_> =
            ours.iter().map(|child| (Some(child), left.remove(child.label))).collect();
        let added = theirs.iter().filter(|child| left.contains_key(child.label));
        pairs.extend(added.map(|child| (None, Some(child))));
        pairs
    }
}

fn hash_value(value: &Value, seed: u64) -> u64 {
    match value {
        _ if is_nan(value) => mix(b"NaN", !seed),
        Value::F32(bits) => mix(&bits.to_le_bytes(), seed),
        Value::F64(bits) => mix(&bits.to_le_bytes(), seed),
        Value::Integer(integer) => mix(&integer.to_le_bytes(), seed),
        Value::Word(word) => mix(word.as_bytes(), seed ^ 1),
        other => mix(other.to_string().as_bytes(), seed ^ 2),
    }
}
