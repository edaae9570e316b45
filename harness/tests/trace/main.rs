//! Traces, through the public interface.
#![cfg(feature = "trace")]

mod damage;
mod dice;
mod files;
mod folding;
mod game;
mod limits;
mod live;
mod memory;
mod mutation;
mod reading;
mod round_trip;
mod stored;

use dice::Dice;
use reading::{frames, open};
use samebits_harness::trace::{Error, Recorder};
use serde::Serialize;

/// A whole trace of these states, from tick 0.
fn record<T: Serialize>(states: impl IntoIterator<Item = T>) -> Vec<u8> {
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    (0..).zip(states).for_each(|(tick, state)| recorder.record(tick, &state).unwrap());
    recorder.finish().unwrap()
}

#[track_caller]
fn refusal<T>(result: Result<T, Error>) -> String {
    result.err().expect("it should be refused").to_string()
}

/// `SAMEBITS_ROUNDS=100` makes the seeded tests a hundred times as long.
fn rounds(usual: u64) -> u64 {
    usual * std::env::var("SAMEBITS_ROUNDS").map_or(1, |times| times.parse().unwrap())
}

#[test]
fn the_checks_of_every_target_hold_here() {
    stored::a_version_1_trace_reads_and_replays();
    stored::a_new_trace_reads_back();
}
