//! The throughput and latency of each function in each library.

use std::collections::BTreeMap;

use super::timing::{CALLS, Pass, Scalar, race};
use super::{libraries, print_table};
use crate::checks::catalog::{Arguments, Function};
use crate::checks::inputs;

/// One function's nanoseconds a call, by library.
pub struct Times {
    pub function: &'static str,
    pub throughput: BTreeMap<&'static str, f64>,
    pub latency: BTreeMap<&'static str, f64>,
}

/// The libraries whose latency is measured.
const CHAINED: [&str; 6] = ["samebits", "core-math", "pxfm", "fpmath", "libm", "glibc"];

/// The rounds are spread over this many visits to each function, so that a slow second on a shared
/// machine spoils no function's every round.
const VISITS: u32 = 10;

pub fn measure(functions: &[&Function], rounds: u32) -> Vec<Times> {
    let mut all: Vec<Times> = functions
        .iter()
        .map(|function| Times {
            function: function.name.trim_end_matches(".0"),
            throughput: BTreeMap::new(),
            latency: BTreeMap::new(),
        })
        .collect();
    let mut link = f64::INFINITY;
    for _ in 0..VISITS {
        for (function, times) in functions.iter().zip(&mut all) {
            let mut rng = fastrand::Rng::with_seed(1);
            let calls: Vec<Arguments> =
                (0..CALLS).map(|_| inputs::ordinary(function, &mut rng)).collect();
            let (mut independent, mut chained) = (Vec::new(), Vec::new());
            for (name, library) in libraries::ALL {
                let Some(entry) = library(times.function, &calls) else { continue };
                independent.push((name, entry.throughput));
                chained.extend(
                    entry.latency.filter(|_| CHAINED.contains(&name)).map(|pass| (name, pass)),
                );
            }
            keep_best(&mut times.throughput, independent, rounds.div_ceil(VISITS));
            keep_best(&mut times.latency, chained, rounds.div_ceil(VISITS));
        }
        let mut empty_chain = (|x: f64| x).entry(&[[0; 2]; CALLS]).latency.expect("scalar");
        link = link.min(race(&mut [&mut empty_chain], CALLS, rounds)[0]);
    }
    all.iter_mut().flat_map(|times| times.latency.values_mut()).for_each(|time| *time -= link);
    all
}

fn keep_best(
    best: &mut BTreeMap<&'static str, f64>,
    mut passes: Vec<(&'static str, Pass)>,
    rounds: u32,
) {
    let times =
        race(&mut passes.iter_mut().map(|(_, pass)| pass).collect::<Vec<_>>(), CALLS, rounds);
    for ((name, _), time) in passes.into_iter().zip(times) {
        best.entry(name).and_modify(|best| *best = best.min(time)).or_insert(time);
    }
}

pub fn print(all: &[Times]) {
    let table = |heading: &str,
                 libraries: &[&str],
                 pick: fn(&Times) -> &BTreeMap<&'static str, f64>| {
        let rows = all.iter().map(|times| {
            let cells = libraries.iter().map(|name| match pick(times).get(name) {
                Some(time) => {
                    format!("{time:.*}", if *time < 3.0 { 2 } else { usize::from(*time < 100.0) })
                }
                None => String::new(),
            });
            [times.function.to_owned()].into_iter().chain(cells).collect()
        });
        print_table(heading, &[&["Function"], libraries].concat(), rows);
    };
    table("Throughput, ns a call", &libraries::ALL.map(|(name, _)| name), |times| {
        &times.throughput
    });
    table("Latency, ns a call", &CHAINED, |times| &times.latency);
}
