//! Packs states that are too large for the ring to hold whole, as a trace packs them.
//!
//! Snapshots and inputs alone would be smaller still. But to step from one again gives the state that
//! this peer should have had, and a desync is mostly the case in which it had another.

use super::kept::Kept;
use crate::desync::trace::block::Stored;
use crate::desync::trace::decode::Decoder;
use crate::desync::trace::encode::Encoder;
use crate::desync::trace::errand::Errand;
use crate::desync::trace::folded::Folded;
use crate::desync::trace::limits;

/// How often the size of a state that is kept whole is measured.
pub const MEASURED_EVERY: u64 = 16;
/// The lengths of a stretch: a key, and the ticks that are predicted from it. The ring drops one at a time.
const STRETCH_TICKS: std::ops::RangeInclusive<usize> = 8..=64;

#[derive(Default)]
pub struct Packer {
    scratch: Folded,
    /// Once states have been too large.
    is_packing: bool,
    errand: Option<Errand<(Workshop, Packed)>>,
    /// That of the last state that was measured.
    pub state_bytes: usize,
    /// What the packing itself holds.
    own_bytes: usize,
    taken: u64,
}

#[derive(Default)]
struct Workshop {
    encoder: Encoder,
    spare: Folded,
    /// Of the present stretch.
    ticks: usize,
    bytes: usize,
    has_snapshot: bool,
}

/// A state as one block of a trace.
pub struct Packed {
    block: Stored,
    /// If it needs no tick before it: its shape, still folded, and the place for that in the block.
    key: Option<Box<(Folded, usize)>>,
    /// Whether the state should also be kept whole, for a replay to start from.
    pub is_snapshot: bool,
}

impl Packed {
    pub fn is_key(&self) -> bool {
        self.key.is_some()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.block.bytes() + self.key.as_ref().map_or(0, |key| key.0.bytes())
    }

    /// Unless this is a key, `decoder` has had the tick before.
    pub fn unpack(&self, decoder: &mut Decoder) {
        const OWN: &str = "this process has packed it";
        let mut parts = self.block.parts(limits::PART_BYTES).expect(OWN);
        if let Some((folded, place)) = self.key.as_deref() {
            let (mut folded, rest) = (folded.shape(), parts[0].split_off(*place));
            folded.check().expect(OWN);
            folded.unfold(0..usize::MAX, &mut parts[0]);
            parts[0].extend(rest);
        }
        decoder.load(parts);
        decoder.decode(self.is_key()).expect(OWN);
    }
}

impl Packer {
    /// Starts on a state if it is too large, and gives the one before it if that was.
    /// `limit` is the ring's, for `capacity` states.
    pub fn pack(&mut self, state: &impl Kept, capacity: usize, limit: usize) -> Option<Packed> {
        let is_due = self.is_packing || self.taken.is_multiple_of(MEASURED_EVERY);
        self.taken += 1;
        // What cannot be flattened stays whole, and the report then says why.
        let is_flat = is_due && state.flatten(&mut self.scratch).is_ok();
        if is_flat {
            self.state_bytes = state.bytes(&self.scratch);
            self.is_packing |= self.state_bytes.saturating_mul(capacity) > limit;
        }
        let is_fit = is_flat && self.is_packing && self.scratch.check().is_ok();
        let (workshop, earlier) = self.errand.take().map(Errand::wait).unzip();
        self.own_bytes = self.scratch.bytes();
        if is_fit {
            let mut workshop: Workshop = workshop.unwrap_or_default();
            self.own_bytes += workshop.encoder.bytes() + workshop.spare.bytes();
            let flat = std::mem::replace(&mut self.scratch, std::mem::take(&mut workshop.spare));
            let room = self.room(limit);
            let may_stay = state.is_snapshot() && self.state_bytes <= room / 8;
            self.errand = Some(Errand::start(flat.tape.numbers.len(), move || {
                let packed = workshop.pack(flat, capacity, room, may_stay);
                (workshop, packed)
            }));
        }
        earlier
    }

    /// What its own memory leaves of the ring's `limit`, or else half of that.
    pub fn room(&self, limit: usize) -> usize {
        limit.saturating_sub(self.own_bytes).max(limit / 2)
    }
}

impl Workshop {
    fn pack(&mut self, flat: Folded, capacity: usize, room: usize, may_stay: bool) -> Packed {
        let is_key = self.ticks == 0
            || self.ticks >= capacity.min(*STRETCH_TICKS.end())
            || self.ticks >= *STRETCH_TICKS.start() && self.bytes >= room / 5;
        let mut key = is_key.then(|| Box::new((flat.shape(), 0)));
        if let Some((_, place)) = key.as_deref_mut() {
            (self.ticks, self.bytes, self.has_snapshot) = (0, 0, false);
            (self.spare, *place) = self.encoder.encode_key(flat);
        } else {
            self.spare = self.encoder.encode(0, flat);
        }
        let (block, is_snapshot) = (self.encoder.drain(), may_stay && !self.has_snapshot);
        (self.ticks, self.bytes) = (self.ticks + 1, self.bytes + block.bytes());
        self.has_snapshot |= is_snapshot;
        Packed { block, key, is_snapshot }
    }
}
