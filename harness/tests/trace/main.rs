//! Traces, through the public interface.
#![cfg(feature = "trace")]

mod damage;
mod dice;
mod files;
mod game;
mod limits;
mod live;
mod memory;
mod mutation;
mod round_trip;

use std::io::Cursor;

use dice::Dice;
use samebits_harness::trace::{Error, Frame, Reader, Recorder};
use serde::Serialize;

fn open(trace: &[u8]) -> Reader<Cursor<&[u8]>> {
    Reader::new(Cursor::new(trace)).unwrap()
}

fn frames(trace: &[u8]) -> Vec<Frame> {
    open(trace).collect::<Result<_, _>>().unwrap()
}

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
