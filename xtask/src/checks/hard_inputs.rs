//! `cargo xtask hard-inputs`: our own search for calls that reach each stage of the exact path.
//!
//! Seeded inputs would reach the first stage a few times in a run, and the later ones never.

use std::fmt::Write;

use anyhow::Result;
use rayon::prelude::*;
use samebits::__private::Format;

use super::catalog::{self, Arguments, Function, Second};
use super::width::{Pattern, Width};
use super::{cap, inputs};

#[derive(clap::Args)]
pub struct Options {
    /// Functions to search, by libm name [default: all]
    functions: Vec<String>,
}

/// Calls kept for each stage.
const KEPT: usize = 3;

/// Seeded calls tried for each function, after its thresholds.
const TRIED: u64 = 1 << 21;

/// The exact path's sizes in bits, and the search for ties that comes before them.
const STAGES: [&str; 4] = ["64", "128", "256", "ties"];

/// Which of the [`STAGES`] answers a call that the fast path does not settle.
fn stage(function: &Function, call: Arguments) -> Option<usize> {
    let values = function.decode(call);
    // Tiny arguments and exact zeros are special cases, which no kernel sees.
    if (function.is_quick)(call) || values[0].abs() < 1e-17 || (function.soft)(call) << 1 == 0 {
        return None;
    }
    let format = if function.width == Width::Single { Format::SINGLE } else { Format::DOUBLE };
    if function.width == Width::Single
        && catalog::wide::<1>(function.family, values)?.round_if_certain(format).is_some()
    {
        return Some(0);
    }
    if catalog::wide::<2>(function.family, values)?.round_if_certain(format).is_some() {
        return Some(1);
    }
    Some(if cap::is_tie(function, call) { 3 } else { 2 })
}

pub fn run(options: &Options) -> Result<bool> {
    let mut source = String::from(
        "//! Calls that the fast path cannot settle, found by `cargo xtask hard-inputs`. The comments say\n\
         //! how many bits the exact path then needs. It finds ties before it tries any size.\n\n\
         #[rustfmt::skip]\npub const LISTS: &[(&str, &[u64])] = &[\n",
    );
    for function in catalog::select(&options.functions)?
        .into_iter()
        .filter(|function| !function.name.ends_with(".1"))
    {
        // rsqrtf is in doubt for one significand alone, which only a sweep finds.
        let swept =
            1f32.to_pattern()..if function.name == "rsqrtf" { 4f32.to_pattern() } else { 0 };
        let calls = inputs::random(function, TRIED, 1)
            .chain(inputs::near_thresholds(function))
            .chain(swept.into_par_iter().map(|x| [x, 0]))
            .filter(|&call| (function.claim)(call).is_valid());
        let found: Vec<(usize, Arguments)> =
            calls.filter_map(|call| Some((stage(function, call)?, call))).collect();
        let mut lines = String::new();
        for (stage, label) in STAGES.iter().enumerate() {
            let mut calls: Vec<Arguments> = Vec::new();
            for &(_, call) in found.iter().filter(|found| found.0 == stage) {
                if calls.len() < KEPT && calls.iter().all(|kept| kept[0] != call[0]) {
                    calls.push(call);
                }
            }
            let words = calls.iter().map(|&[x, y]| match function.second {
                Second::Nothing => format!("{x:#x},"),
                Second::Float => format!("{x:#x}, {y:#x},"),
                Second::Integer => format!("{x:#x}, {:#x},", i64::from(i32::from_pattern(y))),
            });
            if !calls.is_empty() {
                writeln!(lines, "        {} // {label}", words.collect::<Vec<_>>().join(" "))?;
            }
        }
        if !lines.is_empty() {
            writeln!(source, "    ({:?}, &[\n{lines}    ]),", function.plain_name())?;
        }
    }
    println!("{source}];");
    Ok(true)
}

#[cfg(test)]
#[path = "../../../harness/src/suites/functions/hard.rs"]
mod checked_in;

/// A fast path that is tuned until it settles the listed calls needs a new set of them.
#[test]
fn the_functions_suite_forces_every_exact_path() {
    let is_forced = |function: &Function| {
        let lists = checked_in::LISTS.iter().chain(checked_in::HARDER);
        let mut calls = lists
            .filter(|list| list.0 == function.plain_name())
            .flat_map(|list| list.1.chunks(if function.second == Second::Nothing { 1 } else { 2 }));
        calls.any(|call| stage(function, [call[0], call[call.len() - 1]]).is_some())
    };
    let settled = catalog::ALL.iter().filter(|it| it.family != "sqrt" && !is_forced(it));
    assert_eq!(settled.map(|it| it.name).collect::<Vec<_>>(), [""; 0]);
}
