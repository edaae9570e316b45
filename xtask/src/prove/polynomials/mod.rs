//! Certifies the error of every tabulated polynomial, and checks the `f32` kernels' budgets.
//!
//! `catalog` says what each polynomial stands for, `sollya` bounds its error, with `series` for the
//! functions that Sollya cannot expand, and `budgets` adds the errors up for each kernel.

mod budgets;
mod catalog;
mod series;
mod sollya;
#[cfg(test)]
mod tests;

use std::fs;
use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result, anyhow};

use self::budgets::Outcome;
use self::catalog::Entry;
use crate::generated::read_text;
use crate::workspace::in_workspace;

/// Over `range` of the polynomial's own argument, function = polynomial · (1 + d) with
/// |d| ≤ `error`.
#[derive(Clone, Copy)]
pub struct Certificate {
    pub range: [f64; 2],
    pub error: f64,
}

type Memo = OnceLock<Result<Vec<Certificate>, String>>;

static CATALOG: LazyLock<Vec<(Entry, Memo)>> =
    LazyLock::new(|| catalog::entries().into_iter().map(|entry| (entry, Memo::new())).collect());

/// By the constant's name: one certificate, or one for each row. Each name is certified once.
pub fn certificates(name: &str) -> Result<&'static [Certificate]> {
    let (entry, memo) = CATALOG
        .iter()
        .find(|(entry, _)| entry.name == name)
        .with_context(|| format!("{name} has no entry in {CATALOG_FILE}"))?;
    memo.get_or_init(|| sollya::certify(&entry.rows).map_err(|error| format!("{error:#}")))
        .as_deref()
        .map_err(|error| anyhow!("cannot certify {name}: {error}"))
}

/// Bounds |d| in `function` = `coefficient` · x^`power` · (1 + d), for |x| ≤ `reach`.
pub fn leading_term(function: &str, coefficient: f64, power: u32, reach: f64) -> Result<f64> {
    let mut term = catalog::quotient(&[coefficient], function, power, [-reach, reach]);
    term.function = sollya::Target::Formula(function.into(), power + 4);
    let certificates = sollya::certify(&[term]);
    Ok(certificates.with_context(|| format!("cannot certify {function}"))?[0].error)
}

const CATALOG_FILE: &str = "xtask/src/prove/polynomials/catalog.rs";

/// Certifies every polynomial and checks the budgets. Returns how many checks passed and failed.
pub fn run() -> Result<(usize, usize)> {
    sollya::check_installed()?;
    let mut verdicts = Vec::new();

    println!("{:<20} {:>4} {:>9}  budget", "polynomial", "rows", "error");
    for name in declared_names()? {
        let line = describe(&name);
        verdicts.push(line.is_ok());
        println!("{}", line.unwrap_or_else(|error| format!("{name:<20} FAILED: {error:#}")));
    }

    println!("\n{:<20} {:>14}  budget", "f32 function", "polynomials");
    for function in budgets::functions() {
        let name = function.name;
        let outcome = budgets::check(function, &certificates);
        verdicts.push(outcome.as_ref().is_ok_and(Outcome::passes));
        match outcome {
            Ok(outcome) => {
                let verdict = if outcome.passes() { "" } else { "  FAILED" };
                println!(
                    "{name:<20} {:>14}  2^-{}{verdict}",
                    power(outcome.error),
                    outcome.good_bits
                );
            }
            Err(error) => println!("{name:<20} FAILED: {error:#}"),
        }
    }

    let passed = verdicts.iter().filter(|&&passed| passed).count();
    Ok((passed, verdicts.len() - passed))
}

/// A polynomial's line of the table.
fn describe(name: &str) -> Result<String> {
    let rows = certificates(name)?;
    let worst = rows.iter().map(|row| row.error).fold(0.0, f64::max);
    let budget = match budgets::strictest(name)? {
        Some((function, good_bits)) => format!("2^-{good_bits} ({function})"),
        None => "Gappa".into(),
    };
    Ok(format!("{name:<20} {:>4} {:>9}  {budget}", rows.len(), power(worst)))
}

/// An error as a power of two, rounded up.
fn power(error: f64) -> String {
    format!("2^{:.2}", (error.log2() * 100.0).ceil() / 100.0)
}

/// The polynomials in the math crate's tables. They are read from the source, so that one which the
/// catalog lacks is a failure.
fn declared_names() -> Result<Vec<String>> {
    let folder = in_workspace("mathcore/src/tables");
    let files =
        fs::read_dir(&folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = files.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut names = Vec::new();
    for path in paths {
        names.extend(names_in(&read_text(&path)?)?);
    }
    for (Entry { name, .. }, _) in CATALOG.iter() {
        anyhow::ensure!(
            names.iter().any(|declared| declared == name),
            "{name} is in {CATALOG_FILE}, but its doc comment does not start \"A polynomial for\""
        );
    }
    Ok(names)
}

/// The items whose doc comment starts "A polynomial for".
fn names_in(source: &str) -> Result<Vec<String>> {
    let name = |rest: &str| {
        let item = rest.lines().skip(1).find(|line| line.trim_start().starts_with("pub"))?;
        Some(item.split_once(':')?.0.split_whitespace().last()?.to_owned())
    };
    let documented = source.split("/// A polynomial for").skip(1);
    documented.map(|rest| name(rest).context("a polynomial's doc comment has no item")).collect()
}
