//! A chained hash for each top-level part of a run's states.

use std::collections::{BTreeMap, BTreeSet};

use samebits_vectors::__private::Part;
use samebits_vectors::Vector;

use super::run::{Run, Start};
use crate::error::Error;
use crate::state::parts::Parts;
use crate::state::{Chain, Edition, link};

/// Each takes about 2 KB of a vector. Those that come later, or sort later, share one hash.
const MOST_PARTS: usize = 64;
const OTHERS: &str = "(others)";

#[derive(Default)]
struct Account {
    /// The sum of its hashes at the present tick, if it is there.
    now: Option<u64>,
    chain: u64,
    noted: Vec<(u64, u32)>,
}

/// A run that also follows its parts. That doubles the hashing, so a passing check does without.
pub struct Ledger {
    pub run: Run,
    next_tick: u64,
    accounts: BTreeMap<String, Account>,
}

impl Ledger {
    pub fn start(start: &Start, edition: Edition) -> Result<Self, Error> {
        Ok(Self { run: Run::start(start, edition)?, next_tick: 0, accounts: BTreeMap::new() })
    }

    /// Steps up to a checkpoint, and notes each part's hash there.
    pub fn advance_to(&mut self, checkpoint: u64) -> Result<Chain, Error> {
        for tick in self.next_tick..=checkpoint {
            self.run.advance_to(tick)?;
            self.add(tick)?;
        }
        self.next_tick = checkpoint + 1;
        self.accounts.values_mut().for_each(|it| it.noted.push((checkpoint, it.chain as u32)));
        self.run.advance_to(checkpoint)
    }

    fn add(&mut self, tick: u64) -> Result<(), Error> {
        let credit = |sum: &mut Option<u64>, hash| *sum = Some(sum.unwrap_or(0).wrapping_add(hash));
        // By name, since a hash map's order must not decide which get an account.
        let mut newcomers = BTreeMap::<String, Option<u64>>::new();
        self.run.source.parts(&mut |name, hash| match self.accounts.get_mut(name) {
            Some(account) => credit(&mut account.now, hash),
            None => credit(newcomers.entry(name.into()).or_default(), hash),
        })?;
        for (name, hash) in newcomers {
            let (name, hash) = match hash.unwrap_or(0) {
                hash if self.accounts.len() < MOST_PARTS => (name, hash),
                hash => (OTHERS.into(), link(xxhash_rust::xxh3::xxh3_64(name.as_bytes()), hash)),
            };
            credit(&mut self.accounts.entry(name).or_default().now, hash);
        }
        for account in self.accounts.values_mut() {
            if let Some(hash) = account.now.take() {
                account.chain = link(account.chain ^ tick, hash);
            }
        }
        Ok(())
    }

    /// What was noted since the last call.
    pub fn take(&mut self) -> Vec<Part> {
        let part = |(name, account): (&String, &mut Account)| Part {
            name: name.clone(),
            hashes: std::mem::take(&mut account.noted),
        };
        self.accounts.iter_mut().map(part).filter(|part| !part.hashes.is_empty()).collect()
    }
}

/// Those of all its tiers.
pub fn parts_of(vector: &Vector) -> impl Iterator<Item = &Part> {
    vector.states.iter().flat_map(|state| &state.parts)
}

/// Compares a vector's parts with others, at the checkpoints that both have.
pub fn compare<'a>(expected: &'a Vector, actual: impl Iterator<Item = &'a Part>) -> Option<Parts> {
    let by_name = |parts: Vec<&'a Part>| {
        let mut all = BTreeMap::<&str, BTreeMap<u64, u32>>::new();
        parts.iter().for_each(|it| all.entry(&it.name).or_default().extend(it.hashes.clone()));
        all
    };
    let sides = [parts_of(expected).collect(), actual.collect()].map(by_name);
    let [ours, theirs] = sides
        .each_ref()
        .map(|side| side.values().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>());
    let ticks: Vec<u64> = ours.intersection(&theirs).map(|&&tick| tick).collect();
    let is_excerpt = expected.states.iter().any(|state| state.is_excerpt);
    let mut found = Parts { last_tick: *ticks.last()?, is_excerpt, ..Parts::default() };
    for &name in sides.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>() {
        let [a, b] = sides
            .each_ref()
            .map(|side| ticks.iter().map(|tick| side.get(name)?.get(tick)).collect::<Vec<_>>());
        let has = |hashes: &[Option<_>]| hashes.iter().any(Option::is_some);
        match (has(&a), has(&b), a.iter().zip(&b).position(|(a, b)| a != b)) {
            (false, false, _) => {}
            (false, true, _) => found.added.push(name.into()),
            (true, false, _) => found.removed.push(name.into()),
            (.., Some(place)) => _ = found.changed.insert(name.into(), ticks[place]),
            (.., None) => found.unchanged.push(name.into()),
        }
    }
    Some(found)
}
