//! Sums up many paths as the few subtrees that hold them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::path::segments;

const MOST_SUBTREES: usize = 5;
/// These keep the tally small where ids are spelled as names, or a state nests without end.
const MOST_CHILDREN: usize = 1024;
const DEEPEST: usize = 8;
const ANY: &str = "[*]";

/// A part of a state, and how many of its fields differ.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Subtree {
    /// A pattern such as `bodies[*].pos`. None for all that the others leave.
    pub path: Option<String>,
    /// How many.
    pub fields: usize,
}

impl Subtree {
    pub(crate) fn text(&self) -> String {
        format!("{}: {}", self.path.as_deref().unwrap_or("elsewhere"), self.fields)
    }
}

/// All the elements of a collection are one node.
#[derive(Default)]
struct Tally<'p> {
    /// The step that leads here, or [`ANY`] once two elements have.
    label: &'p str,
    fields: usize,
    children: BTreeMap<&'p str, Self>,
}

/// The largest first. Each path comes with the number of fields that it stands for.
pub fn subtrees<'p>(paths: impl Iterator<Item = (&'p str, usize)>) -> Vec<Subtree> {
    let mut root = Tally::default();
    paths.for_each(|(path, fields)| root.add(path, fields));
    let mut parts = root.parts("");
    loop {
        parts.sort_by_key(|(_, part)| Reverse(part.fields));
        let room = (MOST_SUBTREES + 1).saturating_sub(parts.len()).max(1);
        let Some(place) = parts.iter().position(|(_, part)| part.splits_within(room)) else {
            break;
        };
        let (path, part) = parts.remove(place);
        parts.splice(place..place, part.parts(&path));
    }
    let named = parts.into_iter().take(MOST_SUBTREES).map(|(path, part)| {
        let whole = path.trim_end_matches(ANY);
        Subtree {
            path: Some(if whole.is_empty() { &path } else { whole }.into()),
            fields: part.fields,
        }
    });
    let mut subtrees: Vec<_> = named.collect();
    let fields = root.fields - subtrees.iter().map(|it| it.fields).sum::<usize>();
    subtrees.extend((fields > 0).then_some(Subtree { path: None, fields }));
    subtrees
}

/// Whether they say more than a list of names would.
pub fn are_telling(subtrees: &[Subtree]) -> bool {
    subtrees.iter().any(|it| it.path.is_some() && it.fields > 1)
}

impl<'p> Tally<'p> {
    fn add(&mut self, path: &'p str, fields: usize) {
        let mut node = self;
        node.fields += fields;
        for label in segments(path).take(DEEPEST) {
            let key = if label.starts_with('[') { ANY } else { label };
            if node.children.len() == MOST_CHILDREN && !node.children.contains_key(key) {
                return;
            }
            node = node.children.entry(key).or_insert_with(|| Self { label, ..Self::default() });
            node.fields += fields;
            if node.label != label {
                node.label = ANY;
            }
        }
    }

    fn parts(&self, path: &str) -> Vec<(String, &Self)> {
        self.children.values().map(|child| (format!("{path}{}", child.label), child)).collect()
    }

    fn splits_within(&self, room: usize) -> bool {
        let children = || self.children.values();
        // `pos` says as much as `pos.x` and `pos.y`.
        let is_vector = self.children.len() > 1
            && !self.label.starts_with('[')
            && children().all(|child| child.children.is_empty());
        (1..=room).contains(&self.children.len())
            && children().map(|child| child.fields).sum::<usize>() == self.fields
            && !is_vector
    }
}
