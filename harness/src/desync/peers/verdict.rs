//! Sums up the links: the first bad tick, the votes on it, and the ticks that all will report.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::link::{Link, Vote};
use super::monitor::earlier;
use super::{Desync, Minority, Monitor};

/// The length of a report whose first bad tick is gone. All peers must use the same.
const TICKS_AFTER_A_LOSS: u64 = 64;

impl<S, I> Monitor<S, I> {
    /// The first desync, as far as it is known. It is there as soon as two peers are known to
    /// differ, and grows more exact with further messages until it is [`settled`](Desync::settled).
    pub fn desync(&self) -> Option<Desync> {
        let suspects = self.links.values().filter_map(Link::suspects);
        let suspects = match self.first_bad {
            Some(tick) => {
                let before = suspects.filter(|ticks| ticks.end <= tick).reduce(earlier);
                before.unwrap_or(tick..tick + 1)
            }
            None => suspects.reduce(earlier)?,
        };
        let tick = suspects.end - 1;
        let exact = self.first_bad == Some(tick);
        let (groups, unheard) = if exact { self.votes(tick) } else { Default::default() };
        let is_done = |link: &Link| {
            !link.is_present()
                || link.finding().is_some_and(|found| found.tick == tick && found.is_final)
        };
        Some(Desync {
            tick,
            earliest: suspects.start,
            settled: exact && self.is_final(tick) && self.links.values().all(is_done),
            minority: minority(&groups, unheard.len()),
            groups,
            unheard,
            report: if exact { self.common_ticks(tick) } else { self.ring.offer(suspects.clone()) },
            states_lost: suspects.start < self.ring.ticks().start,
        })
    }

    /// Whether this side has all that it will report, and every vote that it can still get.
    pub(super) fn is_final(&self, tick: u64) -> bool {
        let has_voted = |link: &Link| link.vote(tick, &self.history) != Vote::Unheard;
        self.ring.is_closed() && self.links.values().filter(|link| link.is_present()).all(has_voted)
    }

    /// The peers by their state at `tick`, and those whose state is not known.
    fn votes(&self, tick: u64) -> (Vec<Vec<u32>>, Vec<u32>) {
        let (mut groups, mut unheard) = (BTreeMap::<u64, Vec<u32>>::new(), Vec::new());
        if (self.history.first()..self.history.next()).contains(&tick) {
            groups.insert(0, vec![self.peer]);
        }
        for (&peer, link) in &self.links {
            match link.vote(tick, &self.history) {
                Vote::Cast(state) => groups.entry(state).or_default().push(peer),
                Vote::Unheard => unheard.push(peer),
                Vote::Absent => {}
            }
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort_by_key(|group| (Reverse(group.len()), group[0]));
        (groups, unheard)
    }

    /// What all the peers that hold `tick` can report or, if this one lost it, all that lost it.
    /// Each works that out from the same offers.
    fn common_ticks(&self, tick: u64) -> Range<u64> {
        let own = self.ring.offer(tick..tick + 1);
        let lost = own.start > tick;
        let offers = self.links.values().filter_map(|link| {
            let found = link.finding().filter(|found| found.tick == tick)?;
            let counts = found.is_final || link.is_present();
            (counts && link.vote(tick, &self.history) != Vote::Absent).then(|| found.offer.range())
        });
        let common = offers
            .filter(|offer| if lost { offer.start > tick } else { offer.contains(&tick) })
            .fold(own.clone(), |a, b| a.start.max(b.start)..a.end.min(b.end));
        let ticks = if common.is_empty() { own } else { common };
        let most = if lost { ticks.start.saturating_add(TICKS_AFTER_A_LOSS) } else { u64::MAX };
        ticks.start..ticks.end.min(most)
    }
}

/// `groups` has the largest first.
fn minority(groups: &[Vec<u32>], unheard: usize) -> Minority {
    let [largest, others @ ..] = groups else { return Minority::Unknown };
    let mut others = others.concat();
    others.sort_unstable();
    if others.is_empty() {
        Minority::Unknown
    } else if largest.len() > others.len() + unheard {
        Minority::Peers(others)
    } else if largest.len() + unheard > others.len() {
        Minority::Unknown
    } else {
        Minority::NoMajority
    }
}
