//! The `f32` kernels that take two terms of a series for small arguments.
//!
//! Their coefficients are in their source and not in a table, so they are proved from there.

use super::prelude::*;

/// A kernel, its function, what that has beyond x, and that rest's first term.
type Series = (&'static str, fn(Float) -> Float, &'static str, f64, u32);

/// Each series, and the power of two at which its kernel turns to the logarithm.
const ALL: [(Series, i32); 3] = [
    (("asinh::single", Float::asinh, "asinh(x) - x", -1.0 / 6.0, 3), -9),
    (("atanh::single", Float::atanh, "atanh(x) - x", 1.0 / 3.0, 3), -9),
    (("log1p::single", Float::ln_1p, "log1p(x) - x", -0.5, 2), -29),
];

pub fn lemma(proof: &mut Proof) {
    for ((kernel, function, formula, coefficient, power), end) in ALL {
        let reach = two_to(end);
        proof.cases(
            both_signs([up_to(two_to(-149), reach)]).into_iter().map(|it| (kernel, it)),
            |case, (_, range)| {
                case.call(kernel, &[reach.into()])?;
                ensure!(
                    !case.locals("logarithm::log_single.return").is_empty(),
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
