//! A frame's fields, nested again by their paths.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use samebits_vectors::Value;
use xxhash_rust::xxh3::xxh3_64_with_seed as mix;

use super::values::is_nan;
use super::{Options, path};
use crate::state::Frame;

/// What a path has beyond this many steps counts as one, which bounds every recursion over a tree.
const DEEPEST: usize = 128;
/// Up to this many labels are compared in pairs.
const FEW: usize = 24;

/// It is flat, since a state may have millions of fields.
pub struct Tree<'f> {
    frame: &'f Frame,
    /// The leaves that count. A node's stand together, with its own values first.
    order: Vec<u32>,
    /// Each node before its children, and one more for the end.
    entries: Vec<Entry>,
    /// Each entry's hash, and whether it is a sequence. In the entry, they would need padding.
    hashes: Vec<u64>,
    sequences: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Where its leaves begin in `order`.
    first: u32,
    /// That of its path.
    length: u32,
    /// The entry after this one and all that it holds.
    next: u32,
}

/// Leaves in a row that have one next step. That is empty for a node's own values.
type Run<'f> = (&'f str, Range<usize>);

impl<'f> Tree<'f> {
    pub fn of(frame: &'f Frame, options: &Options) -> Self {
        let leaves = (0..frame.values.len()).filter(|&leaf| !options.ignores_leaf(frame, leaf));
        let order: Vec<_> = leaves.map(|leaf| leaf as u32).collect();
        let size = order.len();
        let (entries, hashes) = (Vec::with_capacity(2 * size), Vec::with_capacity(2 * size));
        let mut tree = Self { frame, order, entries, hashes, sequences: Vec::new() };
        tree.add(0..size, 0, 0, &mut Vec::new());
        tree.entries.push(Entry { first: size as u32, ..Entry::default() });
        tree
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0, parent_length: 0 }
    }

    #[inline]
    fn field(&self, place: usize) -> (&'f str, &'f Value) {
        let leaf = self.order[place] as usize;
        (self.frame.paths.get(leaf), &self.frame.values[leaf])
    }

    /// Adds the node of these leaves, and gives its hash. `runs` is a stack.
    fn add(
        &mut self,
        leaves: Range<usize>,
        length: usize,
        depth: usize,
        runs: &mut Vec<Run<'f>>,
    ) -> u64 {
        let (index, base) = (self.entries.len(), runs.len());
        let (first, next) = (leaves.start as u32, index as u32 + 1);
        self.entries.push(Entry { first, length: length as u32, next });
        self.hashes.push(0);
        self.sequences.push(false);
        if leaves.len() == 1 && self.field(leaves.start).0.len() == length {
            self.hashes[index] = hash_value(self.field(leaves.start).1, 0);
            return self.hashes[index];
        }
        self.find_runs(leaves.clone(), length, depth, runs);
        self.sequences[index] = loop {
            match self.arrange(&runs[base..]) {
                Some(is_sequence) => break is_sequence,
                None => runs.truncate(base),
            }
            self.find_runs(leaves.clone(), length, depth, runs);
        };
        for place in base..runs.len() {
            let (label, leaves) = runs[place].clone();
            self.hashes[index] = if label.is_empty() {
                leaves.fold(0, |hash, place| hash_value(self.field(place).1, hash))
            } else {
                let child = self.add(leaves, length + label.len(), depth + 1, runs);
                let name = if self.sequences[index] { "" } else { label };
                self.hashes[index].wrapping_add(mix(name.as_bytes(), child))
            };
        }
        runs.truncate(base);
        self.entries[index].next = self.entries.len() as u32;
        self.hashes[index]
    }

    fn find_runs(
        &self,
        leaves: Range<usize>,
        length: usize,
        depth: usize,
        runs: &mut Vec<Run<'f>>,
    ) {
        let step = |rest: &'f str| match depth {
            ..DEEPEST => path::segments(rest).next().unwrap_or_default(),
            _ => rest,
        };
        let mut start = leaves.start;
        while start < leaves.end {
            let first = &self.field(start).0[length..];
            let label = step(first);
            // With the byte after it, a step is sure to end in the same place.
            let sure = first.as_bytes().get(..=label.len());
            let is_other = |&place: &usize| {
                let rest = &self.field(place).0[length..];
                !sure.is_some_and(|sure| rest.as_bytes().starts_with(sure)) && step(rest) != label
            };
            let end = (start + 1..leaves.end).find(is_other).unwrap_or(leaves.end);
            runs.push((label, start..end));
            start = end;
        }
    }

    /// Whether the runs are the elements of a sequence. `None` if it had to move them: to bring
    /// together what has one label, or to put a sequence in order.
    fn arrange(&mut self, runs: &[Run<'f>]) -> Option<bool> {
        let children = &runs[runs.first().map_or(0, |first| first.0.is_empty().into())..];
        let index = |run: &Run| path::index(run.0).filter(|&index| index < children.len());
        if children.iter().enumerate().all(|(place, run)| index(run) == Some(place)) {
            return Some(!children.is_empty());
        }
        let are_distinct = if children.len() <= FEW {
            let is_new =
                |(place, run): (usize, &Run)| children[..place].iter().all(|it| it.0 != run.0);
            children.iter().enumerate().all(is_new)
        } else {
            children.iter().map(|run| run.0).collect::<HashSet<_>>().len() == children.len()
        };
        let mut sorted: Vec<_>;
        if !are_distinct || children.iter().any(|run| run.0.is_empty()) {
            let mut places = HashMap::from([("", 0)]);
            let with_place = |(place, run): (usize, &Run<'f>)| {
                (*places.entry(run.0).or_insert(place + 1), run.1.clone())
            };
            sorted = runs.iter().enumerate().map(with_place).collect();
        } else if children.iter().all(|run| index(run).is_some()) {
            sorted =
                runs.iter().map(|run| (index(run).map_or(0, |it| it + 1), run.1.clone())).collect();
        } else {
            return Some(false);
        }
        sorted.sort_by_key(|run| run.0);
        let leaves: Vec<_> =
            sorted.into_iter().flat_map(|run| &self.order[run.1]).copied().collect();
        self.order[runs[0].1.start..][..leaves.len()].copy_from_slice(&leaves);
        None
    }
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    tree: &'t Tree<'t>,
    index: u32,
    parent_length: u32,
}

impl<'t> Node<'t> {
    fn entry(self) -> &'t Entry {
        &self.tree.entries[self.index as usize]
    }

    /// Where its leaves are, up to those of another entry.
    fn leaves_until(self, entry: u32) -> Range<usize> {
        self.entry().first as usize..self.tree.entries[entry as usize].first as usize
    }

    pub fn path(self) -> &'t str {
        match self.entry().length as usize {
            0 => "",
            length => &self.tree.field(self.entry().first as usize).0[..length],
        }
    }

    /// The last step of its path.
    pub fn label(self) -> &'t str {
        &self.path()[self.parent_length as usize..]
    }

    /// One for a leaf, unless an engine has recorded a name twice.
    pub fn values(self) -> impl ExactSizeIterator<Item = &'t Value> {
        self.leaves_until(self.index + 1).map(move |place| self.tree.field(place).1)
    }

    /// The frame's number for one of the values here and below.
    pub fn leaf(self, place: usize) -> usize {
        self.tree.order.get(self.entry().first as usize + place).map_or(0, |&leaf| leaf as usize)
    }

    pub fn has_values(self) -> bool {
        self.values().len() > 0
    }

    pub fn has_children(self) -> bool {
        self.entry().next > self.index + 1
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let &Entry { next, length: parent_length, .. } = self.entry();
        let at = move |index| (index < next).then_some(Self { index, parent_length, ..self });
        std::iter::successors(at(self.index + 1), move |child| at(child.entry().next))
    }

    /// Whether the children are `[0]`, `[1]` and so on. They are then in that order.
    pub fn is_sequence(self) -> bool {
        self.tree.sequences[self.index as usize]
    }

    /// How many values are here and below.
    pub fn size(self) -> usize {
        self.leaves_until(self.entry().next).len()
    }

    /// Of all that is here and below, whatever the order of its sequences. Hashes only suggest
    /// which elements belong together; whether states differ is decided by their values.
    pub fn hash(self) -> u64 {
        self.tree.hashes[self.index as usize]
    }

    /// Every value here and below, with its path.
    pub fn fields(self) -> impl Iterator<Item = (&'t str, &'t Value)> {
        self.leaves_until(self.entry().next).map(move |place| self.tree.field(place))
    }

    /// Whether both have the same values under the same steps, in the same order.
    pub fn is_copy_of(self, other: Self) -> bool {
        let below = |node: Self| {
            node.fields().map(move |(path, value)| (&path[node.entry().length as usize..], value))
        };
        self.hash() == other.hash() && below(self).eq(below(other))
    }

    /// The value at a path that goes on from this node's.
    pub fn value_at(self, rest: &str) -> Option<&'t Value> {
        let mut steps = path::segments(rest);
        let node = steps.try_fold(self, |node, step| node.children().find(|it| it.label() == step));
        node?.values().next()
    }

    /// Each child with its namesake in `other`; then the children that only `other` has.
    pub fn by_label(self, other: Self) -> Vec<(Option<Self>, Option<Self>)> {
        if self.children().map(Self::label).eq(other.children().map(Self::label)) {
            return self.children().map(Some).zip(other.children().map(Some)).collect();
        }
        let mut left: HashMap<_, _> =
            other.children().map(|child| (child.label(), child)).collect();
        let mut pairs: Vec<_> =
            self.children().map(|child| (Some(child), left.remove(child.label()))).collect();
        let added = other.children().filter(|child| left.contains_key(child.label()));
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
