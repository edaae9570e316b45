//! States that are too large for the ring to hold whole.

use std::io::Cursor;
use std::thread;

use samebits_harness::Simulation;
use samebits_harness::diff::Options;
use samebits_harness::peers::{Captured, Monitor};
use samebits_harness::trace::{Frame, Reader};
use serde::{Deserialize, Serialize};

use crate::network::{exchange, pair};

const BUG: u64 = 150;

#[derive(Clone, Serialize, Deserialize)]
struct Herd(Vec<(u32, f32)>);

impl Simulation for Herd {
    type Input = u32;

    fn step(&mut self, tick: &u32) {
        self.0.iter_mut().step_by(40).for_each(|it| it.1 = it.1 * 0.99 + (it.0 ^ tick) as f32);
        self.0.extend((0..40).map(|place| (place + tick, 0.0)).filter(|_| tick.is_multiple_of(9)));
    }
}

/// Each peer's herd at each tick. No step from a snapshot gives peer 1's again.
fn herds(size: u32) -> impl Iterator<Item = (u64, [Herd; 2])> {
    let mut herds = [0, 1].map(|_| Herd((0..size).map(|id| (id, 1.0)).collect()));
    (0..).map(move |tick| {
        herds.iter_mut().for_each(|herd| herd.step(&(tick as u32)));
        herds[1].0[3].1 += f32::from(tick == BUG);
        (tick, herds.clone())
    })
}

/// The peers hear nothing of each other for `delay` ticks after the bug.
macro_rules! played {
    ($size:expr, $bytes:expr, $delay:expr, $keep:expr) => {{
        let mut peers = pair(0).map(|monitor: Monitor<_, u32>| monitor.keep_bytes($bytes));
        for (tick, herds) in herds($size).take(BUG as usize + $delay + 40) {
            for (monitor, herd) in peers.iter_mut().zip(herds) {
                monitor.confirm(tick, $keep(herd), tick as u32).unwrap();
            }
            exchange(&mut peers, usize::from(!(BUG..BUG + $delay as u64).contains(&tick)));
        }
        peers
    }};
}

fn assert_holds_what_was_played(size: u32, peer: usize, bytes: Vec<u8>) -> Reader<Cursor<Vec<u8>>> {
    let mut reader = Reader::new(Cursor::new(bytes)).unwrap();
    assert_eq!(reader.ticks(), Some(BUG - 30..=BUG + 30));
    for (frame, (tick, herds)) in reader.by_ref().zip(herds(size).skip(BUG as usize - 30)) {
        assert!(frame.unwrap() == Frame::of(tick, &herds[peer]).unwrap(), "tick {tick}");
    }
    reader
}

#[test]
fn the_report_has_the_bits_that_were_played_and_replays() {
    // Whole, each limit would hold under 40 ticks. The second is packed on another thread.
    for (size, limit) in [(1_000, 600_000), (16_000, 8_000_000)] {
        for (peer, monitor) in played!(size, limit, 100, |herd| herd).into_iter().enumerate() {
            let report = monitor.report().unwrap();
            drop(monitor);
            let write = move || {
                let mut bytes = Vec::new();
                report.write(&mut bytes).map(|_| bytes)
            };
            let bytes = thread::spawn(write).join().unwrap().unwrap();
            let mut reader = assert_holds_what_was_played(size, peer, bytes);
            let replay = reader.replay::<Herd>(0, &Options::default()).unwrap();
            assert_eq!(replay.difference.map(|it| it.tick), [None, Some(BUG)][peer]);
            assert!(replay.compared > 30);
        }
    }
}

#[test]
fn a_captured_view_is_reported_without_a_snapshot() {
    for limit in [600_000, 64_000_000] {
        let [_, monitor] = played!(1_000, limit, 20, |herd| Captured::of(&herd).unwrap());
        let mut bytes = Vec::new();
        monitor.write_report(&mut bytes).unwrap();
        assert!(assert_holds_what_was_played(1_000, 1, bytes).notes().contains_key("no-replay"));
    }
}

#[test]
fn a_ring_that_is_too_small_says_so_and_still_finds_the_tick() {
    for limit in [0, 30_000] {
        let [monitor, _] = played!(1_000, limit, 100, |herd| herd);
        let desync = monitor.write_report(Vec::new()).unwrap();
        assert_eq!((desync.tick, desync.states_lost), (BUG, true));
    }
}
