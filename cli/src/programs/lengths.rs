//! Where a program's tiers end.
//!
//! Told to run for 100 ticks, a program prints ticks 0 to 100, 1 to 100, or 0 to 99. Its vector
//! remembers which, so a run that is one tick short never passes.

use std::sync::Arc;

use samebits_harness::__private::{States, hashes, program_suite};
use samebits_harness::{Backend, Suite, Tier, Vector};

use super::launch::Launch;
use super::running::{Length, Running};
use crate::error::{Error, Result};
use crate::project::program::Program;
use crate::words;

/// As the vector has them, if it fits the program's `ticks`.
pub fn stored(program: &Program, vector: Option<&Vector>) -> [u64; 3] {
    let first = vector.and_then(|vector| vector.states.first()).map(|state| state.tick);
    match (program.ticks, first) {
        (None, last) => [last.unwrap_or(0); 3],
        (Some(ticks), Some(last)) if last + 1 == ticks[0] => ticks.map(|ticks| ticks - 1),
        (Some(ticks), _) => ticks,
    }
}

/// The run of a tier, whose ends are `ends`.
pub fn of_tier(launch: &Arc<Launch>, ends: [u64; 3], tier: Tier) -> Suite {
    suite(launch, ends, Length { asked: asked(launch, tier), end: Some(ends[place(tier)]) })
}

/// What the program is told for a tier.
pub fn asked(launch: &Launch, tier: Tier) -> Option<u64> {
    launch.program.ticks.map(|ticks| ticks[place(tier)])
}

fn place(tier: Tier) -> usize {
    tier.min(Tier::Long).and_shorter().count() - 1
}

pub fn suite(launch: &Arc<Launch>, ends: [u64; 3], length: Length) -> Suite {
    let (program, own) = (&launch.program, Arc::clone(launch));
    program_suite(launch.name(), &description(program), ends, move || {
        let running = Running::start(Arc::clone(&own), length).map_err(|error| error.message)?;
        Ok(Box::new(running))
    })
}

fn description(program: &Program) -> String {
    let whole = if program.ticks.is_none() { ", for its whole run" } else { "" };
    program.description.clone().unwrap_or_else(|| match &program.cmake {
        Some(target) => format!("The CMake target {target}{whole}"),
        None => format!("{}{whole}", words::join(&program.run)),
    })
}

/// As a run shows them.
pub fn measured(launch: &Arc<Launch>) -> Result<[u64; 3]> {
    let ticks = launch.program.ticks;
    let length = Length { asked: ticks.map(|ticks| ticks[0]), end: None };
    let mut run = Running::start(Arc::clone(launch), length)?;
    run.finish().map_err(Error::could_not_run)?;
    match (ticks, run.ticks.unwrap_or_default()) {
        (None, (_, last)) => Ok([last; 3]),
        (Some([quick, ..]), (first, _)) if first > quick => Err(could_not_run!(
            "its first state is that of tick {first}, so the quick tier's {quick} ticks would \
             compare nothing. Raise `ticks`, or leave it out"
        )),
        (Some(ticks), (_, last)) if last >= ticks[0] => Ok(ticks),
        (Some(ticks), (0, last)) if last + 1 == ticks[0] => Ok(ticks.map(|ticks| ticks - 1)),
        (Some(ticks), _) => Err(Error::could_not_run(run.ended_early(Some(ticks[0])))),
    }
}

/// A vector is made from the long tier, so each shorter one has to be its beginning.
pub fn check_tiers(launch: &Arc<Launch>, ends: [u64; 3]) -> Result {
    let of = |tier, ticks: &[u64]| {
        let suite = of_tier(launch, ends, tier);
        hashes(&suite, Backend::Hardware, &mut ticks.iter().copied()).map_err(Error::could_not_run)
    };
    let shorter = [(Tier::Quick, ends[0]), (Tier::Standard, ends[1])];
    let shorter: Vec<_> = shorter.into_iter().filter(|&(_, end)| end < ends[2]).collect();
    if shorter.is_empty() {
        return Ok(());
    }
    let long = of(Tier::Long, &shorter.iter().map(|it| it.1).collect::<Vec<_>>())?;
    for (&(tier, end), expected) in shorter.iter().zip(long) {
        // A program that does not repeat at all is told so later, with the tick and the field.
        let own = of(tier, &[end])?;
        if own != [expected] && own == of(tier, &[end])? && of(Tier::Long, &[end])? == [expected] {
            return Err(could_not_run!(
                "its first {end} ticks depend on how long it is told to run, so the {tier} tier \
                 could never pass. Use SAMEBITS_TICKS only to stop, or give `ticks` one length"
            ));
        }
    }
    Ok(())
}
