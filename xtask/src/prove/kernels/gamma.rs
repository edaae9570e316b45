//! The gamma function and its logarithm.

use super::expansion::Rows;
use super::exponential::{self, times_exp};
use super::prelude::*;
use super::{circular, division, logarithm};

/// The share of its bound that the error of `tabulated` or `stirling` takes, without the test's.
const SHARE: f64 = 0.8;

/// The low part over the bound, times u: the share that each rounding of the low part takes.
const ROUNDING: f64 = 0.12;

/// The bounds of `tabulated`, and its results.
const BOUNDS: Range = 3.5 / (1u128 << 70) as f64..=260.0 / (1u128 << 70) as f64;
const RESULTS: Range = -0.15..=1200.0;

/// The bound of `stirling` over its result.
const STIRLING_BOUND: f64 = 1.25 / (1u128 << 69) as f64;

const TABLE_END: f64 = 255.0;

/// The table's binades, cut short at its end.
fn binades(first: i32) -> impl Iterator<Item = Range> {
    (first..8).map(|exponent| up_to(two_to(exponent), two_to(exponent + 1).min(TABLE_END)))
}

fn figures(case: &Case, estimate: &Value, truth: Real) -> Result<Real> {
    case.conclude(estimate, truth)?;
    let [hi, lo, error] = estimate.reals(["value.hi", "value.lo", "error"])?;
    ((hi + lo - truth).like(error).abs() / error).require(0.0..=SHARE);
    (lo * U / error).require(within(ROUNDING));
    Ok(error)
}

pub fn tabulated(proof: &mut Proof) {
    let shifted = [up_to(0.0, two_to(-6)), two_to(-6)..=1.0]
        .into_iter()
        .chain((1..8).map(|i| two_to(i) - 1.0..=(two_to(i + 1) - 1.0).min(TABLE_END)));
    proof.cases(
        binades(-1).map(|it| (it, 0.0)).chain(shifted.map(|it| (it, 1.0))),
        |case, (range, shift)| {
            let rows = Rows::of_short_numbers(
                "LOG_GAMMA",
                0.5,
                &(range.start() + shift * (1.0 - f64::EPSILON)
                    ..=range.end() + shift * (1.0 - f64::EPSILON)),
            );
            rows.assume(case)?;
            let x = case.input(range);
            let estimate = case.call("gamma::tabulated", &[x.into(), shift.into()])?;
            let truth = rows.truth(case, x + shift, &(x + shift).map(Float::ln_gamma))?;
            figures(case, &estimate, truth)?.require(BOUNDS);
            estimate.get("value.hi")?.real()?.require(RESULTS);
            Ok(())
        },
    );
}

pub fn stirling(proof: &mut Proof) {
    proof.cases([0.0, 1.0], |case, shift| {
        logarithm::contract(case, 5.5..=624.0, false);
        let x = case.scaled_input(up_to(TABLE_END, two_to(900))).split(pieces(3));
        let estimate = case.call("gamma::stirling", &[x.into(), shift.into()])?;
        let [hi, logarithm] = logarithm::result(case, ["value.hi", "truth"])?;
        hi.assume(5.5..=624.0).split(geometric(4.0, 600.0, 2.0).skip(1).map(f64::next_up));
        let half = shift - 0.5;
        let constant = Real::irrational((pi() * 2u32).sqrt().ln() + half);
        // The series errs by less than its next term, and with that term's sign.
        let (inverse, third) = (1.0 / x, |n: u32| Real::irrational(exactly(n.into()).recip()));
        let z = (inverse * inverse).unscaled();
        let series = inverse * facts::polynomial(z, &[third(12), -third(360), third(1260)]);
        let known = (x + half) * (logarithm - 1.0) + constant + series;
        let truth = with_remainder(
            &(x + shift).map(Float::ln_gamma),
            known,
            inverse * z * z * z,
            -1.0 / 1679.0..=0.0,
        );
        let error = figures(case, &estimate, truth)?;
        ensure!(
            error == float::multiply(estimate.get("value.hi")?.real()?, STIRLING_BOUND.into()),
            "the bound is not that of the contract"
        );
        Ok(())
    });
}

/// States the lemmas, for arguments of the table or for larger ones below 2^41.
fn contract(case: &mut Case, is_tabulated: bool) {
    case.contract(
        if is_tabulated { "gamma::tabulated" } else { "gamma::stirling" },
        move |arguments, estimate| {
            let (x, shift) = (arguments[0].real()?, arguments[1].number()?);
            let field = |path: &str| estimate.get(path)?.samples();
            let (hi, error) = if is_tabulated {
                x.require(0.5 - 0.5 * shift..=TABLE_END);
                let error = Real::float("error", field("error")?, BOUNDS).assume_positive(BOUNDS);
                (Real::variable("hi", field("value.hi")?).assume(RESULTS).assume_bits(53), error)
            } else {
                x.require(TABLE_END..=two_to(41));
                let hi = scaled_float("hi", field("value.hi")?, 1024.0..=two_to(47))
                    .assume_positive(MANTISSAS);
                (hi, float::multiply(hi, STIRLING_BOUND.into()))
            };
            let lo = with_remainder(&field("value.lo")?, 0.0.into(), error, within(ROUNDING / U))
                .assume_bits(53);
            let truth =
                with_remainder(&(x + shift).map(Float::ln_gamma), hi + lo, error, within(SHARE));
            estimate
                .with("value", Value::pair([hi, lo]))?
                .with("error", error)?
                .with("truth", truth)
        },
    );
}

/// Negative arguments with these magnitudes, which are not poles. Those are outside the domain.
fn negative_input(case: &mut Case, sizes: Range) -> Real {
    let off_pole = |x: Float| {
        if x.is_integer() {
            exactly(x.to_f64() + if x == *sizes.start() { 0.25 } else { -0.25 })
        } else {
            x
        }
    };
    let samples = case.draw(sizes.clone()).into_iter().map(off_pole).collect();
    case.covers(negated(&sizes));
    case.pass(-Real::float("x", samples, sizes.clone()).assume_positive(sizes))
}

/// The true exponential of `exponent`, for which the kernel took that of its last exact sum.
fn exponential_of(case: &Case, exponent: Real) -> Result<Real> {
    let [hi, lo] = case.local("Pair::sum.return")?.reals(["hi", "lo"])?;
    let power = case.local("exponential::exp_double.return")?.get("truth")?.real()?;
    Ok(times_exp(power, expand(exponent - (hi + lo)).keep()))
}

pub fn tgamma(proof: &mut Proof) {
    let logarithm = |case: &Case| case.local("gamma::tabulated.return")?.reals(["truth", "error"]);
    let start = |case: &mut Case| {
        contract(case, true);
        exponential::contract(case, true, Vec::new());
        division::contract(case);
    };
    // The relative error of the exponential as a whole.
    let relative = |case: &Case, exponent: Real| -> Result<Real> {
        let [hi, lo] =
            case.local("exponential::exp_double.return")?.reals(["value.hi", "value.lo"])?;
        let truth = exponential_of(case, exponent)?;
        hi.split(pieces(6));
        Ok(expand(truth - (hi + lo)) / (hi + lo))
    };
    proof.case("from ½ on", |case| {
        start(case);
        case.input(0.5..=171.2);
        // Soon after, the exponential's domain ends. The proof holds up to there, and the samples do not.
        case.covers(171.2..=171.5);
        let estimate = case.run()?;
        let [exponent, error] = logarithm(case)?;
        error.split(geometric(*BOUNDS.start(), *BOUNDS.end(), 8.0).skip(1));
        case.conclude(&estimate, exponential_of(case, exponent)?).map(drop)
    });
    proof.case("below ½", |case| {
        start(case);
        let x = case.scaled_input(up_to(two_to(-900), 0.5));
        let estimate = case.run()?;
        let [exponent, error] = logarithm(case)?;
        error.assume(0.0..=4.5 * two_to(-70));
        let [quotient, miss] =
            division::relative_error(case, relative(case, exponent)?, x, 0.0.into())?;
        quotient.split(geometric(0.6, 2.0, 4.0));
        case.conclude(&estimate, quotient * (1.0 + miss)).map(drop)
    });
    proof.case("negative", |case| {
        start(case);
        let x = negative_input(case, two_to(-900)..=170.3);
        case.covers(-171.0..=-170.3);
        circular::half_turn_contract(case, x.samples(), |hi| {
            scaled_float("sine", hi, two_to(-901)..=1.0).split_signed([])
        })?;
        let estimate = case.run()?;
        let [exponent, error] = logarithm(case)?;
        let [hi, lo, sine_miss] =
            case.local("Angle::sin.return")?.reals(["value.hi", "value.lo", "miss"])?;
        let power_miss = relative(case, Real::irrational(pi().ln()) - exponent)?;
        let [quotient, miss] = division::relative_error(case, power_miss, hi + lo, sine_miss)?;
        error.split(geometric(*BOUNDS.start(), *BOUNDS.end(), 4.0).skip(1));
        // The quotient cancels from the error's share, so the share is given without it.
        let [bound, own] = [
            estimate.get("error")?.real()?,
            case.local("Pair::divide.return")?.get("miss")?.real()?,
        ];
        let [high, low] = estimate.reals(["value.hi", "value.lo"])?;
        let relative_bound = case.real("tgamma::as_quotient.relative")?;
        ensure!(
            [high, low] == case.local("Pair::divide.return")?.reals(["hi", "lo"])?,
            "the value is not the quotient"
        );
        ensure!(
            bound == float::multiply(high.abs(), relative_bound),
            "the bound is not a multiple of the value"
        );
        (1.001 * (miss.abs() + own.abs() + two_to(-75)) / relative_bound).require_share();
        case.compare(&estimate, quotient * (1.0 + miss))
    });
}

pub fn lgamma(proof: &mut Proof) {
    // The rows of the zeros have bounds of their own. At the zeros themselves, every term is zero.
    let beside = |zero: f64| {
        [zero - zero / 128.0..=zero.next_down(), up_to(zero.next_up(), zero + zero / 64.0)]
    };
    let between = [
        up_to(0.5, 1.0 - 1.0 / 128.0),
        up_to(1.0 + 1.0 / 64.0, 2.0 - 1.0 / 64.0),
        up_to(2.0 + 1.0 / 32.0, 4.0),
    ];
    proof.cases(
        [beside(1.0), beside(2.0)].concat().into_iter().chain(between).chain(binades(2)),
        |case, range| {
            let rows = Rows::of_short_numbers("LOG_GAMMA", 0.5, &range);
            rows.assume(case)?;
            let x = case.input(range);
            let estimate = case.run()?;
            if rows.1.start() == rows.1.end() {
                let zero = x.sample(0).round();
                case.covers(zero..=zero);
                let points = geometric(two_to(-51), two_to(-9), 1.0 / 3.0).chain(geometric(
                    two_to(-9),
                    zero / 64.0,
                    6.0,
                ));
                case.real("expansion::expand.h")?.abs().split(points);
            }
            case.conclude(&estimate, rows.truth(case, x, &case.truth()?)?).map(drop)
        },
    );
    proof.case("Stirling's series", |case| {
        case.input(up_to(TABLE_END, two_to(900)));
        super::inherited::conclude(case, ("gamma::stirling", 0), None)
    });
    proof.case("below ½", |case| {
        contract(case, true);
        logarithm::contract(case, 0.69..=*logarithm::SIZES.end(), false);
        case.input(up_to(f64::MIN_POSITIVE, 0.5));
        let estimate = case.run()?;
        let [shifted, error] = case.local("gamma::tabulated.return")?.reals(["truth", "error"])?;
        error.assume(0.0..=4.5 * two_to(-70));
        let [logarithm, error] = logarithm::result(case, ["truth", "error"])?;
        error.split(geometric(two_to(-70), two_to(-61), 3.0));
        case.conclude(&estimate, shifted - logarithm).map(drop)
    });
    for (is_tabulated, sizes) in
        [(true, up_to(two_to(-902), TABLE_END)), (false, up_to(TABLE_END, two_to(41)))]
    {
        proof.case(negated(&sizes), |case| {
            contract(case, is_tabulated);
            logarithm::contract(case, 0.0..=*logarithm::SIZES.end(), false);
            let x = negative_input(case, sizes);
            // The kernel takes the sine's sign off first, so a positive one stands for both.
            circular::half_turn_contract(case, x.samples(), |hi| {
                scaled_float("sine", hi, two_to(-901)..=1.0).split_signed([])
            })?;
            case.contract("primitives::signed", |arguments, sign| {
                let sign =
                    Real::float("sign", sign.samples()?, 1.0..=1.0).assume_bits(1).assume_grid(0);
                (arguments[1].real()? * sign).mantissa().assume(MANTISSAS);
                Ok(sign.into())
            });
            let estimate = case.run()?;
            let [term, term_error] =
                case.local("lgamma::reflected.term")?.reals(["truth", "error"])?;
            let [logarithm, error] = logarithm::result(case, ["truth", "error"])?;
            let [hi, lo] = case.local("Pair::normalize.return")?.reals(["hi", "lo"])?;
            let sine_miss = case.local("Angle::sin.return")?.get("miss")?.real()?;
            // What a rounding loses is at most u of its result.
            let small = logarithm::of_nearly_one((lo / hi).assume(within(U)))?
                + logarithm::of_nearly_one(sine_miss)?;
            if is_tabulated {
                term_error.split(geometric(*BOUNDS.start(), *BOUNDS.end(), 2.0).skip(1));
                error.split(geometric(two_to(-69), two_to(-61), 1.5));
            } else {
                case.local("lgamma::reflected.term")?.get("value.hi")?.real()?.split(pieces(4));
                // No float of that size is within 2^-45 of a whole number.
                logarithm::result(case, ["value.hi"])?[0].assume(within(32.0));
            }
            case.conclude(&estimate, Real::irrational(pi().ln()) - term - logarithm - small)
                .map(drop)
        });
    }
}
