//! What a proof may assume of the tables: each polynomial's certificate, and what all rows share.

use std::ops::RangeInclusive;

use anyhow::Result;
use rug::Float;

use super::case::with_remainder;
use super::polynomials::{certificates, leading_term};
use super::reader::{Source, Value};
use super::script::{Range, Real, exactly, within};

/// The polynomial with these coefficients, constant term first, exactly.
pub fn polynomial(x: Real, coefficients: &[Real]) -> Real {
    coefficients.iter().rev().fold(0.0.into(), |sum, &coefficient| sum * x + coefficient)
}

pub fn reals(list: &Value) -> Result<Vec<Real>> {
    list.elements()?.iter().map(Value::real).collect()
}

/// `known` + `weight` · f(x), which is `truth`, for the f that the polynomial `name` stands for.
#[track_caller]
pub fn certified(
    source: &Source,
    name: &str,
    x: Real,
    [known, weight]: [Real; 2],
    truth: &[Float],
) -> Result<Real> {
    let certificate = certificates(name)?[0];
    x.require(certificate.range[0]..=certificate.range[1]);
    let term = weight * polynomial(x, &reals(&source.constant(name)?)?);
    Ok(with_remainder(truth, known + term, term, within(certificate.error)))
}

/// A formula in Sollya's x that is about `coefficient` · x^`power`, for |x| ≤ `reach`.
pub struct SeriesRest {
    pub formula: &'static str,
    pub coefficient: f64,
    pub power: u32,
    pub reach: f64,
}

impl SeriesRest {
    /// `known` + `factor` times the formula at x, which is `truth`.
    #[track_caller]
    pub fn after(&self, known: Real, factor: Real, x: Real, truth: &[Float]) -> Result<Real> {
        let Self { formula, coefficient, power, reach } = *self;
        let spread = coefficient.abs() * leading_term(formula, coefficient, power, reach)? * 1.001;
        x.unscaled().require(within(reach));
        let weight = (1..power).fold(x, |product, _| x * product);
        Ok(with_remainder(
            truth,
            known,
            factor * weight,
            coefficient - spread..=coefficient + spread,
        ))
    }
}

pub fn table(source: &Source, name: &str) -> Result<Vec<Vec<f64>>> {
    source.constant(name)?.elements()?.iter().map(Value::numbers).collect()
}

/// The largest magnitude, rounded up.
pub fn largest(values: impl IntoIterator<Item = Float>) -> Range {
    within(values.into_iter().map(|value| value.abs().to_f64().next_up()).fold(0.0, f64::max))
}

/// Any one of these rows. `row` is the one that the kernel took at each sample.
pub fn any_row(rows: &[Vec<f64>], row: &Value) -> Result<Value> {
    let column = |(i, taken): (usize, &Value)| {
        let entries = || rows.iter().map(|row| row[i]);
        let range = |values: &mut dyn Iterator<Item = f64>| {
            values
                .fold(f64::MAX..=f64::MIN, |range, it| range.start().min(it)..=range.end().max(it))
        };
        if entries().all(|entry| entry == rows[0][i]) {
            Real::variable("entry", taken.samples()?).assume(range(&mut entries()));
            return Ok(Value::Number(rows[0][i]));
        }
        let digits = |entry: f64| exactly(entry).to_integer_exp().filter(|_| entry != 0.0);
        let places: Vec<(u32, i32)> = entries()
            .filter_map(digits)
            .map(|(digits, exponent)| {
                let zeros = digits.find_one(0).unwrap_or(0);
                (digits.significant_bits() - zeros, exponent + zeros as i32)
            })
            .collect();
        let entry = Real::variable("entry", taken.samples()?).assume(range(&mut entries()));
        entry.abs().assume(range(&mut entries().map(f64::abs)));
        entry.assume_bits(places.iter().map(|it| it.0).max().unwrap_or(1));
        Ok(entry.assume_grid(places.iter().map(|it| it.1).min().unwrap_or(0)).into())
    };
    Ok(Value::List(row.elements()?.iter().enumerate().map(column).collect::<Result<_>>()?))
}

/// f(c + h), which is `truth`, from any one of these rows of the table `name`.
///
/// The first `split` coefficients of a row are each a head and a tail.
#[track_caller]
pub fn expansion(
    source: &Source,
    (name, rows): (&str, RangeInclusive<usize>),
    (row, split): (&Value, usize),
    h: Real,
    truth: &[Float],
) -> Result<Real> {
    let columns = reals(row)?;
    let (halves, whole) = columns.split_at(2 * split);
    let coefficients: Vec<Real> =
        halves.chunks(2).map(|it| it[0] + it[1]).chain(whole.iter().copied()).collect();
    let value = polynomial(h, &coefficients);

    let (certificates, rows) = (&certificates(name)?[rows.clone()], &table(source, name)?[rows]);
    let ends = certificates.iter().flat_map(|certificate| certificate.range);
    h.require(ends.clone().fold(0.0, f64::min)..=ends.fold(0.0, f64::max));
    if let [only] = certificates {
        return Ok(with_remainder(truth, value, value, within(only.error)));
    }
    let errors = certificates.iter().zip(rows).map(|(certificate, row)| {
        let reach = certificate.range[1].max(-certificate.range[0]);
        let power = |column: usize| if column < 2 * split { column / 2 } else { column - split };
        let terms = row
            .iter()
            .enumerate()
            .map(|(column, entry)| entry.abs() * reach.powi(power(column) as i32));
        exactly(terms.sum::<f64>() * 1.001) * certificate.error
    });
    Ok(with_remainder(truth, value, 1.0, largest(errors)))
}
