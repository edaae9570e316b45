//! The kernels that take a series for small arguments.
//!
//! The `f32` ones have two terms, whose coefficients are in their source and not in a table.

use super::inherited;
use super::prelude::*;

/// Where the `f64` series of the odd functions end.
pub const SERIES_LIMIT: f64 = 1.0 / 32.0;

/// Where most functions leave small arguments to their edges.
pub const TINY: f64 = 1.0 / (1 << 30) as f64;

type Odd = (&'static str, fn(Float) -> Float);

const ODD: [Odd; 7] = [
    ("TAN", Float::tan),
    ("ASIN", Float::asin),
    ("ATAN", Float::atan),
    ("SINH", Float::sinh),
    ("TANH", Float::tanh),
    ("ASINH", Float::asinh),
    ("ATANH", Float::atanh),
];

pub fn odd_lemma(proof: &mut Proof) {
    for (name, function) in ODD {
        proof.case(name, |case| {
            let x = case.scaled_input(up_to(two_to(-300), SERIES_LIMIT)).split(pieces(16));
            let estimate =
                case.call("series::odd_series", &[x.into(), case.source.constant(name)?])?;
            let truth = certified(case.source, name, x * x, [x, x * (x * x)], &x.map(function))?;
            case.conclude(&estimate, truth)?.require(0.0..=inherited::SHARE);
            let [hi, lo] = estimate.reals(["value.hi", "value.lo"])?;
            (lo / hi).require(within(inherited::LOW_PART));
            Ok(())
        });
    }
}

/// A function's cases from `least` on that take such a series, in this unit or else in its own.
pub fn odd(proof: &mut Proof, least: f64, unit: Option<Float>) {
    proof.cases(both_signs([up_to(least, SERIES_LIMIT)]), |case, range| {
        case.input(range);
        inherited::conclude(case, ("series::odd_series", 0), unit.clone())
    });
}

/// A kernel, its function, what that has beyond x, and that rest's first term.
type Series = (&'static str, fn(Float) -> Float, &'static str, f64, u32);

/// Each series, and the power of two at which its kernel turns to the logarithm.
const ALL: [(Series, i32); 3] = [
    (("asinh::single", Float::asinh, "asinh(x) - x", -1.0 / 6.0, 3), -9),
    (("atanh::single", Float::atanh, "atanh(x) - x", 1.0 / 3.0, 3), -9),
    (("log1p::single", Float::ln_1p, "log1p(x) - x", -0.5, 2), -29),
];

pub fn short_lemma(proof: &mut Proof) {
    for ((kernel, function, formula, coefficient, power), end) in ALL {
        let reach = two_to(end);
        proof.cases(
            both_signs([up_to(two_to(-149), reach)]).into_iter().map(|it| (kernel, it)),
            |case, (_, range)| {
                case.call(kernel, &[reach.into()])?;
                ensure!(
                    !case.locals("single_logarithm::log_single.return").is_empty(),
                    "the series goes on"
                );
                let x = case.scaled_input(range);
                let estimate = case.call(kernel, &[x.into()])?;
                // The bound is the logarithm's, and a series needs only half of it.
                let good_bits = Value::Integer(estimate.get("good_bits")?.integer()? + 1);
                let estimate = estimate.with("good_bits", good_bits)?;
                let rest = SeriesRest { formula, coefficient, power, reach };
                float::abs(x).split(pieces(4));
                case.conclude(&estimate, rest.after(x, 1.0.into(), x, &x.map(function))?).map(drop)
            },
        );
    }
}
