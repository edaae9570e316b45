//! The throughput and latency of each function in each library.

use std::collections::BTreeMap;

use super::timing::{CALLS, Pass, Scalar, race};
use super::{libraries, print_table};
use crate::checks::catalog::{Arguments, Function};
use crate::checks::inputs;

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
    /// Draws the calls. Nothing is measured yet.
    pub fn new(
        label: String,
        function: &Function,
        draw: impl Fn(&mut fastrand::Rng) -> Arguments,
    ) -> Self {
        let mut rng = fastrand::Rng::with_seed(1);
        Self {
            label,
            function: function.plain_name(),
            calls: (0..CALLS).map(|_| draw(&mut rng)).collect(),
            throughput: ByLibrary::new(),
            latency: ByLibrary::new(),
        }
    }
}

/// The libraries whose latency is measured.
const CHAINED: [&str; 6] = ["samebits", "core-math", "pxfm", "fpmath", "libm", "glibc"];

/// The rounds are spread over this many visits to each function, so that a slow second on a shared
/// machine spoils no function's every round.
const VISITS: u32 = 10;

/// Times every library on ordinary inputs.
pub fn on_ordinary_inputs(functions: &[&Function], rounds: u32) -> Vec<Times> {
    let ordinary = |function: &&Function| {
        Times::new(function.plain_name().into(), function, |rng| inputs::ordinary(function, rng))
    };
    let mut all: Vec<Times> = functions.iter().map(ordinary).collect();
    measure(&mut all, &libraries::ALL.map(|(name, _)| name), &CHAINED, rounds);
    all
}

/// Measures the throughput of the `chosen` libraries, and the latency of those that are `chained` too.
pub fn measure(all: &mut [Times], chosen: &[&str], chained: &[&str], rounds: u32) {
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

pub fn print(all: &[Times]) {
    let names = libraries::ALL.map(|(name, _)| name);
    print_times("Throughput, ns a call", all, &names, |times| &times.throughput);
    print_times("Latency, ns a call", all, &CHAINED, |times| &times.latency);
}

pub fn print_times(
    heading: &str,
    all: &[Times],
    libraries: &[&str],
    pick: fn(&Times) -> &ByLibrary,
) {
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
