//! Bounds a polynomial's relative error with Sollya.
//!
//! `supnorm` on the function itself fails at some removable singularities, and takes seconds where
//! terms cancel. So it compares the polynomial with a Taylor model of the function, and the model's
//! own remainder is added in interval arithmetic. `certify.sollya` has those steps.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use rug::Float;

use super::Certificate;
use super::series::{COEFFICIENT_ERROR, Series};

const MISSING: &str = "cannot run `sollya`. On Debian: apt-get install sollya";

/// A polynomial and the function that it stands for, both in Sollya's variable x.
///
/// x need not be the polynomial's own argument, and both sides may have been multiplied by a common
/// factor. Neither changes the relative error.
pub struct Approximation {
    pub polynomial: String,
    pub function: Target,
    /// The values of x, which include 0. They cover `range`.
    pub domain: [f64; 2],
    /// The values of the polynomial's own argument.
    pub range: [f64; 2],
}

/// A function that is smooth over the domain.
pub enum Target {
    /// A formula that Sollya expands about 0, to this degree.
    Formula(String, u32),
    /// An expansion about 0 from MPFR.
    Series(Box<dyn Fn() -> Series + Send + Sync>),
}

/// A number, written so that Sollya reads it exactly.
pub fn exact(value: f64) -> String {
    dyadic(&Float::with_val(53, value))
}

fn dyadic(value: &Float) -> String {
    match value.to_integer_exp() {
        Some(_) if value.is_zero() => "0".into(),
        Some((digits, exponent)) => format!("({digits}b{exponent})"),
        None => "error".into(),
    }
}

/// The polynomial in `argument` with these coefficients, constant term first.
pub fn horner(coefficients: impl DoubleEndedIterator<Item = String>, argument: &str) -> String {
    coefficients.rev().fold("0".into(), |rest, first| format!("({first} + ({argument}) * {rest})"))
}

impl Approximation {
    fn command(&self) -> String {
        let domain = format!("[{}; {}]", exact(self.domain[0]), exact(self.domain[1]));
        let model = match &self.function {
            Target::Formula(formula, degree) => {
                format!("taylorform({formula}, {degree}, 0, {domain}, relative)")
            }
            Target::Series(expand) => model(&expand()),
        };
        format!("certify({}, {model}, {domain});\n", self.polynomial)
    }
}

/// A series in the form that `taylorform` returns.
fn model(Series { coefficients, tail }: &Series) -> String {
    let within = |bound: f64| format!("[-{0}; {0}]", exact(bound));
    let errors: Vec<_> = coefficients
        .iter()
        .map(|coefficient| within(if coefficient.is_zero() { 0.0 } else { COEFFICIENT_ERROR }))
        .collect();
    let polynomial = horner(coefficients.iter().map(dyadic), "x");
    format!("[|{polynomial}, [|{}|], {}|]", errors.join(", "), within(*tail))
}

pub fn check_installed() -> Result<()> {
    Command::new("sollya").arg("--version").stdin(Stdio::null()).output().context(MISSING)?;
    Ok(())
}

/// A certificate for each row, from one Sollya process for each core.
///
/// The threads are not rayon's. A caller's worker that waited here would take up another task,
/// which could wait in turn for these very certificates.
pub fn certify(rows: &[Approximation]) -> Result<Vec<Certificate>> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = rows.len().div_ceil(cores).max(16);
    thread::scope(|scope| {
        let workers: Vec<_> = (rows.chunks(share).enumerate())
            .map(|(i, rows)| scope.spawn(move || certify_from(i * share, rows)))
            .collect();
        let mut certificates = Vec::new();
        for worker in workers {
            certificates.extend(worker.join().expect("a worker panicked")?);
        }
        Ok(certificates)
    })
}

/// Certifies a run of rows, of which the first has the number `first`.
fn certify_from(first: usize, rows: &[Approximation]) -> Result<Vec<Certificate>> {
    let commands: String = rows.iter().map(Approximation::command).collect();
    let output = execute(&format!("{}{commands}quit;\n", include_str!("certify.sollya")))?;
    // Warnings come among the results, so any warning at all fails its row.
    let mut lines = output.lines();
    let mut certificates = Vec::new();
    for (number, row) in (first..).zip(rows) {
        let line = lines.next().with_context(|| format!("row {number}: Sollya printed nothing"))?;
        let error = parse_bound(line).with_context(|| format!("row {number}: Sollya: {line}"))?;
        certificates.push(Certificate { range: row.range, error });
    }
    if let Some(line) = lines.next() {
        bail!("Sollya: {line}");
    }
    Ok(certificates)
}

/// What Sollya prints for a script.
fn execute(script: &str) -> Result<String> {
    let mut input = tempfile::tempfile()?;
    input.write_all(script.as_bytes())?;
    input.rewind()?;
    let output = Command::new("sollya").stdin(input).output().context(MISSING)?;
    let [printed, errors] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(
        output.status.success() && errors.is_empty(),
        "Sollya failed ({}): {errors}{}",
        output.status,
        printed.lines().find(|line| parse_bound(line).is_none()).unwrap_or_default()
    );
    Ok(printed.into_owned())
}

/// Reads "bound 5b-40" as 5·2^-40, exactly.
pub fn parse_bound(line: &str) -> Option<f64> {
    let (digits, exponent) = line.strip_prefix("bound ")?.split_once('b')?;
    let bound = libm::scalbn(digits.parse::<u32>().ok()?.into(), exponent.parse().ok()?);
    bound.is_normal().then_some(bound)
}
