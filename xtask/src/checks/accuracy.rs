//! `cargo xtask accuracy`: both backends against MPFR, bit for bit.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::catalog::{self, Arguments, Function};
use super::{cap, hard_cases, inputs, oracle};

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
        let special = inputs::special(function);
        let thresholds = inputs::near_thresholds(function);
        let listed = special.par_iter().chain(&thresholds).chain(&hard).copied();
        let calls = listed.chain(inputs::random(function, options.samples, options.seed));
        let wrong: Vec<Arguments> = calls.filter(|&call| !is_right(function, call)).collect();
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
                "  {}: MPFR {:#x}, hardware {:#x}, soft {:#x}{}",
                function.describe(call),
                oracle::expected(function, call),
                (function.hardware)(call),
                (function.soft)(call),
                if at_cap { ", and the exact path cannot settle it" } else { "" }
            );
        }
        failed += usize::from(!wrong.is_empty());
    }
    println!("accuracy: {} passed, {failed} failed", functions.len() - failed);
    Ok(failed == 0)
}

fn is_right(function: &Function, call: Arguments) -> bool {
    let value = oracle::value(function, call);
    let expected = oracle::rounded(&value, function.width);
    (function.hardware)(call) == expected
        && (function.soft)(call) == expected
        && !cap::is_reached(function, call, &value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inexact_library_is_caught_in_either_backend() {
        let ours = *catalog::select(&["exp".into()]).unwrap()[0];
        let inexact = |[x, _]: Arguments| libm::exp(f64::from_bits(x)).to_bits();
        let misses = |function: &Function| {
            inputs::random(function, 2000, 1).filter(|&call| !is_right(function, call)).count()
        };
        assert_eq!(misses(&ours), 0);
        assert!(misses(&Function { hardware: inexact, ..ours }) > 20);
        assert!(misses(&Function { soft: inexact, ..ours }) > 20);
    }
}
