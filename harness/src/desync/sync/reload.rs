//! The checks that play on from a loaded state.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::saves::Saves;
use super::trial::{Trial, Tried};
use super::{Bug, Check, Status};
use crate::golden::Observable;
use crate::state::words::count;

const JOINS: u64 = 8;

pub fn reload<S: Observable>(trial: &mut Trial<S>, saves: &Saves<S>) -> Tried<String> {
    let mut dice = Dice::new(trial.game.seed, Check::Reload);
    let mut reloads = 0_u64;
    trial.situation = "saving and loading at every tick".into();
    trial.run(|trial| {
        let mut state = trial.start(Bug::Unrepeatable)?;
        for tick in 0..=trial.last {
            if tick > 0 {
                trial.step(&mut state, tick, Bug::HiddenState)?;
            }
            // Never zero times: a field may be lost at one tick alone.
            for _ in 0..=dice.below(3) {
                let bytes = saves.save(&state)?;
                drop(state);
                state = saves.load(trial, &bytes)?;
                reloads += 1;
                trial.expect(&state, tick, Bug::LostInSave)?;
            }
        }
        Ok(())
    })?;
    Ok(format!("{reloads} reloads"))
}

pub fn join<S: Observable>(
    trial: &mut Trial<S>,
    saves: &Saves<S>,
    chosen: Option<&BTreeSet<u64>>,
) -> Tried<String> {
    let end = trial.game.ticks;
    let ticks = chosen.cloned().unwrap_or_else(|| spread(trial.game.seed, end));
    if let Some(late) = ticks.range(end..).next() {
        let reason = format!("a join at tick {late} leaves none of the {end} ticks to play");
        return Err(Status::NotRun(reason));
    }
    if ticks.is_empty() {
        return Err(Status::NotRun("there is no tick to join at".into()));
    }
    trial.run_each(&ticks, |trial, &joined| {
        if joined > trial.last {
            return Ok(());
        }
        trial.situation = format!("after joining at tick {joined}");
        let mut host = trial.start(Bug::Unrepeatable)?;
        (1..=joined).try_for_each(|tick| trial.step(&mut host, tick, Bug::Unrepeatable))?;
        let snapshot = saves.save(&host)?;
        drop(host);
        // A joiner has not played: reset whatever globals a new game resets.
        drop((trial.game.start)());
        let mut joiner = saves.load(trial, &snapshot)?;
        trial.expect(&joiner, joined, Bug::LostInSave)?;
        (joined + 1..=trial.last)
            .try_for_each(|tick| trial.step(&mut joiner, tick, Bug::RebuiltCache))
    })?;
    Ok(count(ticks.len() as u64, "late join"))
}

/// One random tick from each equal part of `1..end`.
fn spread(seed: u64, end: u64) -> BTreeSet<u64> {
    let mut dice = Dice::new(seed, Check::Join);
    let edge = |part| 1 + (end - 1) * part / JOINS;
    let parts = (0..JOINS).map(|part| edge(part)..edge(part + 1)).filter(|part| !part.is_empty());
    parts.map(|part| part.start + dice.below(part.end - part.start)).collect()
}
