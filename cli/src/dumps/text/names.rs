//! Spells the paths of a text's fields.
//!
//! A label that stands once under its parent is a name, and one that repeats is a list. That is known
//! only once it has repeated, so a tick is read again whenever it teaches something new.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed as mix;

use crate::dumps::fields::{push_index, push_name};

/// More than these, and most are of words that will not come again.
const MOST_REMEMBERED: usize = 2048;
const REPEATS: u8 = 1;
/// The number after it does not grow from each to the next, and so is no id.
const HAS_VALUES: u8 = 2;
/// The shape of a tick that has several rows or objects.
const ROWS: u64 = 0;

/// What is known of each shape, which is a path without its numbers.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Naming(Arc<FxHashMap<u64, u8>>);

impl Naming {
    fn of(&self, shape: u64) -> u8 {
        self.0.get(&shape).copied().unwrap_or(0)
    }

    /// Whether that was news.
    fn learn(&mut self, shape: u64, facts: u8) -> bool {
        let is_new = facts & !self.of(shape) != 0;
        if is_new {
            *Arc::make_mut(&mut self.0).entry(shape).or_default() |= facts;
        }
        is_new
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&shape, &facts)| _ = self.learn(shape, facts));
    }

    pub fn trim(&mut self) {
        if self.0.len() > MOST_REMEMBERED {
            *self = Self::default();
        }
    }

    /// Whether this tick or an earlier one has several rows.
    pub fn has_rows(&mut self, has_them_now: bool) -> bool {
        self.learn(ROWS, if has_them_now { REPEATS } else { 0 });
        self.of(ROWS) != 0
    }
}

/// A place in the tree, to come back to.
#[derive(Clone, Copy, Default)]
pub struct Node {
    length: usize,
    shape: u64,
    /// A hash of the path with its numbers.
    place: u64,
}

pub struct Names<'n> {
    pub path: String,
    at: Node,
    /// How often each label has stood under each parent, and its latest number.
    counts: FxHashMap<u64, (u32, i64)>,
    naming: &'n mut Naming,
    /// Whether some path was spelled before what it depends on was known.
    pub is_stale: bool,
}

impl<'n> Names<'n> {
    pub fn new(naming: &'n mut Naming, lines: usize) -> Self {
        let counts = FxHashMap::with_capacity_and_hasher(lines, Default::default());
        Self { path: String::new(), at: Node::default(), counts, naming, is_stale: false }
    }

    pub fn here(&self) -> Node {
        Node { length: self.path.len(), ..self.at }
    }

    pub fn back_to(&mut self, node: Node) {
        self.path.truncate(node.length);
        self.at = node;
    }

    fn step(&mut self, shape: u64, place: u64) {
        let join = |hash: u64, step: u64| {
            (hash.rotate_left(29) ^ step).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (self.at.shape, self.at.place) = (join(self.at.shape, shape), join(self.at.place, place));
    }

    /// Goes into what `spell` adds to the path.
    fn spelled(&mut self, is_id: bool, spell: impl FnOnce(&mut String)) {
        let start = self.path.len();
        spell(&mut self.path);
        let hash = mix(&self.path.as_bytes()[start..], 0);
        self.step(if is_id { 1 } else { hash }, hash);
    }

    pub fn name(&mut self, spell: impl FnOnce(&mut String)) {
        self.spelled(false, spell);
    }

    pub fn words<'w>(&mut self, words: impl Iterator<Item = &'w str>) {
        self.name(|path| {
            for (place, word) in words.enumerate() {
                if place == 0 { push_name(path, word) } else { path.extend([" ", word]) }
            }
        });
    }

    pub fn id(&mut self, spell: impl FnOnce(&mut String)) {
        self.spelled(true, spell);
    }

    pub fn index(&mut self, index: usize) {
        push_index(&mut self.path, index);
        self.step(1, !(index as u64));
    }

    /// How often this place has been come to before, and what is known of its shape.
    fn tally(&mut self, number: Option<i64>) -> (u32, u8) {
        let entry = self.counts.entry(self.at.place).or_insert((0, i64::MIN));
        let (count, latest) = std::mem::replace(entry, (entry.0 + 1, number.unwrap_or(entry.1)));
        let seen = match (count, number) {
            (0, _) => 0,
            (_, Some(number)) if number <= latest => REPEATS | HAS_VALUES,
            _ => REPEATS,
        };
        let known = self.naming.of(self.at.shape);
        if seen & !known != 0 {
            self.is_stale |= self.naming.learn(self.at.shape, seen);
        }
        self.at.place = self.at.place.wrapping_add(u64::from(count) << 7);
        (count, known | seen)
    }

    /// Ends a label. If it repeats it gets its place, or else `number` if that is an id. Gives
    /// whether it repeats, and whether `number` was used.
    pub fn count(&mut self, number: Option<i64>) -> (bool, bool) {
        let (count, facts) = self.tally(number);
        let id = number.filter(|_| facts == REPEATS);
        if facts != 0 {
            push_index(&mut self.path, id.unwrap_or(count.into()));
        }
        (facts != 0, id.is_some())
    }

    /// The next element of a list.
    pub fn item(&mut self) {
        let index = self.reserve(1);
        self.index(index);
    }

    /// Takes the places of so many elements, and gives the first.
    pub fn reserve(&mut self, elements: usize) -> usize {
        let entry = self.counts.entry(!self.at.place).or_default();
        entry.0 += elements as u32;
        entry.0 as usize - elements
    }

    /// Whether this parent has more lines that begin with `key`, and goes into this one of them.
    fn enter_unnamed(&mut self, key: &str) -> bool {
        let hash = mix(key.as_bytes(), 1);
        self.step(hash, hash);
        self.tally(None).1 != 0
    }

    pub fn repeats(&mut self, key: &str) -> bool {
        let parent = self.here();
        let repeats = self.enter_unnamed(key);
        self.back_to(parent);
        repeats
    }

    /// For a line that has no label. It is an element if there are more that begin with `key`.
    pub fn unlabelled(&mut self, key: &str) -> bool {
        let parent = self.here();
        let repeats = self.enter_unnamed(key);
        if repeats {
            let own = std::mem::replace(&mut self.at, parent);
            let index = self.reserve(1);
            push_index(&mut self.path, index);
            self.at = own;
        }
        repeats
    }
}
