//! Matches a tick's nodes with those of the tick before, so that an entity keeps its history when
//! others come and go. A poor match costs bytes, never correctness, and readers do not repeat it.

use std::collections::HashMap;
use std::ops::Range;

use super::folded::{Folded, Pieces};
use super::model::Model;
use super::outline::{Node, Outline};
use super::predict::{rank, width, zigzag};
use super::script::{MAX_EDITS, Script};
use crate::state::flatten::tape::WORD;

/// How many elements on either side of the expected one are tried.
const REACH: usize = 4;
/// How many of two elements' leaves are compared.
const SAMPLE: usize = 8;
/// If an element this far ahead is on course, those before it are taken to be.
const STRIDE: usize = 8;
/// A leaf is on course if its residual has at most this many bits more than expected.
const TOLERANCE: u8 = 3;

/// A tick's shape, or that of a folded element in it.
#[derive(Clone, Copy)]
struct Side<'a> {
    shape: &'a [u8],
    outline: &'a Outline,
    pieces: &'a Pieces,
    /// Where it starts in the whole shape, and among the tick's leaves.
    start: usize,
    first_leaf: usize,
}

impl<'a> Side<'a> {
    fn node(self, index: usize) -> Node {
        self.outline.nodes[index]
    }

    fn label(self, index: usize) -> &'a [u8] {
        &self.shape[self.node(index).label()]
    }

    fn contents(self, index: usize) -> Range<usize> {
        let range = self.outline.unfolded_contents(index);
        self.start + range.start..self.start + range.end
    }

    fn leaves(self, index: usize) -> Range<usize> {
        let range = self.node(index).leaves();
        self.first_leaf + range.start..self.first_leaf + range.end
    }

    /// The node where its contents are spelled out.
    fn unfolded(self, index: usize) -> (Self, usize) {
        let Some(piece) = self.pieces.at(self.shape, self.node(index).body as usize) else {
            return (self, index);
        };
        let (start, first_leaf) = (self.contents(index).start, self.leaves(index).start);
        (Self { shape: &piece.shape, outline: &piece.outline, start, first_leaf, ..self }, 0)
    }
}

/// The scripts that build the new shape's bytes, and its leaves' histories. The old tick is first.
pub fn align(ticks: [&Folded; 2], model: &Model) -> [Script; 2] {
    let [old, new] = ticks.map(|Folded { tape, pieces, outline, .. }| Side {
        shape: &tape.shape,
        outline,
        pieces,
        start: 0,
        first_leaf: 0,
    });
    let run = |root: Option<usize>| {
        let (numbers, (bytes, leaves)) = (ticks.map(|it| &it.tape.numbers[..]), Default::default());
        let mut aligner = Aligner { numbers, model, bytes, leaves };
        aligner.child(root.map(|root| (old, root)), (new, 0));
        [aligner.bytes, aligner.leaves]
    };
    let scripts = run((!old.shape.is_empty()).then_some(0));
    if scripts.iter().all(|script| script.0.len() <= MAX_EDITS) { scripts } else { run(None) }
}

type Place<'a> = (Side<'a>, usize);

struct Aligner<'a> {
    numbers: [&'a [u64]; 2],
    model: &'a Model,
    bytes: Script,
    leaves: Script,
}

impl Aligner<'_> {
    /// Nodes that are matched have the same label.
    #[inline]
    fn child(&mut self, old: Option<Place>, new: Place) {
        let Some(old) = old else {
            self.bytes.fresh(new.0.label(new.1).len());
            return self.fresh(new);
        };
        let start = old.0.contents(old.1).start;
        self.bytes.copy(start - old.0.label(old.1).len()..start);
        self.contents(old, new);
    }

    fn fresh(&mut self, (side, index): Place) {
        self.bytes.fresh(side.contents(index).len());
        self.leaves.fresh(side.leaves(index).len());
    }

    #[inline]
    fn contents(&mut self, (old, a): Place, (new, b): Place) {
        let bytes = old.contents(a);
        if old.shape[old.node(a).contents()] == new.shape[new.node(b).contents()] {
            self.bytes.copy(bytes);
            self.leaves.copy(old.leaves(a));
        } else if old.node(a).is_leaf() || new.node(b).is_leaf() {
            self.fresh((new, b));
        } else {
            self.bytes.copy(bytes.start..bytes.start + 1);
            self.children(old.unfolded(a), new.unfolded(b));
            self.bytes.copy(bytes.end - 1..bytes.end);
        }
    }

    #[inline(never)]
    fn children(&mut self, (old, old_parent): Place, (new, new_parent): Place) {
        let earlier: Vec<usize> = old.outline.children(old_parent).collect();
        let children: Vec<usize> = new.outline.children(new_parent).collect();
        let resized = children.len() != earlier.len();
        let mut by_label: Option<HashMap<&[u8], usize>> = None;
        let (mut expected, mut trusted_until, mut next_look) = (0, 0, 0);
        for (index, &child) in children.iter().enumerate() {
            let label = new.label(child);
            if label.is_empty() && resized && index >= next_look {
                next_look = index + STRIDE + 1;
                let ahead = earlier.get(expected + STRIDE).zip(children.get(index + STRIDE));
                if ahead.is_some_and(|(&a, &b)| self.course((old, a), (new, b)) > 0) {
                    trusted_until = next_look;
                }
            }
            let fits = |&at: &usize| earlier.get(at).is_some_and(|&it| old.label(it) == label);
            let miss = |at: usize| self.miss((old, earlier[at]), (new, child));
            let strays = || self.course((old, earlier[expected]), (new, child)) < 0;
            let moved = || !fits(&expected) || (index >= trusted_until && strays());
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
            self.child(found.map(|at| (old, earlier[at])), (new, child));
        }
    }

    /// The numbers of two nodes' first leaves.
    fn samples(&self, old: Place, new: Place) -> [&[u64]; 2] {
        let sample = |tick: usize, (side, index): Place| {
            let leaves = side.leaves(index);
            &self.numbers[tick][leaves.start..leaves.end.min(leaves.start + SAMPLE)]
        };
        [sample(0, old), sample(1, new)]
    }

    /// That of [`miss`](Self::miss), which is quick to tell where nothing has changed.
    #[inline]
    fn course(&self, old: Place, new: Place) -> i32 {
        let [before, now] = self.samples(old, new);
        if before.iter().eq(now) { 0 } else { self.miss(old, new).on_course }
    }

    /// How badly the histories of one node's first leaves predict the other's.
    fn miss(&self, old: Place, new: Place) -> Miss {
        let [before, now] = self.samples(old, new);
        let [old_kinds, kinds] =
            [old, new].map(|(side, index)| &side.outline.kinds[side.node(index).leaves()]);
        let lacking = now.len().saturating_sub(before.len()) as i32;
        let mut miss = Miss { bits: 64 * lacking, on_course: -lacking };
        let first = old.0.leaves(old.1).start;
        let mut moving = self.model.moving_from(first).iter().peekable();
        for (place, (&before, &now)) in before.iter().zip(now).enumerate() {
            let (prediction, usual) = match moving.next_if(|it| it.leaf as usize == first + place) {
                Some(history) => (history.prediction, history.width),
                None => (rank(old_kinds[place], before), 0),
            };
            let bits = match kinds[place] {
                kind if kind != old_kinds[place] => 64,
                WORD.. => 0,
                kind => width(zigzag(rank(kind, now).wrapping_sub(prediction))),
            };
            miss.bits += i32::from(bits);
            // A leaf that stands still may do so in every element, and proves nothing.
            miss.on_course += if bits > usual + TOLERANCE { -1 } else { (usual > 0).into() };
        }
        miss
    }
}

struct Miss {
    bits: i32,
    /// How many more leaves are on course than off it.
    on_course: i32,
}
