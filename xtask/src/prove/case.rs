//! One case of a proof: its inputs, the run of the kernel, and the goal that its bound holds.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use rug::Float;

use super::reader::{Reader, Source, Value};
use super::script::{
    PRECISION, Range, Real, SAMPLES, Samples, exactly, expand, expand_beside, float,
};
use crate::checks::catalog::{Claim, Function};
use crate::checks::oracle;
use crate::checks::width::Width;

/// The largest relative error of one rounding.
pub const U: f64 = f64::EPSILON / 2.0;

/// Which calls some case speaks of.
pub type Domain = Box<dyn Fn([f64; 2]) -> bool + Sync>;

pub struct Case<'a> {
    pub source: &'a Source,
    reader: Reader<'a>,
    /// The function, unless this proves a lemma about a part of some.
    function: Option<&'static Function>,
    /// Whether the source is what was compiled.
    is_compiled: bool,
    arguments: Vec<Value>,
    rng: RefCell<Rng>,
    pub domains: Vec<Domain>,
}

/// A part of an error, `factor` · `of`, that one term of the bound is for.
///
/// That term must be close to a constant times `of`, which is positive and may have a wide range.
pub struct Part {
    pub term: usize,
    pub factor: Real,
    pub of: Real,
}

impl<'a> Deref for Case<'a> {
    type Target = Reader<'a>;
    fn deref(&self) -> &Reader<'a> {
        &self.reader
    }
}

impl DerefMut for Case<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.reader
    }
}

impl<'a> Case<'a> {
    pub fn new(source: &'a Source, function: Option<&'static Function>, is_compiled: bool) -> Self {
        let (reader, rng) = (Reader::new(source), Rng::with_seed(1).into());
        Self {
            source,
            reader,
            function,
            is_compiled,
            arguments: Vec::new(),
            rng,
            domains: Vec::new(),
        }
    }

    /// Floats in the range: its ends, and others spread evenly or over its binades.
    pub fn draw(&self, range: Range) -> Samples {
        let (low, high) = range.into_inner();
        let mut rng = self.rng.borrow_mut();
        let (near, far) = (low.abs().min(high.abs()), low.abs().max(high.abs()));
        let near = if low * high.signum() > 0.0 { near } else { far * 1e-12 };
        let mut draw = |i: usize| match i {
            0 => low,
            1 => high,
            _ if i.is_multiple_of(2) => low + (high - low) * rng.f64(),
            _ => {
                let size = libm::exp2(near.log2() + (far.log2() - near.log2()) * rng.f64());
                if high <= 0.0 || low < 0.0 && rng.bool() { -size } else { size }
            }
        };
        (0..SAMPLES).map(|i| self.narrow(exactly(draw(i).clamp(low, high)))).collect()
    }

    /// The nearest float of the function's width.
    pub fn narrow(&self, x: Float) -> Float {
        let width = self.function.map_or(Width::Double, |function| function.width);
        exactly(width.decode(width.encode(x.to_f64())))
    }

    /// As [`draw`](Self::draw), with both signs.
    pub fn draw_signed(&self, sizes: Range) -> Samples {
        self.draw(sizes)
            .into_iter()
            .map(|x| if self.rng.borrow_mut().bool() { -x } else { x })
            .collect()
    }

    /// Says that the proof has cases for these first arguments.
    pub fn covers(&mut self, range: Range) {
        self.domains.push(Box::new(move |[x, _]| range.contains(&x)));
    }

    /// An argument that is anywhere in the range, which lies on one side of zero.
    pub fn input(&mut self, range: Range) -> Real {
        self.argument(range, 0.0, |sizes, samples| {
            Real::float("x", samples, sizes.clone()).assume_positive(sizes)
        })
    }

    /// The same, with its power of two as a scale.
    pub fn scaled_input(&mut self, range: Range) -> Real {
        self.scaled_input_sampled_from(range, 0.0)
    }

    /// The same, where the kernel's domain may end below the magnitude `least`.
    pub fn scaled_input_sampled_from(&mut self, range: Range, least: f64) -> Real {
        self.argument(range, least, |sizes, samples| {
            scaled_float("x", samples, sizes.clone()).assume_positive(MANTISSAS).assume(sizes)
        })
    }

    fn argument(
        &mut self,
        range: Range,
        least: f64,
        make: impl Fn(Range, Samples) -> Real,
    ) -> Real {
        let is_negative = *range.start() < 0.0;
        let sizes = if is_negative { negated(&range) } else { range.clone() };
        let size = make(sizes.clone(), self.draw(sizes.start().max(least)..=*sizes.end()));
        self.covers(range);
        self.pass(if is_negative { -size } else { size })
    }

    /// Makes x the next argument.
    pub fn pass(&mut self, x: Real) -> Real {
        self.arguments.push(x.into());
        x
    }

    /// An argument that only contracts look at.
    pub fn opaque(&mut self, samples: Samples) -> Samples {
        self.arguments.push(opaque(&samples));
        samples
    }

    /// Runs the function's fast path on the arguments.
    pub fn run(&self) -> Result<Value> {
        let function = self.function.context("a lemma has no function")?;
        let estimate = self.call(function.kernel, &self.arguments)?;
        match function.name.split_once('.') {
            Some((_, half @ ("0" | "1"))) => estimate.get(half),
            _ => Ok(estimate),
        }
    }

    pub fn name(&self) -> &str {
        self.function.map_or("", |function| function.name)
    }

    fn values(&self, sample: usize) -> Result<[f64; 2]> {
        let mut values = [0.0; 2];
        for (value, argument) in values.iter_mut().zip(&self.arguments) {
            *value = argument.at(sample).number()?;
        }
        Ok(values)
    }

    /// MPFR's value of the function at each sample.
    pub fn truth(&self) -> Result<Samples> {
        let family = self.function.context("a lemma has no function")?.family;
        (0..SAMPLES).map(|i| Ok(oracle::truncated(family, self.values(i)?, PRECISION).0)).collect()
    }

    /// At each sample, holds the estimate to the compiled kernel's and `truth` to MPFR's value.
    pub fn compare(&self, estimate: &Value, truth: Real) -> Result<()> {
        let Some(function) = self.function else { return Ok(()) };
        for (i, (truth, expected)) in truth.samples().into_iter().zip(self.truth()?).enumerate() {
            let (call, estimate) = (function.encode(self.values(i)?), estimate.at(i));
            let field = |path: &str| estimate.get(path)?.number();
            let (is_same, scale) = match (function.claim)(call) {
                Claim::Single(compiled) => (field("value")? == compiled.value.0, 1.0),
                Claim::Double(compiled) => {
                    let read =
                        ["value.hi", "value.lo", "error", "scale"].map(|path| field(path).ok());
                    let compiled =
                        [compiled.value.hi, compiled.value.lo, compiled.error, compiled.scale];
                    (read == compiled.map(|it| Some(it.0)), field("scale")?)
                }
                Claim::Instruction => bail!("the hardware rounds this function"),
            };
            ensure!(
                is_same || !self.is_compiled,
                "the compiled kernel differs at {}",
                function.describe(call)
            );
            let miss: Float = (truth * scale - &expected) / &expected;
            ensure!(
                expected.is_zero() || miss.abs() < 1e-60,
                "the proof is of another function than MPFR's at {}",
                function.describe(call)
            );
        }
        Ok(())
    }

    /// The goal that the estimate's bound holds. Returns the error's share of the bound.
    pub fn conclude(&self, estimate: &Value, truth: Real) -> Result<Real> {
        self.compare(estimate, truth)?;
        let (miss, bound) = miss_and_bound(estimate, truth)?;
        Ok(miss(bound).require_share())
    }

    /// The same, where the truth is `rest` and the parts. Term `term` of the bound is for the rest.
    pub fn conclude_in_parts(
        &self,
        estimate: &Value,
        rest: Real,
        term: usize,
        parts: &[Part],
    ) -> Result<()> {
        self.compare(estimate, parts.iter().fold(rest, |sum, part| sum + part.factor * part.of))?;
        let (miss, bound) = miss_and_bound(estimate, rest)?;
        let terms = float::summands(bound);
        ensure!(
            parts.iter().map(|part| part.term).chain([term]).all(|it| it < terms.len()),
            "the bound lacks a term"
        );
        for (i, &bound) in terms.iter().enumerate() {
            let own = parts.iter().filter(|part| part.term == i);
            let share = own.fold(Real::from(0.0), |sum, part| {
                sum + part.factor.abs().unscaled() / ratio(bound, part.of)
            });
            bound.mantissa().require(0.0..=f64::INFINITY);
            if i == term { share + miss(bound) } else { share }.require_share();
        }
        Ok(())
    }
}

/// The bound, and the share of any term of it that the error and the rounding test take.
fn miss_and_bound(estimate: &Value, truth: Real) -> Result<(impl Fn(Real) -> Real, Real)> {
    let (value, own_rounding, bound) = match estimate.get("good_bits") {
        Ok(bits) => {
            let value = estimate.get("value")?.real()?;
            (value, 0.0.into(), float::abs(value) * two_to(-i32::try_from(bits.integer()?)?))
        }
        Err(_) => {
            let [hi, lo, error] = estimate.reals(["value.hi", "value.lo", "error"])?;
            (hi + lo, lo.abs() * U, error)
        }
    };
    let share = move |bound: Real| {
        (expand_beside(value - truth, bound).abs() + own_rounding.like(bound)) / bound
    };
    Ok((share, bound))
}

/// a/b, where that is close to a constant.
pub fn ratio(a: Real, b: Real) -> Real {
    let (a, quotient) = (a.like(b), a.like(b) / b);
    let near = Real::from(quotient.sample(0));
    if a == b { 1.0.into() } else { quotient.hint(near + expand(a - near * b) / b) }
}

/// The magnitudes of a float that has its power of two as a scale.
pub const MANTISSAS: Range = 1.0..=2.0 - f64::EPSILON;

/// A float with these magnitudes, and its power of two as a scale.
#[track_caller]
pub fn scaled_float(name: &str, samples: Samples, sizes: Range) -> Real {
    let scale = Real::scale(&samples, [sizes.start(), sizes.end()].map(|&end| libm::ilogb(end)));
    Real::variable_like(name, samples, scale).assume_float(MANTISSAS)
}

pub fn opaque(samples: &[Float]) -> Value {
    Value::Samples(samples.iter().map(|sample| sample.to_f64().into()).collect())
}

pub fn two_to(exponent: i32) -> f64 {
    libm::ldexp(1.0, exponent)
}

/// From `low` up to `high`, without it.
pub fn up_to(low: f64, high: f64) -> Range {
    low..=high.next_down()
}

pub fn negated(range: &Range) -> Range {
    -range.end()..=-range.start()
}

/// Each range, and its mirror image.
pub fn both_signs(ranges: impl IntoIterator<Item = Range>) -> Vec<Range> {
    ranges.into_iter().flat_map(|range| [negated(&range), range]).collect()
}

/// Points from `low` to `high`, with `count` steps to a doubling.
pub fn geometric(low: f64, high: f64, count: f64) -> impl Iterator<Item = f64> + Clone {
    // A point just under a power of two keeps the piece below it in one binade.
    let point =
        move |i: i32| (low * f64::from(libm::exp2(f64::from(i) / count) as f32)).next_down();
    (0..).map(point).take_while(move |&point| point < high)
}

/// Points that cut a mantissa into so many pieces.
pub fn pieces(count: u32) -> impl Iterator<Item = f64> {
    geometric(1.0, 1.99, count.into()).skip(1)
}

/// An unknown in the range, with which `known` + unknown · `weight` is `truth` at each sample.
#[track_caller]
pub fn unknown(truth: &[Float], known: Real, weight: Real, range: Range) -> Real {
    let middle = exactly(range.start().midpoint(*range.end()));
    let solve = |((truth, known), weight): ((&Float, Float), Float)| {
        let is_lost = weight.clone().abs() <= truth.clone().abs() >> (PRECISION - 300);
        if is_lost { middle.clone() } else { (truth - known) / weight }
    };
    let samples = truth.iter().zip(known.samples()).zip(weight.samples()).map(solve).collect();
    Real::variable("unknown", samples).assume_anywhere(range)
}

/// `known` + u · `weight`, for that [`unknown`] u.
#[track_caller]
pub fn with_remainder(truth: &[Float], known: Real, weight: impl Into<Real>, range: Range) -> Real {
    let weight = weight.into();
    known + unknown(truth, known, weight, range) * weight
}
