//! `cargo xtask accuracy`: both backends and `batch` against MPFR, bit for bit.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::catalog::{self, Arguments, Function};
use super::{cap, games, hard_cases, inputs, oracle};

#[derive(clap::Args)]
pub struct Options {
    /// Functions to check, by libm name [default: all]
    functions: Vec<String>,
    /// A folder of hard-to-round inputs, in files such as sin.wc and powf.wc
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Seeded random inputs for each function
    #[arg(long, default_value_t = 200_000)]
    samples: u64,
    /// The seed of those inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// How many failures of one function are printed.
const SHOWN: usize = 3;

pub fn run(options: &Options) -> Result<bool> {
    let functions = catalog::select(&options.functions)?;
    let load = |function: &&Function| hard_cases::load(options.cases.as_deref(), function);
    let hard: Vec<Vec<Arguments>> = functions.iter().map(load).collect::<Result<_>>()?;
    if let Some(folder) = &options.cases {
        let any = hard.iter().any(|cases| !cases.is_empty());
        ensure!(any, "{}: no .wc file with cases for these functions", folder.display());
    }
    println!(
        "{:<10} {:>8} {:>10} {:>10} {:>10} {:>6}",
        "function", "special", "thresholds", "hard cases", "random", "wrong"
    );
    let mut failed = 0;
    for (function, hard) in functions.iter().zip(hard) {
        let mut special = inputs::special(function);
        special.extend(games::inputs(function, 200).into_iter().flat_map(|kind| kind.1));
        let thresholds = inputs::near_thresholds(function);
        let listed = special.par_iter().chain(&thresholds).chain(&hard).copied();
        let calls = listed.chain(inputs::random(function, options.samples, options.seed));
        let wrong: Vec<Arguments> = wrong_calls(function, calls);
        println!(
            "{:<10} {:>8} {:>10} {:>10} {:>10} {:>6}",
            function.name,
            special.len(),
            thresholds.len(),
            hard.len(),
            options.samples,
            wrong.len()
        );
        for &call in wrong.iter().take(SHOWN) {
            let at_cap = cap::is_reached(function, call, &oracle::value(function, call));
            println!(
                "  {}: MPFR {:#x}, hardware {:#x}, soft {:#x}, batch {:#x}{}",
                function.describe(call),
                oracle::expected(function, call),
                (function.hardware)(call),
                (function.soft)(call),
                (function.batch)(&[call])[0],
                if at_cap { ", and the exact path cannot settle it" } else { "" }
            );
        }
        failed += usize::from(!wrong.is_empty());
    }
    println!("accuracy: {} passed, {failed} failed", functions.len() - failed);
    Ok(failed == 0)
}

fn wrong_calls(
    function: &Function,
    calls: impl IndexedParallelIterator<Item = Arguments>,
) -> Vec<Arguments> {
    // Some whole vectors of any width, and part of another.
    let in_slice = |slice: Vec<Arguments>| {
        let results = (function.batch)(&slice);
        slice
            .into_iter()
            .zip(results)
            .filter(|&(call, result)| !is_right(function, call, result))
            .map(|it| it.0)
    };
    calls.chunks(61).flat_map_iter(in_slice).collect()
}

fn is_right(function: &Function, call: Arguments, in_batch: u64) -> bool {
    let value = oracle::value(function, call);
    let expected = oracle::rounded(&value, function.width);
    (function.hardware)(call) == expected
        && (function.soft)(call) == expected
        && in_batch == expected
        && !cap::is_reached(function, call, &value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inexact_library_is_caught_in_any_backend() {
        let ours = *catalog::select(&["exp".into()]).unwrap()[0];
        fn inexact([x, _]: Arguments) -> u64 {
            libm::exp(f64::from_bits(x)).to_bits()
        }
        let misses =
            |function: &Function| wrong_calls(function, inputs::random(function, 2000, 1)).len();
        assert_eq!(misses(&ours), 0);
        assert!(misses(&Function { hardware: inexact, ..ours }) > 20);
        assert!(misses(&Function { soft: inexact, ..ours }) > 20);
        let batch = |calls: &[Arguments]| calls.iter().copied().map(inexact).collect();
        assert!(misses(&Function { batch, ..ours }) > 20);
    }
}
