//! The hyperbolic functions and their inverses.

use super::exponential::{self, NATURAL, scaled_truth, scales};
use super::prelude::*;
use super::series::{self, SERIES_LIMIT, TINY};
use super::{division, logarithm, quick_exponential, roots};

/// The hyperbolic sine or cosine, by the sign of its second term, from either exponential.
pub fn mean(proof: &mut Proof, sign: f64, is_quick: bool) {
    if is_quick && sign < 0.0 {
        series::odd(proof, TINY, None);
    }
    let (least, limit) =
        (if sign < 0.0 { SERIES_LIMIT } else { TINY }, if is_quick { 596.0 } else { 708.0 });
    proof.cases(both_signs([least..=40.0, up_to(40.0, limit)]), |case, range| {
        let x = float::abs(case.input(range));
        let sizes = x.sample(0)..=x.sample(1);
        let falling = negated(&(sizes.start().min(40.0)..=40.0));
        let scales = vec![scales(&sizes, 1.0), scales(&falling, 1.0)];
        let kernel = if is_quick {
            quick_exponential::contract(case, NATURAL, scales);
            quick_exponential::KERNEL
        } else {
            exponential::contract(case, false, scales);
            NATURAL.kernel
        };
        let estimate = case.run()?;
        let [rising, falling] = &case.locals(&format!("{kernel}.return"))[..] else {
            anyhow::bail!("there are not two exponentials")
        };
        let [large, rising] = scaled_truth(rising, None)?;
        if is_quick {
            let [hi, lo] = falling.reals(["value.hi", "value.lo"])?;
            lo.like(large).hint(lo / hi * hi.like(large));
        }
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

pub fn tanh(proof: &mut Proof) {
    series::odd(proof, TINY, None);
    proof.cases(both_signs([SERIES_LIMIT..=0.34, 0.34..=1.1, up_to(1.1, 20.0)]), |case, range| {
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

/// The largest argument of the inverse functions.
const ANGLE_LIMIT: f64 = f64::from_bits((1023 + 400) << 52);

/// The largest result of `lacking`.
const LACKING: f64 = 1.0 / (1u64 << 49) as f64;

/// Proves `hyperbolic_angle`, whose root is that of `square`.
fn angle(case: &mut Case, x: Real, square: Real) -> Result<()> {
    logarithm::contract(case, 0.0..=*logarithm::SIZES.end(), false);
    let estimate = case.run()?;
    let local = |name: &str| case.real(&format!("hyperbolic::lacking.{name}"));
    let (root, sum, residual, weight) =
        (local("root")?, local("sum")?, local("residual")?, local("weight")?);
    let true_root = roots::true_root(root, square)?;
    let (lacking, twice) = (expand(x + true_root - sum), true_root + (sum - x));
    twice.hint(2.0 * true_root - lacking);
    let q = lacking / sum;
    logarithm::conclude_on_top(case, &estimate, |added| {
        let (product, rounded) = (twice * sum, float::multiply(root, sum));
        let inverse = (weight * product - 1.0).hint(
            expand(weight - 0.5 / rounded) * product + expand(0.5 * product - rounded) / rounded,
        );
        let miss = expand(residual - lacking * twice);
        residual.hint(lacking * twice + miss);
        added.rewrite(q).hint(expand(added - residual * weight) + miss * weight + q * inverse);
        added.require(within(LACKING));
        logarithm::of_nearly_one(q)
    })
    .map(drop)
}

pub fn asinh(proof: &mut Proof) {
    series::odd(proof, TINY, None);
    proof.cases(both_signs([up_to(SERIES_LIMIT, 1.0)]), |case, range| {
        let x = float::abs(case.input(range)).split(geometric(0.125, 0.99, 8.0));
        angle(case, x, x * x + 1.0)
    });
    proof.cases(both_signs([up_to(1.0, 2.0), up_to(2.0, ANGLE_LIMIT)]), |case, range| {
        let x = float::abs(case.scaled_input(range)).split(pieces(12));
        angle(case, x, x * x + 1.0)
    });
}

pub fn acosh(proof: &mut Proof) {
    proof.case("a root below 1", |case| {
        let x = case.input(1f64.next_up()..=1.414);
        x.split(geometric(1.5 * f64::EPSILON, 0.4, 1.0).map(|gap| 1.0 + gap));
        angle(case, x, (x - 1.0) * (x + 1.0))
    });
    proof.cases([up_to(1.414, 2.0), up_to(2.0, 4.0), up_to(4.0, ANGLE_LIMIT)], |case, range| {
        let x = case.scaled_input(range).split(pieces(10));
        angle(case, x, (x - 1.0) * (x + 1.0))
    });
}

/// The quick kernel of either. Their other proofs hold `lacking` to the bound that is stated here.
fn quick_angle(proof: &mut Proof, ranges: Vec<Range>) {
    proof.cases(ranges, |case, range| {
        logarithm::quick_contract(case);
        case.contract("hyperbolic::lacking", |_, parts| {
            // The weight falls as x grows, and the samples have the least x.
            ensure!(
                parts.get("1")?.samples()?.iter().all(|weight| *weight < 9),
                "the weight is too large"
            );
            let rest = Real::float("rest", parts.get("0")?.samples()?, 0.0..=LACKING);
            Ok(Value::list([rest.into(), parts.get("1")?]))
        });
        case.opaque(case.draw(range.clone()));
        case.covers(range);
        let estimate = case.run()?;
        let known = logarithm::quick_truth(case)?
            + case.local("hyperbolic::lacking.return")?.get("0")?.real()?;
        let truth: Samples = case.truth()?.into_iter().map(Float::abs).collect();
        case.conclude(&estimate, with_remainder(&truth, known, 1.0, within(10.1 * two_to(-76))))
            .map(drop)
    });
}

pub fn quick_asinh(proof: &mut Proof) {
    quick_angle(proof, both_signs([up_to(SERIES_LIMIT, ANGLE_LIMIT)]));
}

pub fn quick_acosh(proof: &mut Proof) {
    quick_angle(proof, vec![up_to(1.002, ANGLE_LIMIT)]);
}

pub fn atanh(proof: &mut Proof) {
    series::odd(proof, TINY, None);
    proof.cases(both_signs([up_to(SERIES_LIMIT, 1.0)]), |case, range| {
        let x = float::abs(case.input(range));
        logarithm::contract(case, 0.0..=*logarithm::SIZES.end(), false);
        let estimate = case.run()?;
        // From ½ on, 1 - x is exact.
        let near_one = (4..106).map(|i| 1.0 - libm::exp2(-0.5 * f64::from(i) + 0.5));
        x.split([0.125, 0.25, 0.375, 0.5].into_iter().chain(near_one));
        let local = |name: &str| case.real(&format!("atanh::from_quotient.{name}"));
        let (above, quotient, remainder) =
            (local("above")?, local("quotient")?, local("remainder")?);
        let below = case.local("atanh::from_quotient.below")?.get("value")?.real()?;
        let lacking = (1.0 + x) - quotient * (1.0 - x);
        let miss = expand(remainder - lacking);
        lacking.hint(
            expand(1.0 + x - above)
                - expand(quotient - above / below) * below
                - quotient * expand(1.0 - x - below),
        );
        let unrounded = float::unrounded(remainder);
        unrounded.hint(lacking + expand(unrounded - lacking));
        let mean = (1.0 + x) - 0.5 * lacking;
        let (z, divisor) =
            (lacking / mean, float::add(above, -float::multiply(0.5.into(), remainder)));
        logarithm::conclude_on_top(case, &estimate, |added| {
            let own =
                expand(added - remainder / divisor) + (miss + z * expand(mean - divisor)) / divisor;
            added.rewrite(z.keep()).hint(own);
            let formula = "2 * atanh(x / 2) - x";
            let rest =
                SeriesRest { formula, coefficient: 1.0 / 12.0, power: 3, reach: two_to(-23) };
            rest.after(z, 1.0.into(), z, &z.map(|z| (z / 2u32).atanh() * 2u32))
        })
        .map(drop)
    });
}
