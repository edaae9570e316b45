//! Running sums of the ticks' hashes.
//!
//! The sum *at* a tick covers every earlier tick, so one sum vouches for all of them however many
//! messages were lost, and a difference that heals stays in it. Unlike a chained hash, a sum can be
//! subtracted, so peers that began at different ticks can compare the ticks that they share.

use std::collections::VecDeque;
use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use super::message::{MOST_SUMS, Run};

/// How far back a peer can give its sums. Part of the protocol: 18 minutes at 60 ticks a second.
pub const REMEMBERED_TICKS: u64 = (1 << 16) - 1;

pub struct History {
    first: u64,
    next: u64,
    /// Never empty. The last is the sum at `next`.
    sums: VecDeque<u64>,
}

impl History {
    pub fn new(first: u64) -> Self {
        Self { first, next: first, sums: [0].into() }
    }

    pub fn first(&self) -> u64 {
        self.first
    }

    pub fn next(&self) -> u64 {
        self.next
    }

    pub fn oldest(&self) -> u64 {
        self.next - (self.sums.len() as u64 - 1)
    }

    pub fn latest_sum(&self) -> u64 {
        self.sums[self.sums.len() - 1]
    }

    pub fn push(&mut self, hash: u64) {
        // With the tick mixed in, two states that swap places do not cancel.
        let term = xxh3_64([self.next.to_le_bytes(), hash.to_le_bytes()].as_flattened());
        let sum = self.latest_sum().wrapping_add(term);
        if self.sums.len() as u64 > REMEMBERED_TICKS {
            self.sums.pop_front();
        }
        self.sums.push_back(sum);
        self.next += 1;
    }

    pub fn sum_at(&self, tick: u64) -> Option<u64> {
        if tick == self.first {
            return Some(0);
        }
        self.sums.get(usize::try_from(tick.checked_sub(self.oldest())?).ok()?).copied()
    }

    /// The sums at `count` ticks, if all are remembered.
    pub fn run(&self, from: u64, step: u64, count: u64) -> Option<Run> {
        let sum = |index| self.sum_at(from + index * step).map(u64::to_le_bytes);
        Some(Run { from, step, sums: (0..count).map(sum).collect::<Option<_>>()? })
    }

    /// The sums that cut `wanted` into equal parts or, if it is empty, the one at its start.
    pub fn answer(&self, wanted: &Range<u64>) -> Option<Run> {
        if wanted.is_empty() {
            return self.run(wanted.start, 1, 1);
        }
        let start = wanted.start.max(self.oldest());
        let length = wanted.end.min(self.next).checked_sub(start).filter(|&length| length > 1)?;
        let step = length.div_ceil(MOST_SUMS as u64 + 1);
        self.run(start + step, step, (length - 1) / step)
    }
}
