//! The recent states. Once a desync is suspected, the ring keeps those around it and takes no more.

use std::collections::VecDeque;
use std::ops::Range;

use samebits::fpenv::Faults;

pub struct Entry<S, I> {
    pub state: S,
    pub input: I,
    pub faults: Faults,
}

pub struct Ring<S, I> {
    pub capacity: usize,
    /// How many ticks a report should have on each side of the first bad one.
    pub before: u64,
    pub after: u64,
    start: u64,
    entries: VecDeque<Entry<S, I>>,
    /// The first bad tick is one of these.
    suspects: Option<Range<u64>>,
    closed: bool,
}

impl<S, I> Ring<S, I> {
    pub fn new(start: u64) -> Self {
        let entries = VecDeque::new();
        Self { capacity: 512, before: 30, after: 30, start, entries, suspects: None, closed: false }
    }

    pub fn ticks(&self) -> Range<u64> {
        self.start..self.start + self.entries.len() as u64
    }

    pub fn get(&self, tick: u64) -> Option<&Entry<S, I>> {
        self.entries.get(usize::try_from(tick.checked_sub(self.start)?).ok()?)
    }

    pub fn push(&mut self, entry: Entry<S, I>) {
        while !self.closed && self.entries.len() >= self.capacity {
            // The ticks after a desync are worth less than those that lead up to it.
            self.closed = self.suspects.as_ref().is_some_and(|suspects| {
                suspects.end <= self.ticks().end
                    && suspects.start.saturating_sub(self.before) <= self.start
            });
            if !self.closed {
                self.entries.pop_front();
                self.start += 1;
            }
        }
        if !self.closed {
            self.entries.push_back(entry);
            self.close_if_complete();
        }
    }

    pub fn suspect(&mut self, ticks: Range<u64>) {
        let end = self.suspects.as_ref().map_or(ticks.end, |known| known.end.min(ticks.end));
        self.suspects = Some(ticks.start..end);
        self.close_if_complete();
    }

    fn close_if_complete(&mut self) {
        let needed = self.suspects.as_ref().map(|ticks| ticks.end.saturating_add(self.after));
        self.closed |= needed.is_some_and(|end| end <= self.ticks().end);
    }

    pub fn close(&mut self) {
        self.closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The ticks to report around `suspects`. If those are gone it is all that is left, so that
    /// peers in the same plight can find ticks in common.
    pub fn offer(&self, suspects: Range<u64>) -> Range<u64> {
        let held = self.ticks();
        if suspects.end <= held.start {
            return held;
        }
        let start = suspects.start.saturating_sub(self.before).clamp(held.start, held.end);
        start..suspects.end.saturating_add(self.after).min(held.end)
    }
}
