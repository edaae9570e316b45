//! Walks two states side by side, and notes what differs.

use std::collections::HashSet;

use super::align::{align, in_order};
use super::clues;
use super::difference::spread_of_nothing;
use super::path::segments;
use super::tree::{Node, Tree};
use super::values::is_empty_collection;
use super::{Difference, Entity, FieldDifference, Options, Reordering, Spread};
use crate::state::Frame;

/// How many reordered sequences are searched for a clue.
const SEQUENCES_READ: usize = 8;

/// How `actual` differs from `expected`, if it does. The frames' ticks are not compared.
///
/// ```
/// use samebits_harness::diff::{Options, compare};
/// use samebits_harness::trace::Frame;
///
/// #[derive(serde::Serialize)]
/// struct World {
///     ships: Vec<[f32; 2]>,
/// }
///
/// let expected = Frame::of(7, &World { ships: vec![[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]] })?;
/// let actual = Frame::of(7, &World { ships: vec![[1.0, 2.0], [5.0, 6.0]] })?;
/// let difference = compare(&expected, &actual, &Options::default()).unwrap();
/// assert_eq!((difference.tick, difference.field.as_str()), (7, "ships[1]"));
/// assert_eq!((difference.missing.len(), difference.changed.len()), (1, 0));
/// assert_eq!(compare(&expected, &actual, &Options::default().ignore("ships[*]")), None);
/// # Ok::<(), samebits_harness::Error>(())
/// ```
pub fn compare(expected: &Frame, actual: &Frame, options: &Options) -> Option<Difference> {
    if agree_in_place(expected, actual, options) == Some(true) {
        return None;
    }
    let Walk { first, found, .. } = Walk::over([expected, actual], options, None);
    let clues = clues::gather(&found.changed, found.clues);
    Some(Difference { field: first?, clues, ..found })
}

/// The spread of what [`compare`] finds, in far less memory.
pub fn measure(expected: &Frame, actual: &Frame, options: &Options) -> Spread {
    let nothing = spread_of_nothing(expected.tick());
    if agree_in_place(expected, actual, options) == Some(true) {
        return nothing;
    }
    let Walk { counted, found, .. } = Walk::over([expected, actual], options, Some(nothing));
    let (changed, rest) = (counted.unwrap_or(nothing), found.spread());
    Spread { fields: changed.fields + rest.fields, ..changed }
}

/// Whether two frames agree, provided that they have the same paths in the same order.
pub fn agree_in_place(expected: &Frame, actual: &Frame, options: &Options) -> Option<bool> {
    if expected.values.len() != actual.values.len() || expected.paths != actual.paths {
        return None;
    }
    let mut pairs = expected.values.iter().zip(&actual.values).enumerate();
    Some(pairs.all(|(leaf, (a, b))| options.same(a, b) || options.ignores_leaf(expected, leaf)))
}

struct Walk<'o> {
    frames: [&'o Frame; 2],
    options: &'o Options,
    /// The paths of all that holds an ignored field, once they are needed.
    emptied: Option<HashSet<&'o str>>,
    first: Option<String>,
    found: Difference,
    /// If there is one, changed fields are counted here, and not listed.
    counted: Option<Spread>,
}

fn is_empty(node: Node) -> bool {
    !node.has_children() && node.size() == 1 && node.values().all(is_empty_collection)
}

impl<'o> Walk<'o> {
    fn over(frames: [&'o Frame; 2], options: &'o Options, counted: Option<Spread>) -> Self {
        let found = Difference {
            tick: frames[0].tick(),
            field: String::new(),
            changed: Vec::new(),
            missing: Vec::new(),
            added: Vec::new(),
            reordered: Vec::new(),
            clues: Vec::new(),
        };
        let mut walk = Self { frames, options, emptied: None, first: None, found, counted };
        let [expected, actual] = frames.map(|frame| Tree::of(frame, options));
        walk.both(expected.root(), actual.root());
        walk
    }

    /// The path to report for a node that differs.
    fn note(&mut self, node: Node) -> String {
        let path = if node.path().is_empty() { "state" } else { node.path() };
        self.first.get_or_insert_with(|| path.to_owned());
        path.to_owned()
    }

    fn pair(&mut self, expected: Option<Node>, actual: Option<Node>) {
        match (expected, actual) {
            (Some(expected), Some(actual)) => self.both(expected, actual),
            (Some(lone), None) => self.lone(lone, |found| &mut found.missing),
            (None, Some(lone)) => self.lone(lone, |found| &mut found.added),
            (None, None) => {}
        }
    }

    fn lone(&mut self, node: Node, list: fn(&mut Difference) -> &mut Vec<Entity>) {
        // An engine that names each field itself records nothing of an empty collection, so it is
        // the elements that the other side lacks.
        let is_element = |node: Node| node.label().starts_with('[');
        if !node.has_values() && !is_element(node) && node.children().all(is_element) {
            return node.children().for_each(|element| self.lone(element, list));
        }
        if is_empty(node) && self.may_be_emptied(node.path()) {
            return;
        }
        let fields = node.fields().map(|(path, value)| (path.into(), value.clone())).collect();
        let entity = Entity { path: self.note(node), fields };
        list(&mut self.found).push(entity);
    }

    /// Whether a collection may be absent from one side only because its contents are ignored.
    fn may_be_emptied(&mut self, path: &str) -> bool {
        let holders = |path: &'o str| {
            segments(path).scan(0, move |end, segment| {
                *end += segment.len();
                Some(&path[..*end])
            })
        };
        let paths = self.frames.into_iter().flat_map(Frame::fields).map(|(path, _)| path);
        let ignored = paths.filter(|path| self.options.ignores(path));
        self.emptied.get_or_insert_with(|| ignored.flat_map(holders).collect()).contains(path)
    }

    fn both(&mut self, expected: Node, actual: Node) {
        if expected.is_copy_of(actual) {
            return;
        }
        if is_empty(expected) && !actual.has_values() {
            return actual.children().for_each(|child| self.pair(None, Some(child)));
        }
        if is_empty(actual) && !expected.has_values() {
            return expected.children().for_each(|child| self.pair(Some(child), None));
        }
        // A leaf against a structure, such as `None` against `Some(Target { .. })`.
        if expected.has_children() != actual.has_children()
            && expected.has_values() != actual.has_values()
        {
            self.pair(Some(expected), None);
            return self.pair(None, Some(actual));
        }
        let (mut ours, mut theirs) = (expected.values(), actual.values());
        for _ in 0..ours.len().max(theirs.len()) {
            let (a, b) = match (ours.next(), theirs.next()) {
                (Some(a), Some(b)) if self.options.same(a, b) => continue,
                (Some(a), Some(b)) => Some(self.options.retyped(a, b)).unzip(),
                (a, b) => (a.cloned(), b.cloned()),
            };
            if let Some(counted) = &mut self.counted {
                counted.fields += 1;
                counted.ulps = counted.ulps.max(a.zip(b).and_then(|(a, b)| a.ulps(&b)));
                continue;
            }
            let path = self.note(expected);
            self.found.changed.push(FieldDifference { path, expected: a, actual: b });
        }
        if expected.is_sequence() && actual.is_sequence() {
            self.sequences(expected, actual);
        } else {
            expected.by_label(actual).into_iter().for_each(|(a, b)| self.pair(a, b));
        }
    }

    fn sequences(&mut self, expected: Node, actual: Node) {
        let [ours, theirs] = [expected, actual].map(|node| node.children().collect::<Vec<_>>());
        let partners = align(&ours, &theirs, self.options);
        let mut added = vec![true; theirs.len()];
        partners.iter().flatten().for_each(|&j| added[j] = false);
        // Added elements are reported where they stand, so that the first field is the first.
        let mut next = 0;
        for (&element, &partner) in ours.iter().zip(&partners) {
            while next < partner.unwrap_or(0) {
                self.pair(None, added[next].then(|| theirs[next]));
                next += 1;
            }
            self.pair(Some(element), partner.map(|j| theirs[j]));
        }
        for (&element, &added) in theirs.iter().zip(&added).skip(next) {
            self.pair(None, added.then_some(element));
        }
        if !partners.iter().flatten().is_sorted() {
            let moved = partners.iter().flatten().count() - in_order(&partners).len();
            let path = self.note(expected);
            if self.found.reordered.len() < SEQUENCES_READ {
                let clue = clues::order::read(&path, &ours, &theirs, &partners);
                self.found.clues.extend(clue);
            }
            self.found.reordered.push(Reordering { path, elements: partners.len(), moved });
        }
    }
}
