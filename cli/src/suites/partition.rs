//! `--partition I/N`: one machine's share of the pieces.

use std::str::FromStr;

use xxhash_rust::xxh3::xxh3_64;

use super::plan::Piece;
use crate::error::{Error, Result};
use crate::output::{count, hex};
use crate::report::Part;

#[derive(Clone, Copy, Debug)]
pub struct Partition {
    index: u32,
    count: u32,
}

impl FromStr for Partition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split_once('/').map(|(i, n)| (i.trim().parse(), n.trim().parse()));
        match numbers {
            Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => {
                Ok(Self { index, count })
            }
            _ => Err(bad_input!("expected I/N with I from 1 to N, such as 2/8")),
        }
    }
}

impl Partition {
    /// Deals the pieces out in turn, so that every part gets some blocks of each slow function.
    /// The [`Part`] lets `merge` tell whether all parts dealt from the same pack.
    pub fn keep_share(self, pieces: &mut Vec<Piece>) -> Result<Part> {
        if self.count as usize > pieces.len() {
            let work = count(pieces.len(), "piece");
            let message = format!("cannot share {work} of work among {} partitions", self.count);
            return Err(Error::bad_input(message));
        }
        let hash = |line: &dyn Fn(&Piece) -> String| {
            hex(xxh3_64(pieces.iter().map(line).collect::<Vec<_>>().join("\n").as_bytes()))
        };
        let work = hash(&|piece| piece.name());
        let vectors = hash(&|piece| piece.vector_checksum().map(hex).unwrap_or_default());
        let mut turns = (1..=self.count).cycle();
        pieces.retain(|_| turns.next() == Some(self.index));
        Ok(Part { index: self.index, count: self.count, work, vectors })
    }
}
