//! The game of the stored `depot` files. Version 1 hashed its heap and spelled its keys otherwise.

use std::collections::{BTreeMap, BinaryHeap};

use samebits_harness::{Backend, Simulation, Suite, Ticks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Depot {
    queue: BinaryHeap<u64>,
    shelves: BTreeMap<((u8, u8), u8), f32>,
}

impl Simulation for Depot {
    type Input = u64;

    fn step(&mut self, &parcel: &u64) {
        self.queue.push(parcel);
        *self.shelves.entry(((parcel as u8 % 2, 7), parcel as u8 % 3)).or_default() += 0.1;
    }
}

pub fn parcel(tick: u64) -> u64 {
    tick / 2 * 37 % 101
}

pub fn suite() -> Suite {
    Suite::new("depot", "", Ticks::new(4, 8, 12)).on_scripted(
        Backend::Hardware,
        Depot::default,
        parcel,
    )
}
