//! The throughput and latency of each function in each library.

use std::collections::BTreeMap;

use super::timing::{CALLS, Pass, Scalar, race};
use super::{libraries, print_table};
use crate::checks::catalog::{Arguments, Function};
use crate::checks::{games, inputs};

/// Nanoseconds a call.
pub type ByLibrary = BTreeMap<&'static str, f64>;

/// A function and some calls of it, and how long they take.
pub struct Times {
    pub label: String,
    function: &'static str,
    calls: Vec<Arguments>,
    pub throughput: ByLibrary,
    pub latency: ByLibrary,
}

impl Times {
    fn unmeasured(function: &Function, (label, calls): (String, Vec<Arguments>)) -> Self {
        let (throughput, latency) = Default::default();
        Self { label, function: function.plain_name(), calls, throughput, latency }
    }
}

/// The libraries that are timed on the inputs of games.
const IN_GAMES: [&str; 3] = ["samebits", "glibc", "batch"];

/// The libraries whose latency is measured.
const CHAINED: [&str; 6] = ["samebits", "core-math", "pxfm", "fpmath", "libm", "glibc"];

/// The rounds are spread over this many visits to each function, so that a slow second on a shared
/// machine spoils no function's every round.
const VISITS: u32 = 10;

/// Times every library on ordinary inputs.
pub fn on_ordinary_inputs(functions: &[&Function], rounds: u32) -> Vec<Times> {
    let ordinary = |function: &&Function| {
        let mut rng = fastrand::Rng::with_seed(1);
        let calls = (0..CALLS).map(|_| inputs::ordinary(function, &mut rng)).collect();
        Times::unmeasured(function, (function.plain_name().into(), calls))
    };
    let mut all: Vec<Times> = functions.iter().map(ordinary).collect();
    measure(&mut all, &libraries::ALL.map(|(name, _)| name), &CHAINED, rounds);
    all
}

pub fn on_game_inputs(functions: &[&Function], rounds: u32) -> Vec<Times> {
    let kinds = functions.iter().flat_map(|function| {
        games::inputs(function, CALLS).into_iter().map(|kind| Times::unmeasured(function, kind))
    });
    let mut all: Vec<Times> = kinds.collect();
    measure(&mut all, &IN_GAMES, &[], rounds);
    all
}

/// Measures the throughput of the `chosen` libraries, and the latency of those that are `chained`
/// too.
fn measure(all: &mut [Times], chosen: &[&str], chained: &[&str], rounds: u32) {
    let mut link = f64::INFINITY;
    for _ in 0..VISITS {
        for times in all.iter_mut() {
            let (mut independent, mut chains) = (Vec::new(), Vec::new());
            for (name, library) in libraries::ALL.into_iter().filter(|it| chosen.contains(&it.0)) {
                let Some(entry) = library(times.function, &times.calls) else { continue };
                independent.push((name, entry.throughput));
                chains.extend(
                    entry.latency.filter(|_| chained.contains(&name)).map(|pass| (name, pass)),
                );
            }
            keep_best(&mut times.throughput, independent, rounds.div_ceil(VISITS));
            keep_best(&mut times.latency, chains, rounds.div_ceil(VISITS));
        }
        let mut empty_chain = (|x: f64| x).entry(&[[0; 2]; CALLS]).latency.expect("scalar");
        link = link.min(race(&mut [&mut empty_chain], CALLS, rounds)[0]);
    }
    all.iter_mut().flat_map(|times| times.latency.values_mut()).for_each(|time| *time -= link);
}

fn keep_best(best: &mut ByLibrary, mut passes: Vec<(&'static str, Pass)>, rounds: u32) {
    let times =
        race(&mut passes.iter_mut().map(|(_, pass)| pass).collect::<Vec<_>>(), CALLS, rounds);
    for ((name, _), time) in passes.into_iter().zip(times) {
        best.entry(name).and_modify(|best| *best = best.min(time)).or_insert(time);
    }
}

pub fn print(all: &[Times], games: &[Times]) {
    print_times("Inputs that games use, ns a call", games, &IN_GAMES, |times| &times.throughput);
    let names = libraries::ALL.map(|(name, _)| name);
    print_times("Throughput, ns a call", all, &names, |times| &times.throughput);
    print_times("Latency, ns a call", all, &CHAINED, |times| &times.latency);
}

fn print_times(heading: &str, all: &[Times], libraries: &[&str], pick: fn(&Times) -> &ByLibrary) {
    let rows = all.iter().map(|times| {
        let cells = libraries.iter().map(|name| match pick(times).get(name) {
            Some(time) => {
                format!("{time:.*}", if *time < 3.0 { 2 } else { usize::from(*time < 100.0) })
            }
            None => String::new(),
        });
        [times.label.clone()].into_iter().chain(cells).collect()
    });
    print_table(heading, &[&["Function"], libraries].concat(), rows);
}
