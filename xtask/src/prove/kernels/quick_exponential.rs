//! The quick exponential, in each base.

use super::exponential::{Base, magnitudes};
use super::prelude::*;

pub const KERNEL: &str = "exponential::exp_quickly";

/// The most doublings.
pub const DOUBLINGS: f64 = 860.0;

/// The result's error, without the rounding test's, and its low part, over its high part.
const ERROR: f64 = 1.15 / (1u64 << 62) as f64;
const LOW_PART: f64 = 0.000_354;

pub fn function(proof: &mut Proof, base: Base) {
    proof.cases(
        both_signs(magnitudes(base.first / 4.0, base.argument(DOUBLINGS))),
        |case, range| {
            let rows = table(case.source, "QUICK_POWERS")?;
            let table_error = largest(rows.iter().zip(0..).map(|(row, j): (_, u32)| {
                let power = f64::from_bits(row[0].to_bits() + (u64::from(j) << 42));
                ((exactly(j.into()) / 1024u32).exp2() / power).ln() - row[1]
            }));
            let shortfalls = largest(rows.iter().map(|row| exactly(row[1])));
            case.contract("exponential::quick_power", move |_, parts| {
                let power =
                    scaled_float("power", parts.get("0")?.samples()?, two_to(-861)..=two_to(861));
                let shortfall = Real::variable("shortfall", parts.get("1")?.samples()?)
                    .assume_anywhere(shortfalls.clone());
                Ok(Value::list([power.assume_positive(MANTISSAS), shortfall.assume_bits(53)]))
            });
            let x = case.input(range);
            let estimate = case.run()?;

            let local = |name: &str| case.local(&format!("{KERNEL}.{name}"));
            let [power, shortfall] =
                case.local("exponential::quick_power.return")?.reals(["0", "1"])?;
            let steps = local("steps")?.get("value")?.real()?;
            let rest = match base.argument(1.0) {
                1.0 => (x - steps) * base.real_rate(),
                _ => x * base.real_rate() - steps * Real::irrational(exactly(2.0).ln() / 1024u32),
            };
            let truth = case.truth()?;
            let exponent = zip(truth.clone(), power.samples(), |truth, power| (truth / power).ln());
            let w = with_remainder(
                &exponent,
                rest.standing_for(local("r")?.real()?) + shortfall,
                1.0,
                table_error,
            );
            let truth = certified(
                case.source,
                "QUICK_EXP",
                w,
                [power * (1.0 + w), power * (w * w)],
                &truth,
            )?;

            let [hi, lo] = estimate.reals(["value.hi", "value.lo"])?;
            ensure!(hi == power, "the high part is not the table's");
            power.split(pieces(16));
            case.conclude(&estimate, truth)?;
            (lo / hi).require(within(LOW_PART));
            ((hi + lo - truth) / hi).require(within(ERROR));
            Ok(())
        },
    );
}

/// States what that proves. `scales` has the exponents of each call's high part in turn.
pub fn contract(case: &mut Case, base: Base, scales: Vec<[i32; 2]>) {
    let scales = std::cell::RefCell::new(scales.into_iter());
    case.contract(KERNEL, move |arguments, estimate| {
        let x = arguments[0].real()?.require(within(base.argument(DOUBLINGS)));
        let [least, most] = scales.borrow_mut().next().context("a call has no scale")?;
        let hi =
            scaled_float("hi", estimate.get("value.hi")?.samples()?, two_to(least)..=two_to(most))
                .assume_positive(MANTISSAS);
        let lo =
            with_remainder(&estimate.get("value.lo")?.samples()?, 0.0.into(), hi, within(LOW_PART))
                .assume_bits(53);
        (lo / hi).assume(within(LOW_PART));
        let miss = unknown(&x.map(|x| (x * base.rate()).exp()), hi + lo, hi, within(ERROR));
        estimate.with("value", Value::pair([hi, lo]))?.with("scale", 1.0)?.with("miss", miss)
    });
}
