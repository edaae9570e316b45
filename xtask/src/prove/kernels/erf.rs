//! The error function and its complement.

use super::expansion::Rows;
use super::exponential::{self, times_exp};
use super::prelude::*;

/// Runs the function where it takes erf from the table. Returns the estimate, and erf |x|.
fn tabulated(case: &mut Case, range: Range) -> Result<(Value, Real)> {
    let is_first_row = range.end().abs().max(range.start().abs()) <= two_to(-6);
    let x = float::abs(if is_first_row { case.scaled_input(range) } else { case.input(range) });
    let row = |x: f64| (x * 32.0).round_ties_even() as usize;
    let rows = Rows("ERF", row(x.sample(0))..=row(x.sample(1)));
    rows.assume(case)?;
    let estimate = case.run()?;
    if is_first_row {
        x.split(pieces(8));
    }
    Ok((estimate, rows.truth(case, x, &x.map(Float::erf))?))
}

fn magnitudes(limit: f64) -> [Range; 3] {
    [up_to(two_to(-900), two_to(-6)), two_to(-6)..=0.5, up_to(0.5, limit)]
}

pub fn erf(proof: &mut Proof) {
    proof.cases(both_signs(magnitudes(6.0)), |case, range| {
        let (estimate, truth) = tabulated(case, range)?;
        case.conclude(&estimate, truth).map(drop)
    });
}

pub fn erfc(proof: &mut Proof) {
    proof.cases(magnitudes(6.0).iter().map(negated).chain(magnitudes(1.0)), |case, range| {
        let sign = range.end().signum();
        let (estimate, erf) = tabulated(case, range)?;
        case.conclude(&estimate, 1.0 - sign * erf).map(drop)
    });
    proof.cases([1.0..=2.0, 2.0..=4.0, 4.0..=8.0, 8.0..=16.0, up_to(16.0, 26.5)], |case, range| {
        let rows = Rows::of_short_numbers("SCALED_ERFC", 1.0, &range);
        rows.assume(case)?;
        exponential::contract(case, false, Vec::new());
        let x = case.input(range);
        let estimate = case.run()?;
        let scaled = rows.truth(case, x, &x.map(|x| x.clone().square().exp() * x.erfc()))?;
        let [hi, power] =
            case.local("exponential::exp_double.return")?.reals(["value.hi", "truth"])?;
        let [high, low] = case.local("Pair::scaled.return")?.reals(["hi", "lo"])?;
        let miss = expand(-(x * x) - (high + low)).keep();
        // The table's error is bounded first, so that the product's hint stays short.
        let [near_hi, near_lo] = case.local("expansion::expand.return")?.reals(["hi", "lo"])?;
        scaled.approximate(near_hi + near_lo);
        [near_hi, near_lo].map(Real::keep)[0].split(geometric(1.0 / 64.0, 0.5, 6.0));
        hi.split(pieces(4));
        case.conclude(&estimate, times_exp(power, miss) * scaled).map(drop)
    });
}
