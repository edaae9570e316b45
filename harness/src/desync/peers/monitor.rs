//! The monitor, and its dealings with the peers: messages in, messages out.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::ops::Range;

use samebits::fpenv::Faults;
use xxhash_rust::xxh3::xxh3_64;

use super::Rejection;
use super::history::History;
use super::link::Link;
use super::message::{Finding, Message, short_hash};
use super::ring::{Recorded, Ring};

/// One peer's watch on one match, with states of type `S` and inputs of type `I`.
/// A state is any `Serialize` value, or a [`Captured`](super::Captured) view.
///
/// It finds the match's first desync. After the game has brought its peers back in step, make a new
/// monitor with a new match number. The [module's documentation](super) has an example.
pub struct Monitor<S, I = ()> {
    pub(super) match_id: u64,
    pub(super) peer: u32,
    pub(super) history: History,
    pub(super) ring: Ring<S, I>,
    /// The ticks from `history.next()` on, which a rollback can still change.
    pub(super) unconfirmed: VecDeque<Recorded<S, I>>,
    pub(super) links: BTreeMap<u32, Link>,
    /// The earliest tick known to differ between two peers that agree before it.
    pub(super) first_bad: Option<u64>,
    pub(super) first_fault: Option<(u64, Faults)>,
    pub(super) notes: BTreeMap<String, String>,
    messages_made: u64,
}

impl<S, I> Monitor<S, I> {
    /// A monitor for the peer with the number `peer`, which will confirm `first_tick` first.
    ///
    /// All peers of a match give the same `match_id`, and no other match should have it: that is
    /// how stale messages are told apart. A peer that joins late gives the tick of its snapshot.
    pub fn new(match_id: u64, peer: u32, first_tick: u64) -> Self {
        Self {
            match_id,
            peer,
            history: History::new(first_tick),
            ring: Ring::new(first_tick),
            unconfirmed: VecDeque::new(),
            links: BTreeMap::new(),
            first_bad: None,
            first_fault: None,
            notes: BTreeMap::new(),
            messages_made: 0,
        }
    }

    /// Keeps up to this many recent states: 512 unless told, and at least one. They must last from a bad
    /// tick until a message from after it arrives.
    #[must_use]
    pub fn keep_states(mut self, states: usize) -> Self {
        self.ring.capacity = states.max(1);
        self
    }

    /// Keeps the states within about this many bytes: 64 MB unless told. Where that is too little for
    /// them whole, they are packed as a [`Recorder`](crate::trace::Recorder) packs them, and at its cost.
    #[must_use]
    pub fn keep_bytes(mut self, bytes: usize) -> Self {
        self.ring.limit = bytes;
        self
    }

    /// Reports this many ticks before and after the first bad one: 30 of each unless told.
    #[must_use]
    pub fn report_ticks(mut self, before: u32, after: u32) -> Self {
        (self.ring.before, self.ring.after) = (before.into(), after.into());
        self
    }

    /// Expects messages from this peer. Adding it twice, or adding oneself, does nothing.
    pub fn add_peer(&mut self, peer: u32) {
        if peer != self.peer {
            self.links.entry(peer).or_default().removed = false;
        }
    }

    /// Stops waiting for this peer. What it has said still counts.
    pub fn remove_peer(&mut self, peer: u32) {
        if let Some(link) = self.links.get_mut(&peer) {
            link.removed = true;
            self.review();
        }
    }

    /// A message for any or all of the peers, of at most [`MAX_MESSAGE_LEN`](super::MAX_MESSAGE_LEN)
    /// bytes. Make one as often as suits the game, and go on while it is paused.
    pub fn message(&mut self) -> Vec<u8> {
        self.messages_made += 1;
        let (history, first_bad) = (&self.history, self.first_bad);
        let present = || self.links.values().filter(|link| link.is_present());
        let wanted = self.pick(present().filter_map(|link| link.question(history, first_bad)));
        let matters = |ticks: &&Range<u64>| {
            ticks.is_empty() || first_bad.is_none_or(|first_bad| ticks.end <= first_bad)
        };
        let asked = present().filter_map(|link| link.wanted.as_ref()).filter(matters);
        // The peer that differs is about to ask much the same, and this saves it a round trip.
        let unasked = || history.answer(wanted.as_ref().filter(|ticks| !ticks.is_empty())?);
        let answer = self.pick(asked.filter_map(|ticks| history.answer(ticks))).or_else(unasked);
        let vote = first_bad.and_then(|tick| history.run(tick, 1, 2));
        let message = Message {
            match_tag: self.match_tag(),
            sender: self.peer,
            confirmed: (history.first()..history.next()).into(),
            sum: history.latest_sum().to_le_bytes(),
            runs: answer.into_iter().chain(vote).collect(),
            wanted: wanted.map(Into::into),
            finding: first_bad.map(|tick| Finding {
                tick,
                offer: self.ring.offer(tick..tick + 1).into(),
                is_final: self.is_final(tick),
            }),
        };
        message.encode()
    }

    /// Takes another peer's message: exactly the bytes that its [`message`](Self::message) gave.
    ///
    /// # Errors
    ///
    /// Says why the message was not taken. Nothing has changed then, and the game can go on.
    pub fn receive(&mut self, message: &[u8]) -> Result<(), Rejection> {
        let message = Message::decode(message)?;
        if message.match_tag != self.match_tag() {
            return Err(Rejection::OtherMatch);
        }
        if message.sender == self.peer {
            return Err(Rejection::OwnMessage);
        }
        let link = self.links.get_mut(&message.sender).filter(|link| !link.removed);
        link.ok_or(Rejection::UnknownPeer(message.sender))?.receive(&message, &self.history)?;
        self.review();
        Ok(())
    }

    /// The last tick up to which `peer` is known to agree with this one, if there is any.
    /// No desync and no advance here means that the peer is not being heard.
    pub fn agreed_tick(&self, peer: u32) -> Option<u64> {
        self.links.get(&peer)?.agreed_tick()
    }

    /// Keeps no further states. A game that halts at a desync calls this, so that the peers settle
    /// on a report without the later ticks. It should first confirm the first bad tick.
    pub fn stop(&mut self) {
        self.ring.close();
    }

    fn match_tag(&self) -> [u8; 4] {
        short_hash(&self.match_id.to_le_bytes())
    }

    /// Draws by lot. Taking turns could fall in step with a game that makes a message for each peer
    /// in turn, and always give a peer the answer to another's question.
    fn pick<T>(&self, choices: impl Iterator<Item = T>) -> Option<T> {
        let mut choices: Vec<T> = choices.collect();
        let lot = xxh3_64(&self.messages_made.to_le_bytes()) as usize;
        lot.checked_rem(choices.len()).map(|index| choices.swap_remove(index))
    }

    /// Draws the conclusions from what the links now know.
    pub(super) fn review(&mut self) {
        let suspects = || self.links.values().filter_map(Link::suspects);
        let found =
            suspects().filter(|ticks| ticks.start + 1 == ticks.end).map(|ticks| ticks.start);
        let told = self.links.values().filter_map(|link| Some(link.finding()?.tick));
        self.first_bad = found.chain(told).chain(self.first_bad).min();

        // A question is the earliest news of a desync between two others.
        let asked = self.links.values().filter_map(|link| link.wanted.clone());
        let alarms = suspects().chain(asked.filter(|ticks| !ticks.is_empty()));
        match alarms.chain(self.first_bad.map(|tick| tick..tick + 1)).reduce(earlier) {
            Some(ticks) => self.ring.suspect(ticks),
            None => self.links.retain(|_, link| !link.removed || link.has_early_sums()),
        }
    }
}

/// Where the earlier of two ticks lies, given where each does.
pub fn earlier(a: Range<u64>, b: Range<u64>) -> Range<u64> {
    a.start.min(b.start)..a.end.min(b.end)
}

impl<S, I> fmt::Debug for Monitor<S, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor")
            .field("peer", &self.peer)
            .field("peers", &self.links.keys())
            .field("next_tick", &self.history.next())
            .field("states", &self.ring.ticks())
            .field("first_bad", &self.first_bad)
            .finish_non_exhaustive()
    }
}
