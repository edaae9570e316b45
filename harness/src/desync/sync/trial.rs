//! Plays the game for a check, and compares each state with the plain run's.

use super::baseline::Baseline;
use super::game::Game;
use super::{Bug, Finding, Status};
use crate::golden::Observable;
use crate::golden::run::catch;
use crate::state::diff::difference::suggests_a_set;
use crate::state::digest::hash;
use crate::state::marks::{Marks, listen};
use crate::state::words::first_difference;
use crate::state::{Frame, diff};

/// What was done, or why it stopped.
pub type Tried<T = ()> = Result<T, Status>;

pub struct Trial<'t, S: Observable> {
    pub game: &'t Game<'t, S>,
    baseline: &'t mut Baseline,
    /// The tick at which a run may stop.
    pub last: u64,
    /// The tick and the situation that a finding would name.
    pub tick: u64,
    pub situation: String,
    inputs_changed: bool,
    pub watch: Watch,
}

/// For a check that is made again, to hear the marks of the tick at which it failed.
#[derive(Default)]
pub struct Watch {
    pub tick: Option<u64>,
    /// Those of the step to that tick, until its state is checked.
    pub unchecked: Option<Marks>,
    /// The first such state that was wrong: its hash, and its marks.
    pub wrong: Option<(u64, Marks)>,
}

impl<'t, S: Observable> Trial<'t, S> {
    pub fn new(game: &'t Game<'t, S>, baseline: &'t mut Baseline) -> Self {
        let (situation, watch) = Default::default();
        Self { game, baseline, last: game.ticks, tick: 0, situation, inputs_changed: false, watch }
    }

    /// Makes one run, in which a panic is a finding.
    pub fn run(&mut self, run: impl FnOnce(&mut Self) -> Tried) -> Tried {
        catch(|| run(self)).unwrap_or_else(|message| Err(self.crash("panicked", &message)))
    }

    /// Makes a run for each variant, and gives the finding with the earliest tick.
    pub fn run_each<V>(
        &mut self,
        variants: impl IntoIterator<Item = V>,
        mut run: impl FnMut(&mut Self, V) -> Tried,
    ) -> Tried {
        let mut earliest: Option<Finding> = None;
        for variant in variants {
            match self.run(|trial| run(trial, variant)) {
                Ok(()) => {}
                Err(Status::Failed(finding)) => {
                    self.last = self.last.min(finding.tick.saturating_sub(1));
                    earliest = earliest.filter(|old| old.tick <= finding.tick).or(Some(finding));
                }
                Err(other) => return Err(earliest.map_or(other, Status::Failed)),
            }
        }
        earliest.map_or(Ok(()), |finding| Err(Status::Failed(finding)))
    }

    /// The starting state, checked.
    pub fn start(&mut self, bug: Bug) -> Tried<S> {
        self.tick = 0;
        let state = self.watched(0, &self.game.start);
        self.expect(&state, 0, bug)?;
        Ok(state)
    }

    /// The input that leads to `tick`.
    pub fn input(&mut self, tick: u64) -> Tried<S::Input> {
        self.tick = tick;
        let input = self.game.input(tick);
        // Not a finding by itself: an input may change in a way that does no harm.
        let recorded = self.baseline.hashes(tick).map_err(Status::NotRun)?.input;
        self.inputs_changed |= hash(&input).ok() != Some(recorded);
        Ok(input)
    }

    /// Steps from the tick before `tick`, and checks the result.
    pub fn step(&mut self, state: &mut S, tick: u64, bug: Bug) -> Tried {
        let input = self.input(tick)?;
        self.watched(tick, || state.advance(&input));
        self.expect(state, tick, bug)
    }

    /// Does the `work` that leads to the state of `tick`.
    pub fn watched<T>(&mut self, tick: u64, work: impl FnOnce() -> T) -> T {
        if self.watch.tick != Some(tick) {
            return work();
        }
        let switch = |is_on| self.game.switch.iter().for_each(|switch| switch(is_on));
        switch(true);
        let (done, marks) = listen(work);
        switch(false);
        self.watch.unchecked = Some(marks);
        done
    }

    /// Fails, blaming `bug`, unless `state` is the plain run's at `tick`.
    pub fn expect(&mut self, state: &S, tick: u64, bug: Bug) -> Tried {
        self.tick = tick;
        let expected = self.baseline.hashes(tick).map_err(Status::NotRun)?.state;
        let marks = self.watch.unchecked.take_if(|_| self.watch.tick == Some(tick));
        match hash(&state.view()) {
            Ok(actual) if actual == expected => Ok(()),
            Ok(actual) => {
                self.watch.wrong = self.watch.wrong.take().or(marks.map(|marks| (actual, marks)));
                Err(self.explain(state, bug).unwrap_or_else(Status::NotRun))
            }
            Err(error) => Err(self.crash("cannot be serialised", &error.to_string())),
        }
    }

    fn explain(&self, state: &S, bug: Bug) -> Result<Status, String> {
        let tick = self.tick;
        let expected = self.baseline.frame(tick)?;
        let actual = match self.game.frames {
            Some(frames) => frames(state, tick)?,
            None => Frame::of(tick, &state.view()).map_err(|error| error.to_string())?,
        };
        let bug = if self.inputs_changed { Bug::Inputs } else { bug };
        let Some(difference) = diff::compare(&expected, &actual, &diff::Options::default()) else {
            let details = format!(
                "{}, in the state's shape: its fields are equal, but an Option, a variant, an \
                 integer's width or an empty collection is not",
                first_difference("tick", tick..=tick)
            );
            return Ok(self.fail(bug, None, details));
        };
        // A renderer that sorts by depth, or threads that race, stay to blame for an order.
        let is_blamed = matches!(bug, Bug::Rendering | Bug::Threading | Bug::Inputs);
        let bug = if suggests_a_set(&difference) && !is_blamed { Bug::Order } else { bug };
        let field = Some(difference.field.clone());
        Ok(self.fail(bug, field, format!("{difference:.4}")))
    }

    pub fn crash(&self, what: &str, message: &str) -> Status {
        self.fail(Bug::Crash, None, format!("at tick {}, the game {what}: {message}", self.tick))
    }

    pub fn fail(&self, bug: Bug, field: Option<String>, details: String) -> Status {
        let situation = self.situation.clone();
        Status::Failed(Finding { tick: self.tick, field, stage: None, bug, situation, details })
    }
}
