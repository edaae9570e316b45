//! `Pair::divide`, and the kernels that divide in steps of their own.

use super::prelude::*;

/// The quotient's relative error.
const ERROR: f64 = 0.65 / (1u128 << 74) as f64;

/// How far the quotient's high part may be from it.
const CUT: f64 = 1.5 / (1 << 25) as f64;

/// How far the divisor's value may be from the sum of its parts.
const VALUE: f64 = 3.0 * U;

/// The dividend's low part, over its high one.
const LOW_PART: f64 = 1.0 / 32.0;

/// The exponents of the dividend, the divisor and the quotient, unless they are zero.
const EXPONENTS: i32 = 966;

/// Every step is odd or even in each argument, so positive ones stand for all.
pub fn lemma(proof: &mut Proof) {
    proof.case("any", |case| {
        float::stand_for_scales(EXPONENTS);
        let float = |name: &str| {
            Real::float(name, case.draw(MANTISSAS), MANTISSAS).assume_positive(MANTISSAS)
        };
        let (hi, value) = (float("hi"), float("divisor"));
        let small = |range: Range, of: Real| {
            zip(case.draw(range), of.samples(), |a, b| exactly((a * b).to_f64()))
        };
        let lo = Real::variable("lo", small(within(LOW_PART * 0.99), hi)).assume_bits(53);
        (lo / hi).assume(within(LOW_PART));

        let head = float::truncate(value, 26);
        let tails = zip((value - head).samples(), small(within(VALUE * 0.99), value), |a, b| {
            exactly((a + b).to_f64())
        });
        let tail = with_remainder(&tails, value - head, value, within(VALUE)).assume_bits(53);
        let divisor = Value::structure(
            "Short",
            [("head", head.into()), ("tail", tail.into()), ("value", value.into())],
        );

        let [high, low] =
            case.call("Pair::divide", &[Value::pair([hi, lo]), divisor])?.reals(["hi", "lo"])?;
        let (dividend, divisor) = (hi + lo, head + tail);
        dividend.split(geometric(1.0, 2.0, 5.0));
        value.split(pieces(5));
        let lacking = expand(dividend - high.require_bits(26) * divisor);
        (lacking / dividend).require(within(CUT));

        let [remainder, reciprocal] =
            ["remainder", "reciprocal"].map(|it| case.real(&format!("Pair::divide.{it}")));
        let (remainder, reciprocal) = (remainder?, reciprocal?);
        expand(float::unrounded(remainder));
        let product = (low - remainder * reciprocal) * divisor
            + remainder * expand(reciprocal * divisor - 1.0);
        let miss = ((high + low) * divisor - dividend).hint(product + expand(remainder - lacking));
        (miss.abs() / dividend / ERROR).require_share();
        Ok(())
    });
}

/// States the lemma. The result's field `quotient` is the exact quotient of the arguments, and
/// `miss` is the relative error.
pub fn contract(case: &mut Case) {
    case.contract("Pair::divide", |arguments, result| {
        let [hi, lo] = arguments[0].reals(["hi", "lo"])?;
        let [head, tail, value] = arguments[1].reals(["head", "tail", "value"])?;
        ensure!(head == float::truncate(value, 26), "the divisor's head is not that of its value");
        (expand(head + tail - value) / value).require(within(VALUE));
        if lo != 0.0.into() {
            (lo / hi).require(within(LOW_PART));
        }
        let quotient = (hi + lo) / (head + tail);
        for number in [hi, value, quotient] {
            ensure!(
                number.exponents().iter().all(|end| end.abs() <= EXPONENTS - 64),
                "a scale is too wide"
            );
            number.mantissa().require(within(two_to(60)));
        }
        // With these, a dividend that is not zero is not tiny, and neither is the quotient.
        hi.require_grid(-60);
        value.mantissa().abs().require(two_to(-60)..=8.0);

        let (high, low) = (result.get("hi")?.samples()?, result.get("lo")?.samples()?);
        let cut = unknown(&high, quotient, quotient, within(CUT));
        let miss = unknown(&zip(high, low, |a, b| a + b), quotient, quotient, within(ERROR));
        let parts =
            [(quotient * (1.0 + cut)).assume_bits(26), (quotient * (miss - cut)).assume_bits(53)];
        Value::pair(parts)
            .with("quotient", quotient)?
            .with("miss", miss)?
            .with("dividend", hi + lo)?
            .with("divisor", head + tail)
    });
}

/// The true quotient of which the kernel divided approximations.
pub fn true_quotient(case: &Case, dividend: Real, divisor: Real) -> Result<Real> {
    let [quotient, a, b] =
        case.local("Pair::divide.return")?.reals(["quotient", "dividend", "divisor"])?;
    let truth = (dividend / divisor).like(quotient);
    let miss = quotient.rewrite(truth).hint(expand(a * divisor - dividend * b) / (b * divisor));
    quotient.hint(truth + miss);
    Ok(truth)
}

/// The exact quotient, and the relative error that it would have beside `a`·(1 + `da`) over
/// `b`·(1 + `db`), where `a` is the dividend and `b` is what the divisor was shortened from.
pub fn relative_error(case: &Case, da: Real, b: Real, db: Real) -> Result<[Real; 2]> {
    let [quotient, divisor] = case.local("Pair::divide.return")?.reals(["quotient", "divisor"])?;
    let shortening = expand(divisor - b) / b;
    Ok([quotient, ((da + shortening + da * shortening - db) / (1.0 + db)).keep()])
}

/// The true quotient, of which a kernel found the `high` part, and then the `low` one as a
/// remainder times the rounded `reciprocal`. `steps` has that remainder, and then sums that are
/// about as small.
pub fn by_remainder(
    [dividend, divisor]: [Real; 2],
    [high, low]: [Real; 2],
    reciprocal: Real,
    steps: &[Real],
) -> Real {
    let (truth, remainder) = (dividend / divisor, steps[0]);
    let lacking = dividend - high * divisor;
    let miss = expand(remainder - lacking);
    for step in steps.iter().copied().map(float::unrounded) {
        step.hint(lacking + expand(step - lacking));
    }
    // From here on, the true divisor is written as the one that the kernel inverted.
    divisor.approximate(float::divisor(reciprocal));
    let inverse = expand(reciprocal * divisor - 1.0);
    let rest = (expand(lacking) / divisor).keep();
    low.rewrite(rest)
        .hint(expand(low - remainder * reciprocal) + miss * reciprocal + rest * inverse);
    truth.rewrite(high + rest).hint(0.0.into());
    truth
}
