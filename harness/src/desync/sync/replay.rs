//! The checks that play straight through: again, with rendering, and on other threads.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::trial::{Trial, Tried};
use super::{Bug, Check, Status};
use crate::golden::Observable;
use crate::state::words;

pub type RenderHook<'a, S> = dyn FnMut(&mut S) + 'a;
pub type ThreadHook<'a, S> = dyn FnMut(usize, &mut S, &<S as Observable>::Input) + 'a;

pub fn plainly<S: Observable>(trial: &mut Trial<S>, bug: Bug) -> Tried {
    let mut state = trial.start(bug)?;
    (1..=trial.last).try_for_each(|tick| trial.step(&mut state, tick, bug))
}

pub fn repeat<S: Observable>(trial: &mut Trial<S>, runs: u32) -> Tried<String> {
    trial.run_each(0..runs, |trial, _| plainly(trial, Bug::Unrepeatable))?;
    Ok(format!("{runs} more runs"))
}

/// The plain run never renders, like a dedicated server.
pub fn render<S: Observable>(trial: &mut Trial<S>, hook: &mut RenderHook<S>) -> Tried<String> {
    let mut dice = Dice::new(trial.game.seed, Check::Render);
    let mut calls = 0_u64;
    // A fixed number of ticks between frames, or else an uneven frame rate.
    trial.run_each([Some(1), Some(2), Some(7), None], |trial, period: Option<u64>| {
        trial.situation = match period {
            Some(1) => "rendering at every tick".into(),
            Some(period) => format!("rendering every {period} ticks"),
            None => "rendering 0 to 3 times a tick".into(),
        };
        let mut state = trial.start(Bug::Rendering)?;
        for tick in 0..=trial.last {
            if tick > 0 {
                trial.step(&mut state, tick, Bug::Rendering)?;
            }
            let frames = match period {
                Some(period) => u64::from(tick % period == 0),
                None => dice.below(6).saturating_sub(2),
            };
            for _ in 0..frames {
                hook(&mut state);
                calls += 1;
                trial.expect(&state, tick, Bug::Rendering)?;
            }
        }
        Ok(())
    })?;
    Ok(format!("{calls} frames at 4 rates"))
}

pub fn threads<S: Observable>(
    trial: &mut Trial<S>,
    hook: &mut ThreadHook<S>,
    counts: &BTreeSet<usize>,
) -> Tried<String> {
    if counts.len() < 2 || counts.contains(&0) {
        return Err(Status::NotRun("`thread_counts` needs two or more counts, none 0".into()));
    }
    trial.run_each(counts, |trial, &count| {
        trial.situation = format!("on {}", words::count(count as u64, "thread"));
        let mut state = trial.start(Bug::Threading)?;
        (1..=trial.last).try_for_each(|tick| {
            let input = trial.input(tick)?;
            trial.watched(tick, || hook(count, &mut state, &input));
            trial.expect(&state, tick, Bug::Threading)
        })
    })?;
    let counts: Vec<_> = counts.iter().map(usize::to_string).collect();
    Ok(format!("on {} threads", counts.join(", ")))
}
