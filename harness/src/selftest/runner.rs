//! The test itself, cut into steps so short that whoever drives it can stop in time.
//!
//! It makes three rounds over all checks, each going further. The first, quick one gives the
//! fingerprint, and so is finished whatever the budget and whatever it finds.

use std::ops::ControlFlow;
use std::time::Duration;

use super::check::{Arrival, Check, Open, Search};
use super::scheme;
use super::thread::{self, CProbes};
use super::verdict::{Evidence, Fingerprint, Verdict};
use crate::golden::run::catch;
use crate::state::link;

const ROUNDS: usize = 3;

pub struct Runner {
    budget: Duration,
    c_probes: Vec<CProbes>,
    unopened_ours: Box<dyn Iterator<Item = &'static str> + Send>,
    unopened_games: std::vec::IntoIter<Open>,
    /// Ours and then the game's, until the quick round ends. Then the game's go first.
    checks: Vec<Check>,
    our_count: usize,
    round: usize,
    place: usize,
    search: Option<Search>,
    /// The chain of our checks' quick hashes, right or wrong, unless one could not run.
    chain: Option<u64>,
    /// The same of the game's simulations.
    games_chain: Option<u64>,
    evidence: Evidence,
}

impl Runner {
    /// Also inspects the calling thread.
    pub fn new(budget: Duration, c_probes: Vec<CProbes>, simulations: Vec<Open>) -> Self {
        let mut evidence = Evidence::default();
        thread::inspect("the calling thread", &c_probes, &mut evidence);
        Self {
            budget,
            c_probes,
            unopened_ours: Box::new(scheme::lines()),
            games_chain: (!simulations.is_empty()).then_some(0),
            unopened_games: simulations.into_iter(),
            checks: Vec::new(),
            our_count: 0,
            round: 0,
            place: 0,
            search: None,
            chain: Some(0),
            evidence,
        }
    }

    /// Does a little work, or gives the verdict. `spent` is the time used so far.
    pub fn step(&mut self, spent: Duration) -> Option<Verdict> {
        let is_settled = self.search.is_none() && !self.evidence.is_clean();
        if self.round == ROUNDS || (self.round > 0 && (is_settled || spent >= self.budget)) {
            return Some(self.finish());
        }
        // The game's code runs in here. What it leaves half done is abandoned.
        let outcome =
            catch(|| self.work()).unwrap_or_else(|text| Err(format!("it panicked: {text}")));
        if let Err(cause) = outcome {
            self.give_up(&cause);
        }
        None
    }

    /// Ends the test with what is known. Before the quick round is over, that is no pass.
    pub fn finish(&mut self) -> Verdict {
        self.inspect();
        self.evidence.cancelled = self.round == 0;
        Verdict::new(std::mem::take(&mut self.evidence))
    }

    fn inspect(&mut self) {
        thread::inspect("the test's thread", &self.c_probes, &mut self.evidence);
    }

    fn work(&mut self) -> Result<(), String> {
        if let Some(mut search) = self.search.take() {
            match search() {
                ControlFlow::Continue(()) => self.search = Some(search),
                ControlFlow::Break(None) => {}
                ControlFlow::Break(call) => self.evidence.first_wrong = call,
            }
        } else if let Some(check) = self.checks.get_mut(self.place) {
            match check.next_stop(self.round) {
                Some(stop) => {
                    if let Some(arrival) = check.stride_toward(stop)? {
                        self.judge(&arrival);
                    }
                }
                None => self.place += 1,
            }
        } else if let Some(line) = self.unopened_ours.next() {
            let check = scheme::open(line).inspect_err(|_| self.chain = None)?;
            self.checks.push(check);
            self.our_count += 1;
        } else if let Some(open) = self.unopened_games.next() {
            self.checks.push(open()?);
        } else {
            self.end_round();
        }
        Ok(())
    }

    /// The chain that the present check belongs to, during the quick round.
    fn chain(&mut self) -> Option<&mut Option<u64>> {
        let chain =
            if self.place < self.our_count { &mut self.chain } else { &mut self.games_chain };
        (self.round == 0).then_some(chain)
    }

    fn judge(&mut self, &Arrival { previous, stop, hash }: &Arrival) {
        if let Some(Some(chain)) = self.chain() {
            *chain = link(*chain, hash);
        }
        if hash == stop.hash {
            self.evidence.work += stop.count - previous.unwrap_or(0);
            return;
        }
        let check = &self.checks[self.place];
        if self.evidence.wrong.last() != Some(&check.name) {
            self.evidence.wrong.push(check.name.clone());
        }
        if self.evidence.first_wrong.is_none() {
            let place = check.subject.describe(previous, stop.count);
            self.evidence.first_wrong = Some(format!("{}: {place}", check.name));
            self.search = check.subject.search(stop.count);
            self.inspect();
        }
    }

    fn give_up(&mut self, cause: &str) {
        if let Some(chain) = self.chain() {
            *chain = None;
        }
        let check = self.checks.get_mut(self.place);
        let name = check.as_ref().map_or("a simulation", |check| &check.name);
        self.evidence.error(format!("{name}: {cause}"));
        if let Some(check) = check {
            check.abandon();
        }
    }

    fn end_round(&mut self) {
        if self.round == 0 {
            self.inspect();
            let fingerprint = self.chain.map(|chain| Fingerprint::new(chain, &self.evidence));
            self.evidence.fingerprint = fingerprint;
            self.evidence.games_chain = self.games_chain;
            self.checks.rotate_left(self.our_count);
        }
        (self.round, self.place) = (self.round + 1, 0);
    }
}
