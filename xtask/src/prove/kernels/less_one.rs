//! The exponentials less 1.

use super::exponential::{self, Base, NORMAL, scaled_truth, scales};
use super::prelude::*;
use super::quick_exponential;

/// The fewest doublings of a power that the kernels take.
const VANISHING: f64 = -60.0;

/// e^t - 1, by the series.
fn series(case: &Case, t: Real) -> Result<Real> {
    if let Ok(product) = case.local("Pair::normalize.return") {
        let [hi, lo] = product.reals(["hi", "lo"])?;
        t.approximate(hi + lo);
        hi.keep();
    }
    certified(
        case.source,
        "DOUBLE_EXPM1",
        t,
        [t + 0.5 * (t * t), t * (t * t)],
        &t.map(Float::exp_m1),
    )
}

/// The series takes magnitudes below `series_limit`, and the quick exponential the others.
pub fn quick(proof: &mut Proof, base: Base, series_limit: f64) {
    // The bound's term in x³ leads above this, and its term in x below.
    let crossover = two_to(-13);
    proof.cases(both_signs([up_to(two_to(-18), series_limit)]), |case, range| {
        let x = case.input(range);
        float::abs(x).split(geometric(two_to(-17), crossover, 2.0).chain(geometric(
            crossover,
            series_limit,
            12.0,
        )));
        case.conclude(&case.run()?, series(case, x * base.real_rate())?).map(drop)
    });
    proof.cases(both_signs([two_to(-902)..=two_to(-18)]), |case, range| {
        let x = case.scaled_input_sampled_from(range, two_to(-899));
        float::abs(x).split(pieces(4));
        case.conclude(&case.run()?, series(case, x * base.real_rate())?).map(drop)
    });
    let limit = base.argument(quick_exponential::DOUBLINGS);
    proof.cases(ranges(base, -41.6, -series_limit, up_to(series_limit, limit)), |case, range| {
        quick_exponential::contract(case, base, vec![scales(&range, base.rate().to_f64())]);
        from_power(case, quick_exponential::KERNEL, range)
    });
}

pub fn precise(proof: &mut Proof, base: Base) {
    proof.cases(ranges(base, -34.6, -0.0, up_to(0.0, base.argument(NORMAL))), |case, range| {
        exponential::contract_of(case, base, false, vec![scales(&range, base.rate().to_f64())]);
        from_power(case, base.kernel, range)
    });
}

/// Below `crossover` doublings, the bound's constant leads.
fn ranges(base: Base, crossover: f64, last_negative: f64, positive: Range) -> [Range; 3] {
    let small = base.argument(crossover);
    [base.argument(VANISHING).next_up()..=small, small..=last_negative, positive]
}

fn from_power(case: &mut Case, kernel: &str, range: Range) -> Result<()> {
    case.input(range);
    let estimate = case.run()?;
    let [size, power] = scaled_truth(&case.local(&format!("{kernel}.return"))?, None)?;
    size.split(pieces(12));
    size.unit().unscaled().split([-41, -40, -39, -37, -34, -33, -32, -30].map(two_to));
    case.conclude(&estimate, power - 1.0).map(drop)
}
