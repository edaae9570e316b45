//! What is known of one other peer: how far it agrees with this one, and where it does not.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::Rejection;
use super::history::{History, REMEMBERED_TICKS};
use super::message::{Finding, Message};

const MOST_EARLY_SUMS: usize = 64;

#[derive(Default)]
pub struct Link {
    /// The peer's confirmed ticks, once it has been heard.
    confirmed: Option<Range<u64>>,
    comparison: Option<Comparison>,
    /// Its sums at ticks that this side has not reached.
    early: BTreeMap<u64, u64>,
    /// What its latest message asked for.
    pub wanted: Option<Range<u64>>,
    /// Its best finding, and how far it had confirmed when it sent that.
    finding: Option<(Finding, u64)>,
    pub removed: bool,
    /// It joined again, and the link was kept for its evidence.
    rejoined: bool,
}

/// The ticks `from..good` agree, and one of `good..bad` does not.
struct Comparison {
    /// The first tick that both have. It is `from`, unless a side had forgotten its sum there.
    shared: u64,
    from: u64,
    /// The peer's sum less ours, for as long as the states agree.
    offset: u64,
    good: u64,
    /// With the amount by which the peer's sum is off there.
    bad: Option<(u64, u64)>,
}

/// How a peer's state at some tick compares with ours.
#[derive(PartialEq)]
pub enum Vote {
    /// Its term of the sum less ours. Peers with one value have one state.
    Cast(u64),
    /// One of the two joined later.
    Absent,
    Unheard,
}

impl Link {
    pub fn receive(&mut self, message: &Message, history: &History) -> Result<(), Rejection> {
        let confirmed = message.confirmed.range();
        match &self.confirmed {
            Some(known) if confirmed.start < known.start => {
                return Err(Rejection::Superseded(message.sender));
            }
            Some(known) if confirmed.start > known.start && self.has_evidence() => {
                self.rejoined = true;
                return Ok(());
            }
            Some(known) if confirmed.start > known.start => *self = Self::default(),
            _ => {}
        }
        if self.confirmed.as_ref().is_none_or(|known| known.end <= confirmed.end) {
            self.confirmed = Some(confirmed.clone());
            self.wanted = message.wanted.map(|span| span.range());
        }
        // A game that has paused sends many messages at one tick, so the tick alone gives no order.
        let rank = |(found, sent): (Finding, u64)| (Reverse(found.tick), sent, found.is_final);
        let finding = message.finding.map(|found| (found, confirmed.end));
        if finding.map(rank) > self.finding.map(rank) {
            self.finding = finding;
        }
        for (tick, sum) in message.sums() {
            if tick <= history.next() {
                self.compare(tick, sum, history);
            } else {
                self.keep_for_later(tick, sum);
            }
        }
        Ok(())
    }

    fn keep_for_later(&mut self, tick: u64, sum: u64) {
        self.early.insert(tick, sum);
        if self.early.len() > MOST_EARLY_SUMS {
            // Each sum covers all before it, so thinning them loses no difference. The nearest
            // stays, so that one is always reached, and so does the furthest.
            let mut keep = false;
            self.early.retain(|_, _| {
                keep = !keep;
                keep
            });
        }
    }

    /// To be called after each confirmed tick.
    pub fn catch_up(&mut self, history: &History) {
        if let Some(sum) = self.early.remove(&history.next()) {
            self.compare(history.next(), sum, history);
        }
    }

    fn compare(&mut self, tick: u64, theirs: u64, history: &History) {
        let (Some(ours), Some(shared)) = (history.sum_at(tick), self.shared(history)) else {
            return;
        };
        let offset = theirs.wrapping_sub(ours);
        if let Some(known) = &mut self.comparison {
            if known.good < tick && known.bad.is_none_or(|(bad, _)| tick < bad) {
                match offset.wrapping_sub(known.offset) {
                    0 => known.good = tick,
                    excess => known.bad = Some((tick, excess)),
                }
            }
        } else if tick == shared || (tick > shared && self.is_forgotten(shared, history)) {
            self.comparison =
                Some(Comparison { shared, from: tick, offset, good: tick, bad: None });
        }
    }

    fn shared(&self, history: &History) -> Option<u64> {
        Some(self.confirmed.as_ref()?.start.max(history.first()))
    }

    /// Whether a side can no longer give its sum at `tick`, which this side has passed.
    fn is_forgotten(&self, tick: u64, history: &History) -> bool {
        let by_them = |theirs: &Range<u64>| {
            theirs.start < tick && theirs.end.saturating_sub(tick) > REMEMBERED_TICKS
        };
        history.sum_at(tick).is_none() || self.confirmed.as_ref().is_some_and(by_them)
    }

    /// What to ask the peer for. Once `first_bad` is known, only earlier ticks matter.
    pub fn question(&self, history: &History, first_bad: Option<u64>) -> Option<Range<u64>> {
        let Some(known) = &self.comparison else {
            let joined = history.first();
            return (self.confirmed.as_ref()?.start < joined).then_some(joined..joined);
        };
        let (start, (end, _)) = (known.good.max(history.oldest()), known.bad?);
        (start + 1 < end && first_bad.is_none_or(|tick| end <= tick)).then_some(start..end)
    }

    /// The ticks among which the first difference from this peer lies.
    pub fn suspects(&self) -> Option<Range<u64>> {
        let known = self.comparison.as_ref()?;
        // Until some tick has agreed, the difference may be as old as the unchecked ticks.
        let start = if known.good == known.from { known.shared } else { known.good };
        Some(start..known.bad?.0)
    }

    pub fn agreed_tick(&self) -> Option<u64> {
        self.comparison.as_ref().filter(|known| known.good > known.from).map(|known| known.good - 1)
    }

    pub fn vote(&self, tick: u64, history: &History) -> Vote {
        if self.shared(history).unwrap_or(history.first()) > tick {
            return Vote::Absent;
        }
        match self.comparison {
            Some(Comparison { from, good, .. }) if (from..good).contains(&tick) => Vote::Cast(0),
            Some(Comparison { good, bad: Some((bad, excess)), .. })
                if (good..bad) == (tick..tick + 1) =>
            {
                Vote::Cast(excess)
            }
            _ => Vote::Unheard,
        }
    }

    pub fn finding(&self) -> Option<Finding> {
        self.finding.map(|(found, _)| found)
    }

    /// Whether more messages can be expected.
    pub fn is_present(&self) -> bool {
        !self.removed && !self.rejoined
    }

    pub fn has_evidence(&self) -> bool {
        self.finding.is_some() || self.suspects().is_some()
    }

    pub fn has_early_sums(&self) -> bool {
        !self.early.is_empty()
    }
}
