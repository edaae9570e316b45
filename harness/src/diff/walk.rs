//! Walks two states side by side, and notes what differs.

use super::align::{align, in_order};
use super::tree::Node;
use super::{Difference, Entity, Options, Reordering, same};
use crate::FieldDifference;
use crate::trace::Frame;

pub fn difference(expected: &Frame, actual: &Frame, options: &Options) -> Option<Difference> {
    let found = Difference {
        tick: expected.tick(),
        field: String::new(),
        changed: Vec::new(),
        missing: Vec::new(),
        added: Vec::new(),
        reordered: Vec::new(),
    };
    let mut walk = Walk { options, first: None, found };
    walk.pair(Some(&Node::of(expected, options)), Some(&Node::of(actual, options)));
    Some(Difference { field: walk.first?, ..walk.found })
}

struct Walk<'o> {
    options: &'o Options,
    first: Option<String>,
    found: Difference,
}

impl Walk<'_> {
    /// The path to report for a node that differs.
    fn note(&mut self, node: &Node) -> String {
        let path = if node.path.is_empty() { "state" } else { node.path };
        self.first.get_or_insert_with(|| path.to_owned());
        path.to_owned()
    }

    fn pair(&mut self, expected: Option<&Node>, actual: Option<&Node>) {
        match (expected, actual) {
            (Some(expected), Some(actual)) => self.both(expected, actual),
            (Some(lone), None) => self.lone(lone, |found| &mut found.missing),
            (None, Some(lone)) => self.lone(lone, |found| &mut found.added),
            (None, None) => {}
        }
    }

    fn lone(&mut self, node: &Node, list: fn(&mut Difference) -> &mut Vec<Entity>) {
        // An empty collection has no fields, so it is the elements that the other side lacks.
        let is_element = |node: &Node| node.label.starts_with('[');
        if node.values.is_empty() && !is_element(node) && node.children.iter().all(is_element) {
            return node.children.iter().for_each(|element| self.lone(element, list));
        }
        let entity = Entity { path: self.note(node), fields: node.fields() };
        list(&mut self.found).push(entity);
    }

    fn both(&mut self, expected: &Node, actual: &Node) {
        // A leaf against a structure, such as `None` against `Some(Target { .. })`.
        if expected.children.is_empty() != actual.children.is_empty()
            && expected.values.is_empty() != actual.values.is_empty()
        {
            self.pair(Some(expected), None);
            return self.pair(None, Some(actual));
        }
        for i in 0..expected.values.len().max(actual.values.len()) {
            let (a, b) = match (expected.values.get(i), actual.values.get(i)) {
                (Some(a), Some(b)) if same(a, b) => continue,
                (Some(a), Some(b)) => Some(self.options.retyped(a, b)).unzip(),
                (a, b) => (a.copied().cloned(), b.copied().cloned()),
            };
            let path = self.note(expected);
            self.found.changed.push(FieldDifference { path, expected: a, actual: b });
        }
        if expected.is_sequence && actual.is_sequence {
            self.sequences(expected, actual);
        } else {
            expected.by_label(actual).into_iter().for_each(|(a, b)| self.pair(a, b));
        }
    }

    fn sequences(&mut self, expected: &Node, actual: &Node) {
        let partners = align(&expected.children, &actual.children, self.options);
        let mut added = vec![true; actual.children.len()];
        partners.iter().flatten().for_each(|&j| added[j] = false);
        // Added elements are reported where they stand, so that the first field is the first.
        let mut next = 0;
        for (element, &partner) in expected.children.iter().zip(&partners) {
            while next < partner.unwrap_or(0) {
                self.pair(None, added[next].then(|| &actual.children[next]));
                next += 1;
            }
            self.pair(Some(element), partner.map(|j| &actual.children[j]));
        }
        for (element, &added) in actual.children.iter().zip(&added).skip(next) {
            self.pair(None, added.then_some(element));
        }
        if !partners.iter().flatten().is_sorted() {
            let moved = partners.iter().flatten().count() - in_order(&partners).len();
            let path = self.note(expected);
            self.found.reordered.push(Reordering { path, elements: partners.len(), moved });
        }
    }
}
