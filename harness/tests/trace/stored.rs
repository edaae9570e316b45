//! What every target must do alike: read a stored trace, and write a new one.

use samebits_harness::diff::Options;
use xxhash_rust::xxh3::xxh3_64;

use super::game::{self, Game};
use super::reading::{frames, open};

const VERSION_1: &[u8] = include_bytes!("../stored/v1/game.trace");

pub fn a_version_1_trace_reads_and_replays() {
    assert_eq!(frames(VERSION_1), game::frames(300));
    let mut reader = open(VERSION_1);
    assert_eq!((reader.ticks(), reader.is_cut_off()), (Some(0..=299), false));
    assert_eq!(reader.notes()["build"], "première");
    let replay = reader.replay::<Game>(1, &Options::default()).unwrap();
    assert_eq!((replay.ticks, replay.compared, replay.difference), (100..=299, 200, None));
}

/// A later compressor may choose other bytes, so the `tests` crate compares this line among targets.
pub fn a_new_trace_reads_back() {
    let trace = game::trace(300, u64::MAX);
    assert_eq!(frames(&trace), game::frames(300));
    println!("written: {} bytes, {:016x}", trace.len(), xxh3_64(&trace));
}
