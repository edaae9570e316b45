//! The powers, in both widths.

use super::exponential::{self, REDUCED, times_exp};
use super::logarithm::{self, Intervals};
use super::prelude::*;
use crate::prove::polynomials::certificates;

/// The relative error of `log2_for_pow`.
const LOGARITHM_ERROR: f64 = 1.1 / (1u64 << 46) as f64;

/// Exponents with which the logarithms of `bases` give results in range.
fn exponents(case: &Case, bases: &[Float], limit: f64, is_whole: bool) -> Samples {
    zip(case.draw_signed(1e-3..=limit), bases.to_vec(), |power, base| {
        let y = case.narrow(power / base.ln());
        let y = if is_whole { y.clamp(&-1e9, &1e9).trunc() } else { y };
        // Those two are not the kernel's.
        if y == 0 || *y.as_abs() == 2 { exactly(3.0) } else { y }
    })
}

/// The sign comes from bits, and changes nothing else. At 1, every term of the logarithm is zero.
fn covers_all(case: &mut Case) {
    case.contract("pow::sign", |_, sign| {
        Ok(Value::list([uniform(sign.get("0")?)?, sign.get("1")?]))
    });
    case.domains.push(Box::new(|_| true));
}

pub fn double(proof: &mut Proof, is_whole: bool) {
    proof.cases([1.0, -1.0], |case, sign| {
        covers_all(case);
        float::resolve_signs();
        logarithm::contract(case, logarithm::SIZES, true);
        exponential::contract(case, true, Vec::new());
        let bases = case.opaque(logarithm::draw(case, 0.9..=1.1, 0.0..=0.0));
        let samples =
            exponents(case, &bases, 700.0, is_whole).into_iter().map(Float::abs).collect();
        // A larger exponent takes the result out of range.
        let y = case.pass(
            sign * scaled_float("y", samples, two_to(-800)..=two_to(64)).assume_positive(MANTISSAS),
        );
        let estimate = case.run()?;

        let [hi, lo, error, miss] =
            logarithm::result(case, ["value.hi", "value.lo", "error", "miss"])?;
        let [high, low] = case.local("Short::times.return")?.reals(["hi", "lo"])?;
        low.unscaled().hint((low / high) * high.unscaled());
        let power = case.local("exponential::exp_double.return")?;
        let fields = ["value.hi", "value.lo"];
        ensure!(
            estimate.reals(fields)? == power.reals(fields)?,
            "the value is not the exponential's"
        );
        let [leading, truth] = power.reals(["value.hi", "truth"])?;
        let product_error = expand((hi + lo) * y - (high + low)).keep();
        let (inherited, all) = (error * float::abs(y), product_error + miss * (error * y));
        all.unscaled().hint(all / high * high.unscaled());
        case.compare(&estimate, times_exp(truth, all))?;

        // The exponential's figures, with the rounding test, are a constant and a multiple of the
        // product's low part. That multiple and the error in the exponent grow with y.
        let [constant, slope] = [0, 1].map(|i| REDUCED.error[i] + U * REDUCED.low[i]);
        let [first, second] =
            float::operands(estimate.get("error")?.real()?).context("the bound is no sum")?;
        (leading * constant / first).require_share();
        let growing = miss.abs() + (product_error.abs() + slope * low.abs()) / inherited;
        (1.002 * leading * growing / ratio(second, inherited)).require_share();
        hi.split_signed(pieces(4));
        float::abs(y).split(pieces(3));
        Ok(())
    });
    if is_whole {
        return;
    }
    proof.case("tiny exponents", |case| {
        covers_all(case);
        logarithm::contract(case, 0.0..=*logarithm::SIZES.end(), false);
        exponential::contract(case, false, Vec::new());
        case.opaque(case.draw(1e-300..=1e300));
        let y = case.pass(Real::float("y", case.draw(within(two_to(-800))), 0.0..=two_to(-800)));
        let estimate = case.run()?;
        let [high, low] = case.local("Short::times.return")?.reals(["hi", "lo"])?;
        let miss = (logarithm::result(case, ["truth"])?[0] * y - (high + low)).keep();
        let power = case.local("exponential::exp_double.return")?.get("truth")?.real()?;
        case.conclude(&estimate, times_exp(power, miss)).map(drop)
    });
}

pub fn logarithm(proof: &mut Proof) {
    type Test = fn(f64) -> bool;
    let groups: [(&str, Test, Range); 5] = [
        ("beside 1", |c| c == 1.0, 0.0..=0.0),
        ("just below 1", |c| c > 1.0 && c < 1.01, 0.0..=0.0),
        ("below 1", |c| c >= 1.01, 0.0..=0.0),
        ("above 1", |c| c < 1.0, 0.0..=0.0),
        ("other binades", |_| true, 1.0..=150.0),
    ];
    for (label, test, exponents) in groups {
        proof.case(label, |case| {
            let intervals = Intervals::read(case, "SINGLE")?;
            let fractions = intervals.fractions(test);
            let (rows, reach) = intervals.choose(&fractions);
            case.cut("single_logarithm::reduce_single.reciprocal", move |row| any_row(&rows, &row));
            logarithm::assume_split(
                case,
                "single_logarithm::split",
                exponents.clone(),
                fractions.clone(),
                -24,
            );
            let inside = fractions.start() + 1e-6..=fractions.end() - 1e-6;
            let narrow = |x: Float| {
                exactly(if x.to_f32() == 1.0 { 1f32.next_up() } else { x.to_f32() }.into())
            };
            let x: Samples =
                logarithm::draw(case, inside, *exponents.start()..=exponents.end().min(120.0))
                    .into_iter()
                    .map(narrow)
                    .collect();
            let value = case.call("single_logarithm::log2_for_pow", &[opaque(&x)])?.real()?;

            let local = |name: &str| case.real(&format!("single_logarithm::reduce_single.{name}"));
            let exact =
                (local("fraction")?.assume_bits(24) * local("reciprocal")? - 1.0).assume(reach);
            let r = case.real("single_logarithm::log2_for_pow.r")?;
            float::unrounded(r).hint(exact + expand(float::unrounded(r) - exact));
            expand(r - exact).require(0.0..=0.0);
            let mut tabulated = local("logarithm")?;
            if label == "beside 1" {
                // At 1 itself, every term is zero.
                r.abs().assume(two_to(-24)..=1.0);
                r.split_signed(geometric(two_to(-23), two_to(-8), 4.0));
            } else {
                let misses = intervals
                    .rows
                    .iter()
                    .filter(|row| test(row[0]))
                    .map(|row| exactly(row[0]).log2() + row[1]);
                tabulated = with_remainder(
                    &local("reciprocal")?.map(|c| -c.log2()),
                    tabulated,
                    1.0,
                    largest(misses),
                );
                case.real("single_logarithm::log2_for_pow.leading")?.split_signed(geometric(
                    two_to(-6),
                    128.0,
                    0.5,
                ));
            }
            let truth: Samples = x.into_iter().map(Float::log2).collect();
            let known = [local("exponent")? + tabulated, r.keep()];
            let truth = certified(case.source, "SINGLE_LOG2_FOR_POW", r, known, &truth)?;
            let bound = value.abs() * LOGARITHM_ERROR;
            (expand_beside(value - truth, bound).abs() / bound).require_share();
            Ok(())
        });
    }
}

pub fn single(proof: &mut Proof, is_whole: bool) {
    proof.case("any", |case| {
        covers_all(case);
        let bases = case.opaque(case.draw(0.01..=100.0));
        let y = case.pass(
            Real::float("y", exponents(case, &bases, 87.0, is_whole), 0.0..=two_to(128))
                .assume_grid(-149),
        );
        case.contract("single_logarithm::log2_for_pow", |_, value| {
            Ok(Real::float("logarithm", value.samples()?, 0.0..=151.0).assume_grid(-100).into())
        });
        // The kernel's test of its domain keeps the steps in this range.
        case.cut("single_exponential::signed_exp_single.steps", |steps| {
            Ok(steps.real()?.assume(within(150.1 * 1024.0)).into())
        });
        case.contract("single_exponential::power", |_, power| {
            Ok(scaled_float("power", power.samples()?, two_to(-185)..=two_to(151))
                .assume_positive(MANTISSAS)
                .into())
        });
        let estimate = case.run()?;

        let (steps, power) = (
            case.real("single_exponential::signed_exp_single.steps")?,
            case.real("single_exponential::power.return")?,
        );
        let whole =
            case.local("single_exponential::signed_exp_single.whole")?.get("value")?.real()?;
        let powers: Vec<f64> =
            (case.source.constant("SINGLE_POWERS")?.elements()?.iter().zip(0u64..))
                .map(|(entry, j)| Ok(f64::from_bits(entry.integer()? as u64 + (j << 42))))
                .collect::<Result<_>>()?;
        let tabulated = |steps: Float| (steps / 1024u32).exp2() * powers[0];
        let misses = powers
            .iter()
            .zip(0..)
            .map(|(&entry, j)| tabulated(exactly(f64::from(j))) / entry - 1u32);
        let true_power = with_remainder(&whole.map(tabulated), power, power, largest(misses));

        let (certificate, [a, b]) = (
            certificates("SINGLE_EXP")?[0],
            case.source.constant("SINGLE_EXP")?.reals(["0", "1"])?,
        );
        let r = (steps - whole).require(certificate.range[0]..=certificate.range[1]);
        case.real("single_exponential::signed_exp_single.shifted")?.approximate(expand(r) + a);
        let near = true_power * ((r.keep() + a) * (r + a) + b);
        let at_steps = with_remainder(
            &steps.map(|it| (it / 1024u32).exp2()),
            near,
            near,
            within(certificate.error),
        );

        let logarithm = case.real("single_logarithm::log2_for_pow.return")?;
        let miss = unknown(
            &bases.into_iter().map(Float::log2).collect::<Samples>(),
            logarithm,
            logarithm,
            within(LOGARITHM_ERROR),
        );
        let exact = (y * 1024.0 * logarithm).assume(within(150.1 * 1024.0));
        let lost = expand(exact - steps).keep();
        steps.keep();
        let small = ((lost + exact * miss) * Real::irrational(exactly(2.0).ln() / 1024u32)).keep();
        power.split(pieces(12));
        case.conclude(&estimate, times_exp(at_steps, small)).map(drop)
    });
}
