//! `cargo xtask prove`: Sollya certifies every polynomial, and Gappa proves the fast paths' bounds.
//!
//! | Part | Job |
//! |---|---|
//! | `polynomials` | Each polynomial's error |
//! | `reader` | Runs the kernels' source on terms |
//! | `script` | Makes a Gappa script of those terms, and finds its hints |
//! | `kernels` | For each kernel: its cases, and how its result relates to the function |
//! | `rounding` | That the rounding tests use a bound as it was proved |

mod case;
pub mod facts;
mod kernels;
mod polynomials;
mod reader;
mod rounding;
mod script;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use rayon::prelude::*;

use crate::checks::catalog::{self, Function, Second};
use crate::checks::inputs;
use crate::checks::width::Width;
use case::{Case, Domain};
use reader::Source;
use script::Problem;

#[derive(clap::Args)]
pub struct Options {
    /// Functions and lemmas to prove, by the names in the first column [default: all]
    names: Vec<String>,
    /// Keep Gappa's scripts in this folder
    #[arg(long, value_name = "DIR")]
    scripts: Option<PathBuf>,
}

/// The cases of one function or lemma, as they are collected.
pub struct Proof<'a> {
    source: &'a Source,
    function: Option<&'static Function>,
    is_compiled: bool,
    cases: Vec<(String, Result<Problem>)>,
    domains: Vec<Domain>,
}

impl<'a> Proof<'a> {
    /// Adds the case that `build` describes.
    pub fn case(
        &mut self,
        label: impl std::fmt::Debug,
        build: impl FnOnce(&mut Case<'a>) -> Result<()>,
    ) {
        let mut case = Case::new(self.source, self.function, self.is_compiled);
        self.cases.push((format!("{label:?}"), script::build(|| build(&mut case))));
        self.domains.append(&mut case.domains);
    }

    /// Adds a case for each item.
    pub fn cases<T: std::fmt::Debug + Clone>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        build: impl Fn(&mut Case<'a>, T) -> Result<()>,
    ) {
        items.into_iter().for_each(|item| self.case(item.clone(), |case| build(case, item)));
    }

    /// Fails if the fast path takes up a call that no case speaks of.
    fn check_domain(&self) -> Result<()> {
        let Some(function) = self.function else { return Ok(()) };
        let calls = inputs::near_thresholds(function)
            .into_par_iter()
            .chain(inputs::random(function, 20_000, 1));
        let domains = &self.domains;
        let missed = calls.chain(inputs::special(function)).find_first(|&call| {
            (function.claim)(call).is_valid()
                && !domains.iter().any(|covers| covers(function.decode(call)))
        });
        missed.map_or(Ok(()), |call| bail!("no case covers {}", function.describe(call)))
    }

    /// The largest share of its bound that an error can take.
    fn solve(self, name: &str, folder: &Path) -> Result<f64> {
        let domain = self.check_domain();
        let (mut problems, mut failures) = (HashMap::new(), Vec::new());
        for (index, (label, problem)) in self.cases.into_iter().enumerate() {
            match problem {
                Ok(problem) => drop(problems.entry(problem).or_insert((index, label))),
                Err(error) => failures.push((index, label, error)),
            }
        }
        let solve = |(problem, (index, label)): (Problem, (usize, String))| {
            problem
                .solve(&folder.join(format!("{}-{index}", name.replace('.', "-"))))
                .map_err(|error| (index, label, error))
        };
        let mut share: f64 = 0.0;
        for result in
            Vec::from_iter(problems).into_par_iter().with_max_len(1).map(solve).collect::<Vec<_>>()
        {
            match result {
                Ok(own) => share = share.max(own),
                Err(failure) => failures.push(failure),
            }
        }
        failures.sort_by_key(|failure| failure.0);
        let lines: Vec<String> = failures
            .iter()
            .map(|(i, label, error)| format!("case {i}, {label}: {error:#}"))
            .collect();
        ensure!(lines.is_empty(), "{}", lines.join("\n"));
        domain.map(|()| share)
    }
}

/// Proves one function or lemma, and returns its count of cases and the share of its bound.
fn prove(source: &Source, is_compiled: bool, name: &str, folder: &Path) -> Result<(usize, f64)> {
    let describe =
        kernels::ALL.iter().find(|it| it.0 == name).context("there is no proof of it")?.1;
    let function = catalog::kernels().find(|function| function.name == name);
    let mut proof = Proof { source, function, is_compiled, cases: Vec::new(), domains: Vec::new() };
    describe(&mut proof);
    Ok((proof.cases.len(), proof.solve(name, folder)?))
}

/// Every lemma, and every fast path whose inputs are too many to try.
fn required() -> Vec<&'static str> {
    let is_open = |it: &&Function| {
        it.family != "sqrt" && (it.width == Width::Double || it.second != Second::Nothing)
    };
    let mut names: Vec<&str> = kernels::ALL.iter().map(|it| it.0).collect();
    let unproved =
        catalog::kernels().filter(is_open).map(|it| it.name).filter(|it| !names.contains(it));
    names.extend(unproved.collect::<Vec<_>>());
    names
}

pub fn run(options: &Options) -> Result<bool> {
    let mut names = required();
    if let Some(name) = options.names.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("`{name}` has no proof: choose from {}", names.join(" "));
    }
    names.retain(|name| {
        options.names.is_empty() || options.names.iter().any(|chosen| chosen == name)
    });
    let (mut passed, mut failed) =
        if options.names.is_empty() { polynomials::run()? } else { (0, 0) };

    let temporary = tempfile::tempdir()?;
    let folder = options.scripts.as_deref().unwrap_or(temporary.path());
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let source = Source::read(|_, text| text)?;
    println!("{:<22} {:>5} {:>12}", "Gappa", "cases", "error/bound");
    for name in names {
        // A bound that could be halved would let a change for the worse go unseen.
        let tight = |(cases, share): (usize, f64)| match share > 0.5 {
            true => Ok((cases, share)),
            false => Err(anyhow!("the error is only {share:.3} of the bound: lower the bound")),
        };
        match prove(&source, true, name, folder).and_then(tight) {
            Ok((cases, share)) => {
                println!("{name:<22} {cases:>5} {share:>12.3}");
                passed += 1;
            }
            Err(error) => {
                println!("{name:<22} FAILED\n  {}", format!("{error:#}").replace('\n', "\n  "));
                failed += 1;
            }
        }
    }
    match rounding::check() {
        Ok(()) => passed += 1,
        Err(error) => {
            println!("the rounding test FAILED\n  {error:#}");
            failed += 1;
        }
    }
    println!("prove: {passed} passed, {failed} failed");
    Ok(failed == 0)
}
