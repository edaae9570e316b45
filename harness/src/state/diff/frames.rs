//! Walks two states side by side, and notes what differs.

use std::collections::HashSet;

use super::align::{align, in_order, unordered};
use super::difference::spread_of_nothing;
use super::path::{index, segments};
use super::places::{Entry, List};
use super::tree::{Node, Tree};
use super::values::is_empty_collection;
use super::{Difference, Entity, FieldDifference, Options, Reordering, Spread, clues, wholesale};
use crate::state::frame::{Frame, are_alike};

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
    if let Some(difference) = wholesale::compare(expected, actual, options) {
        return Some(difference);
    }
    let Walk { mut found, entries, .. } = Walk::over([expected, actual], options, None);
    found.arrange(entries, options.is_untyped());
    let (field, clues) =
        (found.places.first()?.path.clone(), clues::gather(&found.changed, found.clues));
    Some(Difference { field, clues, ..found })
}

/// The spread of what [`compare`] finds, in far less memory.
pub fn measure(expected: &Frame, actual: &Frame, options: &Options) -> Spread {
    let nothing = spread_of_nothing(expected.tick());
    if agree_in_place(expected, actual, options) == Some(true) {
        return nothing;
    }
    if let Some(difference) = wholesale::compare(expected, actual, options) {
        return difference.spread();
    }
    let Walk { counted, found, .. } = Walk::over([expected, actual], options, Some(nothing));
    let (changed, rest) = (counted.unwrap_or(nothing), found.spread());
    Spread { fields: changed.fields + rest.fields, ..changed }
}

/// Whether two frames agree, provided that they have the same paths in the same order.
pub fn agree_in_place(expected: &Frame, actual: &Frame, options: &Options) -> Option<bool> {
    if !are_alike(expected, actual) {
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
    entries: Vec<Entry>,
    found: Difference,
    /// If there is one, changed fields are counted here, and not listed.
    counted: Option<Spread>,
}

fn is_empty(node: Node) -> bool {
    !node.has_children() && node.size() == 1 && node.values().all(is_empty_collection)
}

/// The children that have numbers, if both nodes count them up from the same one. A dump's list
/// may start at 1, and have other lines beside it.
fn numbered<'t>(expected: Node<'t>, actual: Node<'t>) -> Option<[Vec<Node<'t>>; 2]> {
    let number = |node: &Node| index(node.label());
    let lists: [Vec<_>; 2] =
        [expected, actual].map(|node| node.children().filter(|it| number(it).is_some()).collect());
    let first = number(lists[0].first()?)?;
    let counts_up = |list: &Vec<Node>| {
        list.iter().enumerate().all(|(place, node)| number(node) == first.checked_add(place))
    };
    lists.iter().all(counts_up).then_some(lists)
}

impl<'o> Walk<'o> {
    fn over(frames: [&'o Frame; 2], options: &'o Options, counted: Option<Spread>) -> Self {
        let found = Difference::at(frames[0].tick());
        let mut walk = Self { frames, options, emptied: None, entries: Vec::new(), found, counted };
        let [expected, actual] = frames.map(|frame| Tree::of(frame, options));
        walk.both(expected.root(), actual.root());
        walk
    }

    /// The path to report for a node that differs, which is next in `list`. `leaves` say where it does.
    fn note(&mut self, list: List, node: Node, leaves: [Option<usize>; 2]) -> String {
        // A heading's own value is mostly a count or a checksum of the lines under it.
        let is_summary = matches!(list, List::Changed) && node.has_children();
        let rank =
            if is_summary { Some(node.leaf(node.size() - 1) + 1) } else { leaves[0].or(leaves[1]) };
        let leaves = leaves.map(|leaf| leaf.map(|leaf| leaf as u32));
        self.entries.push(Entry {
            list,
            rank: 2 * rank.unwrap_or(0) as u32 + u32::from(!is_summary),
            leaves,
        });
        if node.path().is_empty() { "state" } else { node.path() }.to_owned()
    }

    fn pair(&mut self, expected: Option<Node>, actual: Option<Node>) {
        match (expected, actual) {
            (Some(expected), Some(actual)) => self.both(expected, actual),
            (Some(lone), None) => self.lone(lone, 0),
            (None, Some(lone)) => self.lone(lone, 1),
            (None, None) => {}
        }
    }

    fn lone(&mut self, node: Node, side: usize) {
        // An engine that names each field itself records nothing of an empty collection, so it is
        // the elements that the other side lacks.
        let is_element = |node: Node| node.label().starts_with('[');
        if !node.has_values() && !is_element(node) && node.children().all(is_element) {
            return node.children().for_each(|element| self.lone(element, side));
        }
        if is_empty(node) && self.may_be_emptied(node.path()) {
            return;
        }
        let fields = node.fields().map(|(path, value)| (path.into(), value.clone())).collect();
        let leaves = [0, 1].map(|own| (own == side).then(|| node.leaf(0)));
        let entity =
            Entity { path: self.note([List::Missing, List::Added][side], node, leaves), fields };
        [&mut self.found.missing, &mut self.found.added][side].push(entity);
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
        for place in 0..ours.len().max(theirs.len()) {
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
            let leaves = [(expected, &a), (actual, &b)];
            let leaves = leaves.map(|(node, value)| value.is_some().then(|| node.leaf(place)));
            let path = self.note(List::Changed, expected, leaves);
            self.found.changed.push(FieldDifference { path, expected: a, actual: b });
        }
        if expected.is_sequence() && actual.is_sequence() {
            let nodes = [expected, actual];
            return self.sequences(nodes, nodes.map(|it| it.children().collect()));
        }
        let mut lists = self.options.is_untyped().then(|| numbered(expected, actual)).flatten();
        let has_lists = lists.is_some();
        for (a, b) in expected.by_label(actual) {
            if !has_lists || a.or(b).is_some_and(|child| index(child.label()).is_none()) {
                self.pair(a, b);
            } else if let Some(lists) = lists.take() {
                self.sequences([expected, actual], lists);
            }
        }
    }

    fn sequences(&mut self, nodes: [Node; 2], [ours, theirs]: [Vec<Node>; 2]) {
        let is_set = |side: usize| self.frames[side].paths.sets().contains(nodes[side].path());
        let is_set = self.options.sorted_side.is_some_and(is_set);
        let partners = if is_set { unordered } else { align }(&ours, &theirs, self.options);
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

        if !partners.iter().flatten().is_sorted() && !is_set {
            let moved = partners.iter().flatten().count() - in_order(&partners).len();
            let first = (0..).zip(&partners).take_while(|(i, j)| **j == Some(*i)).count();
            let leaves = [&ours, &theirs].map(|side| side.get(first).map(|it| it.leaf(0)));
            let path = self.note(List::Reordered, nodes[0], leaves);
            if self.found.reordered.len() < SEQUENCES_READ {
                let clue = clues::order::read(&path, &ours, &theirs, &partners);
                self.found.clues.extend(clue);
            }
            self.found.reordered.push(Reordering { path, elements: partners.len(), moved });
        }
    }
}
