//! The hyperbolic functions and their inverses.

use super::exponential::{self, scaled_truth, scales};
use super::prelude::*;
use super::{division, logarithm, roots};

const SERIES_LIMIT: f64 = 1.0 / 32.0;

fn odd_series(proof: &mut Proof, name: &str) {
    proof.cases(both_signs([up_to(two_to(-300), SERIES_LIMIT)]), |case, range| {
        let x = float::abs(case.scaled_input(range)).split(pieces(16));
        let truth: Samples = case.truth()?.into_iter().map(Float::abs).collect();
        case.conclude(&case.run()?, certified(case.source, name, x * x, [x, x * (x * x)], &truth)?)
            .map(drop)
    });
}

fn mean_of_exponentials(proof: &mut Proof, least: f64, sign: f64) {
    proof.cases(both_signs([least..=40.0, up_to(40.0, 708.0)]), |case, range| {
        let x = float::abs(case.input(range));
        let sizes = x.sample(0)..=x.sample(1);
        let falling = negated(&(sizes.start().min(40.0)..=40.0));
        exponential::contract(case, false, vec![scales(&sizes, 1.0), scales(&falling, 1.0)]);
        let estimate = case.run()?;
        let [rising, falling] = &case.locals("exponential::exp_double.return")[..] else {
            anyhow::bail!("there are not two exponentials")
        };
        let [large, rising] = scaled_truth(rising, None)?;
        let [small, mut falling] = scaled_truth(falling, Some(large))?;
        large.split(pieces(12));
        if *sizes.start() == 40.0 {
            falling = with_remainder(&x.map(|x| (-x).exp()), 0.0.into(), 1.0, 0.0..=two_to(-57));
        } else {
            small.split(
                geometric(two_to(-4), 2.0, 1.0).take(2).chain((3..20).map(|i| f64::from(i) / 10.0)),
            );
        }
        case.conclude(&estimate, rising + sign * falling).map(drop)
    });
}

pub fn sinh(proof: &mut Proof) {
    odd_series(proof, "SINH");
    mean_of_exponentials(proof, SERIES_LIMIT, -1.0);
}

pub fn cosh(proof: &mut Proof) {
    mean_of_exponentials(proof, 0.0, 1.0);
}

pub fn tanh(proof: &mut Proof) {
    odd_series(proof, "TANH");
    proof.cases(both_signs([SERIES_LIMIT..=0.34, 0.34..=1.1, up_to(1.1, 30.0)]), |case, range| {
        let x = float::abs(case.input(range));
        exponential::contract(case, false, vec![scales(&(x.sample(0)..=x.sample(1)), 2.0)]);
        division::contract(case);
        let estimate = case.run()?;
        let [size, power] = scaled_truth(&case.local("exponential::exp_double.return")?, None)?;
        // The power is at least e^(1/16).
        size.unscaled().assume(1.06..=f64::MAX);
        size.split(pieces(24));
        size.unit().unscaled().split([1.5, 2.5, 3.5, 4.5, 7.5]);
        case.conclude(&estimate, division::true_quotient(case, power - 1.0, power + 1.0)?).map(drop)
    });
}

/// Proves `hyperbolic_angle`, whose inexact leg is the root of `square`.
fn angle(case: &mut Case, inexact: &str, square: Real) -> Result<()> {
    logarithm::contract(case, 0.0..=*logarithm::SIZES.end(), false);
    let estimate = case.run()?;
    let local = |name: &str| case.real(&format!("hyperbolic::hyperbolic_angle.{name}"));
    let (root, derivative, weight) = (local(inexact)?, local("derivative")?, local("weight")?);
    let [sum, lost] = case.local("hyperbolic::hyperbolic_angle.sum")?.reals(["hi", "lo"])?;
    let lacking = lost + (roots::true_root(root, square)? - root);
    let q = lacking / sum;
    logarithm::conclude_on_top(case, &estimate, |added| {
        let numerator = float::add(float::multiply(lost, derivative), local("residual")?);
        let (product, rounded) = (derivative * sum, float::multiply(derivative, sum));
        let inverse = (weight * product - 1.0)
            .hint(expand(weight - 1.0 / rounded) * product + expand(product - rounded) / rounded);
        let own = expand(added - numerator * weight)
            + expand(numerator - lacking * derivative) * weight
            + q * inverse;
        added.rewrite(q).hint(own);
        logarithm::of_nearly_one(q)
    })
    .map(drop)
}

pub fn asinh(proof: &mut Proof) {
    odd_series(proof, "ASINH");
    proof.cases(both_signs([up_to(SERIES_LIMIT, 1.0)]), |case, range| {
        let x = float::abs(case.input(range)).split(geometric(0.125, 0.99, 8.0));
        angle(case, "cosh", x * x + 1.0)
    });
    proof.cases(both_signs([up_to(1.0, 2.0), up_to(2.0, two_to(500))]), |case, range| {
        let x = float::abs(case.scaled_input(range)).split(pieces(12));
        angle(case, "cosh", x * x + 1.0)
    });
}

pub fn acosh(proof: &mut Proof) {
    proof.case("a root below 1", |case| {
        let x = case.input(1f64.next_up()..=1.414);
        x.split(geometric(1.5 * f64::EPSILON, 0.4, 1.0).map(|gap| 1.0 + gap));
        angle(case, "sinh", (x - 1.0) * (x + 1.0))
    });
    proof.cases([up_to(1.415, 2.0), up_to(2.0, 4.0), up_to(4.0, two_to(500))], |case, range| {
        let x = case.scaled_input(range).split(pieces(10));
        angle(case, "sinh", (x - 1.0) * (x + 1.0))
    });
    // The root reaches 1 at about √2, so there the cases go by the root.
    proof.cases(
        [(up_to(0.5, 1.0), 1.414..=1.41415), (1.0..=2.0, 1.4143..=1.415)],
        |case, (sines, inside)| {
            let range = 1.414..=1.415;
            let x = case.pass(
                Real::float("x", case.draw(inside), range.clone()).assume_positive(range.clone()),
            );
            case.covers(range);
            case.cut("hyperbolic::hyperbolic_angle.sinh", move |sinh| {
                Ok(sinh.real()?.assume_float(sines.clone()).into())
            });
            angle(case, "sinh", (x - 1.0) * (x + 1.0))
        },
    );
}

pub fn atanh(proof: &mut Proof) {
    odd_series(proof, "ATANH");
    proof.cases(both_signs([up_to(SERIES_LIMIT, 1.0)]), |case, range| {
        let x = float::abs(case.input(range));
        logarithm::contract(case, 0.0..=*logarithm::SIZES.end(), false);
        division::contract(case);
        let estimate = case.run()?;
        // From ½ on, 1 - x is exact.
        x.split(
            [0.25, 0.5]
                .into_iter()
                .chain((4..106).map(|i| 1.0 - libm::exp2(-0.5 * f64::from(i) + 0.5))),
        );
        let [_, error] = division::relative_error(case, 0.0.into(), 1.0 - x, 0.0.into())?;
        let [hi, lo] =
            case.locals("Pair::ordered_sum.return").pop().context("no sum")?.reals(["hi", "lo"])?;
        // The true quotient is (hi + lo)·(1 + miss), and what a rounding loses is at most u.
        let own = case.local("Pair::divide.return")?.get("miss")?.real()?;
        let (miss, lost) = (((error - own) / (1.0 + own)).keep(), (lo / hi).assume(within(U)));
        logarithm::conclude_on_top(case, &estimate, |_| {
            Ok(logarithm::of_nearly_one(lost)? + logarithm::of_nearly_one(miss)?)
        })
        .map(drop)
    });
}
