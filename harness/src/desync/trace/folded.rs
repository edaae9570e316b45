//! A tick on its way into a trace, with a number for the shape of each of its many like elements.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::limits;
use super::outline::{Node, Outline};
use crate::error::Error;
use crate::state::Edition;
use crate::state::flatten::tape::{FOLDED, Tape};
use crate::state::flatten::walk::{Folder, Hint, walk_folding};

/// Past this, elements are left spelled out, and the next tick starts the table again.
const MOST_BYTES: usize = 256 << 10;
const LONGEST: usize = 16 << 10;

#[derive(Clone, Default)]
pub struct Folded {
    pub tape: Tape,
    pub pieces: Pieces,
    /// That of the tape, once it has been [checked](Self::check).
    pub outline: Outline,
    /// The shape that the outline was read from.
    outlined: Vec<u8>,
}

/// The shape of an element. Nothing in it is folded.
#[derive(Clone)]
pub struct Piece {
    pub number: u64,
    pub shape: Vec<u8>,
    pub outline: Outline,
}

#[derive(Clone, Default)]
pub struct Pieces {
    /// By number, and by signature.
    pieces: BTreeMap<u64, Piece>,
    hints: BTreeMap<u64, Hint>,
    bytes: usize,
}

impl Folded {
    /// Replaces what it holds with `state`.
    pub fn walk<T: Serialize + ?Sized>(&mut self, state: &T) -> Result<(), Error> {
        if self.pieces.bytes > MOST_BYTES {
            self.pieces = Pieces::default();
        }
        walk_folding(state, &mut self.tape, Edition::Second, &mut self.pieces)?;
        trim(&mut self.tape.numbers);
        trim(&mut self.tape.shape);
        Ok(())
    }

    /// Its shape without its values, and what [`check`](Self::check) needs to read that again.
    pub fn shape(&self) -> Self {
        let tape = Tape { shape: self.tape.shape.clone(), ..Tape::default() };
        Self { tape, pieces: self.pieces.clone(), ..Self::default() }
    }

    /// Reads its outline, or says why no trace can hold it.
    pub fn check(&mut self) -> Result<(), &'static str> {
        if self.tape.text.len() + self.tape.shared_text > limits::BYTES {
            return Err("a tick has more than 128 MiB of text");
        }
        if self.outlined != self.tape.shape || self.outlined.is_empty() {
            self.outlined.clear();
            self.outline.read(&self.tape.shape, &self.pieces)?;
            self.outlined.clone_from(&self.tape.shape);
            trim(&mut self.outlined);
            trim(&mut self.outline.nodes);
            trim(&mut self.outline.kinds);
        }
        Ok(())
    }

    /// Adds a range of the whole shape to `output`.
    pub fn unfold(&self, range: Range<usize>, output: &mut Vec<u8>) {
        let mut copy = |from: usize, bytes: &[u8]| {
            let [start, end] =
                [range.start, range.end].map(|at| at.saturating_sub(from).min(bytes.len()));
            output.extend_from_slice(&bytes[start..end]);
        };
        let first = self.outline.nodes.partition_point(|node| node.unfolded() <= range.start);
        let nodes = &self.outline.nodes[first.saturating_sub(1)..];
        let (mut at, mut unfolded) = (nodes[0].start as usize, nodes[0].unfolded());
        for &node in nodes.iter().take_while(|node| node.unfolded() < range.end) {
            if let Some(piece) = self.pieces.at(&self.tape.shape, node.body as usize) {
                let before = &self.tape.shape[at..node.body as usize];
                copy(unfolded, before);
                copy(unfolded + before.len(), &piece.shape);
                (at, unfolded) = (node.end as usize, unfolded + before.len() + piece.shape.len());
            }
        }
        copy(unfolded, &self.tape.shape[at..]);
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let outline =
            self.outline.nodes.capacity() * size_of::<Node>() + self.outline.kinds.capacity();
        self.tape.bytes_held() + 3 * self.pieces.bytes + outline + self.outlined.capacity()
    }
}

/// A vector doubles as it grows, and the monitor's limit counts several of each of these.
pub fn trim<T>(list: &mut Vec<T>) {
    if list.capacity() > list.len() + list.len() / 4 + 1024 {
        list.shrink_to(list.len() + list.len() / 8);
    }
}

impl Pieces {
    pub fn get(&self, number: u64) -> Option<&Piece> {
        self.pieces.get(&number)
    }

    /// The piece whose number stands at this place of a shape, if one does.
    pub fn at(&self, shape: &[u8], at: usize) -> Option<&Piece> {
        self.get(super::outline::folded_at(shape, at)?)
    }
}

impl Folder for &mut Pieces {
    fn known(&self, signature: u64) -> Option<Hint> {
        self.hints.get(&signature).copied()
    }

    fn learn(&mut self, signature: u64, shape: &[u8]) -> Option<Hint> {
        (self.bytes <= MOST_BYTES && shape.len() <= LONGEST).then_some(())?;
        self.bytes += shape.len() + size_of::<Hint>();
        // The number, unlike the signature, is the same in every table.
        let number = xxh3_64(shape);
        let hint = Hint::new(signature, shape).or_else(|| {
            let mut outline = Outline::default();
            outline.read(shape, &Pieces::default()).ok()?;
            self.pieces.insert(number, Piece { number, shape: shape.into(), outline });
            Hint::new(signature, &[&[FOLDED][..], &number.to_le_bytes()].concat())
        })?;
        self.hints.insert(signature, hint);
        Some(hint)
    }
}
