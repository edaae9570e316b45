//! Treats the game as rollback netcode does.

use std::collections::VecDeque;

use super::dice::Dice;
use super::trial::{Trial, Tried};
use super::{Bug, Check, Status};
use crate::golden::Observable;

type Restore<'a, S> = dyn Fn(&mut S, &S) + 'a;

/// What stands for `clone` and `clone_from`.
pub struct Copies<'a, S> {
    copy: Box<dyn Fn(&S) -> S + 'a>,
    restore: Box<Restore<'a, S>>,
}

impl<'a, S: Observable> Copies<'a, S> {
    /// A view has none.
    pub fn clones() -> Option<Self> {
        let copy = |game: &S| S::__copy(game).expect("a whole state can be cloned");
        S::__IS_WHOLE.then(|| Self::new(copy, |game, kept| game.__restore(kept)))
    }

    pub fn new(copy: impl Fn(&S) -> S + 'a, restore: impl Fn(&mut S, &S) + 'a) -> Self {
        Self { copy: Box::new(copy), restore: Box::new(restore) }
    }
}

pub fn rollback<S: Observable>(
    trial: &mut Trial<S>,
    copies: &Copies<S>,
    depth: u64,
) -> Tried<String> {
    if depth == 0 {
        return Err(Status::NotRun("`rollback_depth` is 0".into()));
    }
    let mut dice = Dice::new(trial.game.seed, Check::Rollback);
    trial.run(|trial| {
        trial.situation = "after cloning".into();
        let mut state = trial.start(Bug::Unrepeatable)?;
        // The states of the ticks just before the present one.
        let mut clones = VecDeque::new();
        for tick in 1..=trial.last {
            trial.situation = format!("after cloning at tick {} and stepping on", tick - 1);
            advance(trial, copies, &mut state, tick, &mut clones)?;
            if clones.len() as u64 > depth {
                clones.pop_front();
            }
            let back = 1 + dice.below(clones.len() as u64);
            let from = tick - back;
            clones.truncate(clones.len() + 1 - back as usize);
            let clone = clones.pop_back().expect("there is a clone for each tick rolled back");

            // With the true inputs alone, a stale cache would hold just the right answers.
            trial.situation = format!("while mispredicting from tick {from} to {tick}");
            trial.expect(&clone, from, Bug::SharedClone)?;
            state = (copies.copy)(&clone);
            let repeat_last = from > 0 && dice.below(2) == 0;
            let guess = if repeat_last { trial.input(from)? } else { S::Input::default() };
            for guessed in from + 1..=tick {
                trial.tick = guessed;
                state.advance(&guess);
            }

            trial.situation = format!("after rolling back from tick {tick} to {from}");
            trial.expect(&clone, from, Bug::SharedClone)?;
            (copies.restore)(&mut state, &clone);
            trial.expect(&state, from, Bug::LostInClone)?;
            (from + 1..=tick)
                .try_for_each(|tick| advance(trial, copies, &mut state, tick, &mut clones))?;
        }
        Ok(())
    })?;
    Ok(format!("back by up to {} at every tick", depth.min(trial.last)))
}

/// Keeps a clone of `state`, then steps it to `tick`.
fn advance<S: Observable>(
    trial: &mut Trial<S>,
    copies: &Copies<S>,
    state: &mut S,
    tick: u64,
    clones: &mut VecDeque<S>,
) -> Tried {
    let clone = (copies.copy)(state);
    trial.expect(&clone, tick - 1, Bug::LostInClone)?;
    let input = trial.input(tick)?;
    trial.watched(tick, || state.advance(&input));
    trial.expect(&clone, tick - 1, Bug::SharedClone)?;
    trial.expect(state, tick, Bug::NotRolledBack)?;
    clones.push_back(clone);
    Ok(())
}
