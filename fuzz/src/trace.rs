//! Traces and desync reports, with the framing of `docs/reference/formats.md`.

use std::io::Cursor;

use miniz_oxide::inflate::decompress_to_vec;
use samebits_harness::__private::{check_stored, packed_input};
use samebits_harness::diff::Options;
use samebits_harness::trace::{Reader, Recorder};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::depot::Depot;
use crate::{SEPARATOR, STORED, Seeds, deflated, files, pieces};

const MAGIC: &[u8] = b"\x89samebits\r\n\x1a";
const FIRST_BLOCK: usize = 16;
/// Where a header's lengths, the checksum of its contents and its own begin, and where it ends.
const LENGTHS: usize = 17;
const CHECKSUM: usize = 29;
const SEAL: usize = 37;
const HEADER: usize = 41;
/// A replay rightly steps through every tick up to the last input, which may be millions away.
const LAST_REPLAYED: u64 = 1000;

/// A whole file, as it is and with its checksums made right.
pub fn file(input: &[u8]) {
    read(input);
    read(&sealed(input.into()));
}

/// A version, and for each block its kind and ticks and its three parts, none of them compressed.
pub fn blocks(input: &[u8]) {
    let pieces = pieces(input);
    let mut trace = [MAGIC, pieces[0]].concat();
    trace.resize(FIRST_BLOCK, 0);
    for &[head, first, second, third] in pieces[1..].as_chunks().0 {
        let (start, parts) = (trace.len(), [deflated(first), deflated(second), third.into()]);
        trace.extend_from_slice(head);
        trace.resize(start + LENGTHS, 0);
        trace.extend(parts.iter().flat_map(|part| (part.len() as u32).to_le_bytes()));
        trace.resize(start + HEADER, 0);
        trace.extend(parts.concat());
    }
    read(&sealed(trace));
}

/// The stored traces, as [`blocks`] takes them.
pub fn opened() -> Seeds {
    let open = |trace: Vec<u8>| {
        let (mut pieces, mut start) = (vec![trace[MAGIC.len()..FIRST_BLOCK].into()], FIRST_BLOCK);
        while let Some([first, second, third]) = parts(&trace, start) {
            let inflate = |part| decompress_to_vec(part).unwrap_or_default();
            let head = trace[start..start + LENGTHS].into();
            pieces.extend([head, inflate(first), inflate(second), third.into()]);
            start += HEADER + first.len() + second.len() + third.len();
        }
        pieces.join(SEPARATOR)
    };
    files(".trace", STORED).into_iter().map(open).collect()
}

/// Two inputs in CBOR, as a recorder stores them.
pub fn inputs() -> Seeds {
    let stored = |keys: [&str; 2]| {
        let map = std::collections::BTreeMap::from([(7, Some(-0.5)), (8, None)]);
        let mut recorder = Recorder::new(Vec::new()).unwrap();
        recorder.input(1, &(keys, map, Depot::default(), true, 1.5_f32, u128::MAX)).unwrap();
        let mut reader = Reader::new(Cursor::new(recorder.finish().unwrap())).unwrap();
        packed_input(&mut reader, 1).unwrap().unwrap().described.unwrap()
    };
    vec![[stored(["up", "fire"]), stored(["fire", "up"])].join(SEPARATOR)]
}

/// Those of the block at `start`, if it is whole.
fn parts(trace: &[u8], start: usize) -> Option<[&[u8]; 3]> {
    let (header, mut rest) = trace.get(start..)?.split_at_checked(HEADER)?;
    let lengths = header[LENGTHS..CHECKSUM].as_chunks().0;
    let mut part = |at: usize| rest.split_off(..u32::from_le_bytes(lengths[at]) as usize);
    Some([part(0)?, part(1)?, part(2)?])
}

fn sealed(mut trace: Vec<u8>) -> Vec<u8> {
    let mut start = FIRST_BLOCK;
    while start + HEADER <= trace.len() {
        let stored = parts(&trace, start).map_or(trace[start..].into(), |parts| parts.concat());
        let header = &mut trace[start..start + HEADER];
        header[CHECKSUM..SEAL].copy_from_slice(&xxh3_64(&stored).to_le_bytes());
        let seal = xxh3_64_with_seed(&header[..SEAL], start as u64) as u32;
        header[SEAL..].copy_from_slice(&seal.to_le_bytes());
        start += HEADER + stored.len();
    }
    trace
}

fn read(trace: &[u8]) {
    let Ok(mut reader) = Reader::new(Cursor::new(trace)) else { return };
    let options = Options::default();
    for frame in reader.by_ref().flatten() {
        frame.fields().last();
    }
    _ = check_stored(&mut reader);
    let (first, last) = reader.ticks().unwrap_or(0..=0).into_inner();
    for tick in [first.midpoint(last), first] {
        _ = reader.compare(tick, &Depot::default(), &options);
        _ = reader.input::<u64>(tick);
        _ = reader.snapshot::<Depot>(tick);
        _ = packed_input(&mut reader, tick);
    }
    if last < LAST_REPLAYED && matches!(packed_input(&mut reader, LAST_REPLAYED), Ok(None)) {
        _ = reader.replay::<Depot>(0, &options);
    }
}
