//! The recent states. Once a desync is suspected, the ring keeps those around it and takes no more.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use samebits::fpenv::Faults;

use super::kept::Kept;
use super::packer::{MEASURED_EVERY, Packed, Packer};

/// A tick as the game gave it.
pub struct Recorded<S, I> {
    pub hash: u64,
    pub state: S,
    pub input: Option<I>,
    pub faults: Faults,
}

/// A tick that is held. A report takes a clone to another thread, for which the locks spare the
/// game's types from being `Sync`.
pub struct Slot<S, I> {
    /// It has one of these two, or both where it is a snapshot for a replay.
    pub whole: Option<Arc<Mutex<S>>>,
    pub packed: Option<Arc<Packed>>,
    pub input: Option<Arc<Mutex<I>>>,
    faults: Faults,
    /// Those of `whole`.
    whole_bytes: usize,
}

impl<S, I> Slot<S, I> {
    fn bytes(&self) -> usize {
        let packed = self.packed.as_ref().map_or(0, |packed| packed.bytes());
        size_of::<(Self, S, I)>() + self.whole_bytes + packed
    }

    /// Whether it is of no use without the one before.
    fn is_predicted(&self) -> bool {
        self.packed.as_ref().is_some_and(|packed| !packed.is_key())
    }
}

impl<S, I> Clone for Slot<S, I> {
    fn clone(&self) -> Self {
        Self {
            whole: self.whole.clone(),
            packed: self.packed.clone(),
            input: self.input.clone(),
            ..*self
        }
    }
}

pub struct Ring<S, I> {
    pub capacity: usize,
    pub limit: usize,
    /// How many ticks a report should have on each side of the first bad one.
    pub before: u64,
    pub after: u64,
    start: u64,
    slots: VecDeque<Slot<S, I>>,
    bytes: usize,
    packer: Packer,
    /// The first bad tick is one of these.
    suspects: Option<Range<u64>>,
    closed: bool,
}

impl<S, I> Ring<S, I> {
    pub fn new(start: u64) -> Self {
        Self {
            capacity: 512,
            limit: 64_000_000,
            before: 30,
            after: 30,
            start,
            slots: VecDeque::new(),
            bytes: 0,
            packer: Packer::default(),
            suspects: None,
            closed: false,
        }
    }

    pub fn ticks(&self) -> Range<u64> {
        self.start..self.start + self.slots.len() as u64
    }

    pub fn faults(&self, tick: u64) -> Option<Faults> {
        Some(self.slots.get(usize::try_from(tick.checked_sub(self.start)?).ok()?)?.faults)
    }

    /// The slots of some ticks that it holds, and the earlier ones that those need.
    pub fn share(&self, ticks: Range<u64>) -> Vec<(u64, Slot<S, I>)> {
        let slots = self.ticks().zip(&self.slots).take_while(|(tick, _)| *tick < ticks.end);
        let starts =
            slots.clone().filter(|(tick, slot)| *tick <= ticks.start && !slot.is_predicted());
        let first = starts.last().filter(|_| !ticks.is_empty()).map_or(ticks.end, |start| start.0);
        slots.filter(|it| it.0 >= first).map(|(tick, slot)| (tick, slot.clone())).collect()
    }

    pub fn push(&mut self, Recorded { state, input, faults, .. }: Recorded<S, I>)
    where
        S: Kept,
    {
        if self.closed {
            self.packer = Packer::default();
            return;
        }
        let before = self.packer.state_bytes;
        let earlier = self.packer.pack(&state, self.capacity, self.limit);
        let whole_bytes = self.packer.state_bytes;
        // It may have grown at any tick since it was last measured.
        let unmeasured = self.slots.iter_mut().rev().take(MEASURED_EVERY as usize - 1);
        for slot in unmeasured.take_while(|slot| slot.packed.is_none() && whole_bytes > before) {
            slot.whole_bytes += whole_bytes - before;
            self.bytes += whole_bytes - before;
        }
        // The latest tick is whole until its packing is done.
        if let (Some(packed), Some(slot)) = (earlier, self.slots.back_mut()) {
            self.bytes -= slot.bytes();
            if !packed.is_snapshot {
                (slot.whole, slot.whole_bytes) = (None, 0);
            }
            slot.packed = Some(packed.into());
            self.bytes += slot.bytes();
        }
        let (whole, input) = (Some(Arc::new(state.into())), input.map(|it| Arc::new(it.into())));
        let slot = Slot { whole, packed: None, input, faults, whole_bytes };
        self.make_room(slot.bytes());
        if !self.closed {
            self.bytes += slot.bytes();
            self.slots.push_back(slot);
            self.close_if_complete();
        }
    }

    fn make_room(&mut self, bytes: usize) {
        let room = self.packer.room(self.limit);
        while !self.closed && !self.slots.is_empty() {
            let oldest =
                1 + self.slots.iter().skip(1).take_while(|slot| slot.is_predicted()).count();
            let left = self.slots.len() - oldest;
            let is_full = left + 1 >= self.capacity || self.bytes + bytes > room;
            // The tick that is being packed may be predicted from the last stretch.
            if !is_full || left == 0 && self.slots[0].packed.is_some() {
                return;
            }
            // The ticks after a desync are worth less than those that lead up to it.
            let start = self.start + oldest as u64;
            self.closed = self.suspects.as_ref().is_some_and(|suspects| {
                suspects.end <= self.ticks().end
                    && suspects.start.saturating_sub(self.before) < start
            });
            if !self.closed {
                self.bytes -= self.slots.drain(..oldest).map(|slot| slot.bytes()).sum::<usize>();
                self.start = start;
            }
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
