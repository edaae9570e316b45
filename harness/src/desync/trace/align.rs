//! Matches a tick's nodes with those of the tick before, so that an entity keeps its history when
//! others come and go. A poor match costs bytes, never correctness, and readers do not repeat it.

use std::collections::HashMap;

use super::outline::Outline;
use super::predict::{History, rank, width};
use super::script::{MAX_EDITS, Script};
use crate::state::flatten::tape::{Tape, WORD};

/// How many elements on either side of the expected one are tried.
const REACH: usize = 4;
/// How many of two elements' leaves are compared.
const SAMPLE: usize = 8;
/// If an element this far ahead is on course, those before it are taken to be.
const STRIDE: usize = 8;
/// A leaf is on course if its residual has at most this many bits more than expected.
const TOLERANCE: u8 = 3;

#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub tape: &'a Tape,
    pub outline: &'a Outline,
}

impl<'a> Side<'a> {
    fn label(self, node: usize) -> &'a [u8] {
        &self.tape.shape[self.outline.nodes[node].label()]
    }
}

/// The scripts that build the new shape's bytes, and its leaves' histories.
pub fn align(old: Side<'_>, histories: &[History], new: Side<'_>) -> [Script; 2] {
    let run = |root| {
        let (bytes, leaves) = Default::default();
        let mut aligner = Aligner { old, histories, new, bytes, leaves };
        aligner.node(root, 0);
        [aligner.bytes, aligner.leaves]
    };
    let scripts = run((!old.outline.nodes.is_empty()).then_some(0));
    if scripts.iter().all(|script| script.0.len() <= MAX_EDITS) { scripts } else { run(None) }
}

struct Aligner<'a> {
    old: Side<'a>,
    histories: &'a [History],
    new: Side<'a>,
    bytes: Script,
    leaves: Script,
}

impl Aligner<'_> {
    /// Nodes that are matched have the same label.
    fn node(&mut self, old_index: Option<usize>, new_index: usize) {
        let new = self.new.outline.nodes[new_index];
        if let Some(old_index) = old_index {
            let old = self.old.outline.nodes[old_index];
            if self.old.tape.shape[old.contents()] == self.new.tape.shape[new.contents()] {
                self.bytes.copy(old.start as usize..old.end as usize);
                return self.leaves.copy(old.leaves());
            }
            if !old.is_leaf() && !new.is_leaf() {
                self.bytes.copy(old.start as usize..old.body as usize + 1);
                self.children(old_index, new_index);
                return self.bytes.copy(old.end as usize - 1..old.end as usize);
            }
        }
        self.bytes.fresh((new.end - new.start) as usize);
        self.leaves.fresh(new.leaves().len());
    }

    fn children(&mut self, old_parent: usize, new_parent: usize) {
        let (old, new) = (self.old, self.new);
        let earlier: Vec<usize> = old.outline.children(old_parent).collect();
        let children: Vec<usize> = new.outline.children(new_parent).collect();
        let resized = children.len() != earlier.len();
        let mut by_label: Option<HashMap<&[u8], usize>> = None;
        let (mut expected, mut trusted_until) = (0, 0);
        for (index, &child) in children.iter().enumerate() {
            let label = new.label(child);
            if label.is_empty() && resized && index >= trusted_until {
                let ahead = earlier.get(expected + STRIDE).zip(children.get(index + STRIDE));
                if ahead.is_some_and(|(&old, &new)| self.miss(old, new).on_course > 0) {
                    trusted_until = index + STRIDE + 1;
                }
            }
            let fits = |&at: &usize| earlier.get(at).is_some_and(|&it| old.label(it) == label);
            let miss = |at: usize| self.miss(earlier[at], child);
            let moved =
                || !fits(&expected) || (index >= trusted_until && miss(expected).on_course < 0);
            let found = if label.is_empty() && resized && moved() {
                // The last element is tried too, since `swap_remove` moves it.
                let near = expected.max(REACH) - REACH..=expected + REACH;
                let tried = [expected].into_iter().chain(near).chain([earlier.len().max(1) - 1]);
                tried.filter(fits).min_by_key(|&at| miss(at).bits)
            } else if label.is_empty() || fits(&expected) {
                Some(expected).filter(fits)
            } else {
                let labels = earlier.iter().map(|&it| old.label(it));
                by_label.get_or_insert_with(|| labels.zip(0..).collect()).get(label).copied()
            };
            expected = match found {
                Some(at) if label.is_empty() && at > expected + REACH => expected + 1,
                Some(at) => at + 1,
                None => expected + usize::from(label.is_empty()),
            };
            self.node(found.map(|at| earlier[at]), child);
        }
    }

    /// How badly the histories of one node's first leaves predict the other's.
    fn miss(&self, old: usize, new: usize) -> Miss {
        let (old, new) = (self.old.outline.nodes[old], self.new.outline.nodes[new]);
        let lacking = new.leaves().len().min(SAMPLE).saturating_sub(old.leaves().len()) as i32;
        let mut miss = Miss { bits: 64 * lacking, on_course: -lacking };
        for (old, new) in old.leaves().zip(new.leaves()).take(SAMPLE) {
            let history = &self.histories[old];
            let bits = match self.new.outline.kinds[new] {
                kind if kind != self.old.outline.kinds[old] => 64,
                WORD.. => 0,
                kind => width(history.residual(rank(kind, self.new.tape.numbers[new]))),
            };
            miss.bits += i32::from(bits);
            // A leaf that stands still may do so in every element, and proves nothing.
            let (moves, strays) = (history.width > 0, bits > history.width + TOLERANCE);
            miss.on_course += if strays { -1 } else { moves.into() };
        }
        miss
    }
}

struct Miss {
    bits: i32,
    /// How many more leaves are on course than off it.
    on_course: i32,
}
