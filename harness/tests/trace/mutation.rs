//! Changes what is inside blocks and seals them again, so that the decoder meets the change.
//! The framing here follows `docs/reference/formats.md`, and shares no code with the library.

use std::io::Cursor;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use samebits_harness::diff::Options;
use samebits_harness::trace::Reader;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::game::{self, Game, Input};
use crate::{Dice, frames, rounds};

#[derive(Clone)]
pub struct Block {
    pub kind: u8,
    pub ticks: [u64; 2],
    /// As they are stored.
    pub parts: [Vec<u8>; 3],
    pub end: usize,
}

pub fn blocks(trace: &[u8]) -> Vec<Block> {
    let (mut blocks, mut end) = (Vec::new(), 16);
    while let Some(header) = trace[end..].first_chunk::<41>() {
        end += header.len();
        let ticks = [1, 9].map(|at| u64::from_le_bytes(*header[at..].first_chunk().unwrap()));
        let parts = [17, 21, 25].map(|at| {
            let length = u32::from_le_bytes(*header[at..].first_chunk().unwrap()) as usize;
            end += length;
            trace[end - length..end].to_vec()
        });
        blocks.push(Block { kind: header[0], ticks, parts, end });
    }
    blocks
}

pub fn seal(blocks: &[Block]) -> Vec<u8> {
    let mut trace = b"\x89samebits\r\n\x1a\x02\0\0\0".to_vec();
    for Block { kind, ticks, parts, .. } in blocks {
        let (offset, stored) = (trace.len(), parts.concat());
        trace.push(*kind);
        ticks.iter().for_each(|tick| trace.extend(tick.to_le_bytes()));
        parts.iter().for_each(|part| trace.extend((part.len() as u32).to_le_bytes()));
        trace.extend(xxh3_64(&stored).to_le_bytes());
        trace.extend((xxh3_64_with_seed(&trace[offset..], offset as u64) as u32).to_le_bytes());
        trace.extend(stored);
    }
    trace
}

fn mutate(blocks: &mut Vec<Block>, dice: &mut Dice) {
    let (at, other) = (dice.below(blocks.len()), dice.below(blocks.len()));
    match dice.below(16) {
        0 => blocks.swap(at, other),
        1 => blocks.insert(at, blocks[other].clone()),
        2 => blocks[at].kind = b"KFISNE?"[dice.below(7)],
        3 => blocks[at].ticks[other % 2] = [0, 7, 40, u64::MAX][dice.below(4)],
        _ => {
            let which = [0, 0, 0, 1, 2][dice.below(5)];
            let part = &mut blocks[at].parts[which];
            let packed = which < 2 && !part.is_empty();
            let mut bytes = if packed { decompress_to_vec(part).unwrap() } else { part.clone() };
            let from = dice.below(bytes.len() + 1);
            let to = (from + [1, 1, 1, 0, 5][dice.below(5)]).min(bytes.len());
            let byte = [dice.next() as u8, dice.below(14) as u8, 0xff][dice.below(3)];
            bytes.splice(from..to, vec![byte; [1, 1, 1, 0, 9][dice.below(5)]]);
            *part = if which < 2 { compress_to_vec(&bytes, 0) } else { bytes };
        }
    }
}

#[test]
fn no_mutation_makes_the_reader_panic() {
    let trace = game::trace(60, 20);
    let (original, expected) = (blocks(&trace), frames(&trace));
    assert_eq!(seal(&original), trace);
    let (mut refused, mut changed) = (0, 0);
    for seed in 0..rounds(400) {
        let (mut blocks, dice) = (original.clone(), &mut Dice(seed));
        (0..=dice.below(3)).for_each(|_| mutate(&mut blocks, dice));
        let mut reader = Reader::new(Cursor::new(seal(&blocks))).unwrap();
        match reader.by_ref().collect::<Result<Vec<_>, _>>() {
            Ok(found) => changed += u64::from(found != expected),
            Err(_) => refused += 1,
        }
        let tick = dice.below(70) as u64;
        let _ = reader.compare(tick, &Game::new(), &Options::default());
        let _ = reader.input::<Input>(tick);
        let _ = reader.snapshot::<Game>(0);
    }
    assert!(refused > rounds(40) && changed > rounds(4), "{refused} refused, {changed} changed");
}
