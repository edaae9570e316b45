//! The sine and the cosine.
//!
//! A reduction leaves a rest, and a bound on what it adds to a result's error: the *reduction's bound*.

use super::inherited;
use super::prelude::*;
use super::series::TINY;

/// The largest angle in each unit.
pub const RADIANS: f64 = (1 << 24) as f64;
pub const CAREFUL_RADIANS: f64 = (1 << 27) as f64;
pub const HALF_TURNS: f64 = (1u64 << 41) as f64;

/// The largest rest, and how much larger its high part may be.
pub const REACH: f64 = 0.003_068_1;
pub const OVERSHOOT: f64 = 1.4e-6;

/// The largest reduction's bound.
pub const LARGEST: f64 = 1.0 / (1u128 << 68) as f64;

/// A rest's error and its low part, each as multiples of its high part and of the reduction's bound.
pub const ERROR: [f64; 2] = [0.75 / (1u128 << 76) as f64, 0.04];
pub const LOW_PART: [f64; 2] = [1.0 / (1 << 23) as f64, 4e14];

/// The share of its bound that the error of `Angle::sin` takes, without the rounding test's.
const SHARE: f64 = 0.7;

/// Its low part over its high one, if the reduction's bound is below 2^-57 of that.
const RESULT_LOW_PART: f64 = 1.0 / 64.0;

fn weight([of_high, of_bound]: [f64; 2], hi: Real, bound: Real) -> Real {
    of_high * hi.abs() + of_bound * bound
}

/// Runs a reduction, and proves what `sine` assumes of its rest.
fn reduction(case: &mut Case, name: &str, x: Real, true_rest: impl Fn(Real) -> Real) -> Result<()> {
    let [hi, lo, bound] = case
        .call(&format!("Angle::{name}"), &[x.into()])?
        .reals(["rest.hi", "rest.lo", "error"])?;
    let steps = case.local(&format!("Angle::{name}.steps"))?.get("value")?.real()?;
    let truth = true_rest(steps).require(within(REACH));
    hi.require(within(REACH + OVERSHOOT));
    bound.require(0.0..=LARGEST);
    (lo / weight(LOW_PART, hi, bound)).require(within(1.0));
    let allowed = weight(ERROR, hi, bound);
    (expand_beside(hi + lo - truth, allowed).abs() / allowed).require_share();
    Ok(())
}

pub fn from_radians(proof: &mut Proof) {
    let reduce = |case: &mut Case, x: Real| {
        reduction(case, "from_radians", x, |steps| x - steps * Real::irrational(pi() / 512u32))
    };
    proof.case("no steps", |case| {
        let sizes = two_to(-901)..=0.003;
        let x = scaled_float("x", case.draw_signed(sizes.clone()), sizes);
        x.assume(within(0.003)).split_signed([]);
        reduce(case, x)
    });
    proof.case("steps", |case| {
        let sizes = up_to(0.003, RADIANS);
        let x = Real::float("x", case.draw_signed(sizes.clone()), sizes);
        x.abs().split(geometric(two_to(-8), RADIANS * 0.99, 4.0));
        reduce(case, x)
    });
}

/// The rest is an exact sum, and then one more term in its low part.
pub fn from_radians_carefully(proof: &mut Proof) {
    const NAME: &str = "from_radians_carefully";
    proof.case("no steps", |case| {
        let x = scaled_float("x", case.draw_signed(TINY..=0.003), TINY..=0.003);
        x.assume(within(0.003)).split_signed([]);
        reduction(case, NAME, x, |_| x)
    });
    proof.case("steps", |case| {
        let sizes = up_to(0.003, CAREFUL_RADIANS);
        let x = Real::float("x", case.draw_signed(sizes.clone()), sizes);
        x.abs().split(geometric(two_to(-8), CAREFUL_RADIANS * 0.99, 4.0));
        let [hi, lo, bound] = case
            .call(&format!("Angle::{NAME}"), &[x.into()])?
            .reals(["rest.hi", "rest.lo", "error"])?;
        let [sum, lost] = case.local("Pair::sum.return")?.reals(["hi", "lo"])?;
        let [first, last] = float::operands(lo).context("the low part is no sum")?;
        ensure!([hi, first] == [sum, lost], "the rest is not the sum and more");
        let steps = case.real(&format!("Angle::{NAME}.count"))?;
        let truth = (x - steps * Real::irrational(pi() / 512u32)).require(within(REACH));
        hi.require(within(REACH + OVERSHOOT));
        bound.require(0.0..=LARGEST);
        // The sum loses at most u of itself, which is nothing beside the high part's shares.
        const { assert!(2.0 * U < LOW_PART[0] && 2.0 * U * U < ERROR[0]) };
        (last / (LOW_PART[1] * bound)).require(within(0.99));
        let miss = expand_beside(float::unrounded(hi) + last - truth, bound).abs() + U * last.abs();
        (miss / (ERROR[1] * bound)).require_share();
        Ok(())
    });
}

pub fn from_half_turns(proof: &mut Proof) {
    proof.case("the distance is exact", |case| {
        let sizes = up_to(two_to(-10), HALF_TURNS);
        let x = Real::float("x", case.draw_signed(sizes.clone()), sizes);
        case.call("Angle::from_half_turns", &[x.into()])?;
        let steps = case.local("Angle::from_half_turns.steps")?.get("value")?.real()?;
        let distance =
            case.local("Short::new.return")?.get("value")?.real()?.require(within(two_to(-10)));
        expand(distance - (x - steps)).require(0.0..=0.0);
        Ok(())
    });
    // A distance of zero leaves zeros.
    proof.case("its product", |case| {
        let sizes = two_to(-903)..=two_to(-10);
        let x = scaled_float("x", case.draw_signed(sizes.clone()), sizes);
        x.assume(within(two_to(-10))).split_signed(pieces(4));
        reduction(case, "from_half_turns", x, |_| x * Real::irrational(pi()))
    });
}

/// The estimate of sin(j·π/512 + rest) for these j, where the rest is as a reduction leaves it.
fn sine_of(case: &mut Case, steps: &[i128], hi: Real, bound: Real) -> Result<Value> {
    let rows = table(case.source, "SINES")?;
    ensure!(
        (0..512).all(|j| rows[j].iter().zip(&rows[j + 512]).all(|(a, b)| *a == -b)),
        "the table is not odd"
    );
    let table_sine = |j: i128| (exactly(j as f64) / 512u32).sin_pi();
    let index = Value::each(|i| Ok(Value::Integer(steps[i * (steps.len() - 1) / (SAMPLES - 1)])))?;
    for (variable, offset) in [("sine_head", 0), ("cosine_head", 256)] {
        let chosen: Vec<Vec<f64>> =
            steps.iter().map(|j| rows[(j + offset) as usize % 1024].clone()).collect();
        case.cut(&format!("Angle::sin.{variable}"), move |row| any_row(&chosen, &row));
    }
    let part = |figures: [f64; 2]| {
        let weight = weight(figures, hi, bound);
        (
            zip(case.draw(within(0.99)), weight.samples(), |share, weight| {
                exactly((share * weight).to_f64())
            }),
            weight,
        )
    };
    let ((lows, low_weight), (errors, error_weight)) = (part(LOW_PART), part(ERROR));
    let lo = with_remainder(&lows, 0.0.into(), low_weight, within(1.0)).assume_bits(53);
    let r = (hi + lo + with_remainder(&errors, 0.0.into(), error_weight, within(1.0)))
        .assume(within(REACH));
    let angle = Value::structure(
        "Angle",
        [("steps", index.clone()), ("rest", Value::pair([hi, lo])), ("error", bound.into())],
    );
    let estimate = case.call("Angle::sin", &[angle])?;

    let relative = |of: &dyn Fn(&[f64], i128) -> Float| {
        largest(
            rows.iter().zip(0..).filter(|it| it.0[0] != 0.0).map(|(row, j)| of(row, j) / row[0]),
        )
    };
    let (tail_size, table_error) =
        (relative(&|row, _| exactly(row[1])), relative(&|row, j| table_sine(j) - row[0] - row[1]));
    let tabulated = |name: &str, offset: i128| -> Result<Real> {
        let [head, tail] =
            ["head", "tail"].map(|part| case.real(&format!("Angle::sin.{name}_{part}")));
        let (head, tail) = (head?, tail?);
        if name == "sine" && head != 0.0.into() {
            (tail / head).assume(tail_size.clone());
        }
        let truth: Samples = (0..SAMPLES)
            .map(|i| Ok(table_sine(index.at(i).integer()? + offset)))
            .collect::<Result<_>>()?;
        Ok(with_remainder(&truth, head + tail, head, table_error.clone()))
    };
    let (linear_term, r) = (r, r.standing_for(case.real("Angle::sin.value")?));
    let sine = certified(
        case.source,
        "DOUBLE_SINE",
        r * r,
        [linear_term, r * (r * r)],
        &r.map(Float::sin),
    )?;
    let cosine =
        certified(case.source, "DOUBLE_COSINE", r * r, [1.0.into(), r * r], &r.map(Float::cos))?;
    let truth = tabulated("sine", 0)? * cosine + tabulated("cosine", 256)? * sine;

    case.conclude(&estimate, truth)?.require(0.0..=inherited::SHARE);
    let [high, low, error] = estimate.reals(["value.hi", "value.lo", "error"])?;
    let stated = float::add(float::multiply(float::abs(high), relative_bound(case)?.into()), bound);
    ensure!(error == stated, "the bound is not that of the contract");
    ((high + low - truth).like(error).abs() / error).require(0.0..=SHARE);
    Ok(estimate)
}

pub fn relative_bound(case: &Case) -> Result<f64> {
    case.source.constant("fast::circular::DOUBLE_ERROR")?.number()
}

/// Half a turn on, the table has the same entries with the other sign, and so has every step.
pub fn sine(proof: &mut Proof) {
    for (label, distances) in [("one step from a zero", 1..=1), ("further from a zero", 2..=256)] {
        proof.case(label, |case| {
            let hi =
                Real::float("hi", case.draw(within(REACH - OVERSHOOT)), 0.0..=REACH + OVERSHOOT);
            let bound = Real::float("bound", case.draw(0.0..=LARGEST), 0.0..=LARGEST)
                .assume_positive(0.0..=LARGEST);
            let steps: Vec<i128> =
                (0..512).filter(|&j| distances.contains(&j.min(512 - j))).collect();
            let [high, low] = sine_of(case, &steps, hi, bound)?.reals(["value.hi", "value.lo"])?;
            (low / high).require(within(RESULT_LOW_PART));
            bound.split(geometric(two_to(-77), LARGEST * 0.9, 1.0));
            if *distances.end() > 1 {
                case.real("Angle::sin.sine_head")?.split(geometric(0.014, 0.99, 2.0));
            }
            Ok(())
        });
    }
    // At a zero of the table, the result's high part is the rest's head: no smaller one is valid.
    proof.case("at a zero", |case| {
        let sizes = two_to(-901)..=REACH + OVERSHOOT;
        let hi =
            scaled_float("hi", case.draw_signed(*sizes.start()..=REACH - OVERSHOOT), sizes.clone());
        hi.split_signed([]).abs().assume(sizes);
        let bounds = zip(case.draw(0.0..=two_to(-60)), hi.samples(), |share, hi| {
            exactly((share * hi.abs()).to_f64())
        });
        let bound = Real::variable_like("bound", bounds, hi)
            .assume_bits(53)
            .assume_positive(0.0..=two_to(-55));
        bound.split(geometric(two_to(-68), two_to(-55) * 0.9, 1.0));
        let [high, low] = sine_of(case, &[0], hi, bound)?.reals(["value.hi", "value.lo"])?;
        (low / high).require(within(RESULT_LOW_PART));
        Ok(())
    });
    proof.case("where the reduction's bound leads", |case| {
        let sizes = two_to(-130)..=LARGEST;
        let bound =
            scaled_float("bound", case.draw(sizes.clone()), sizes).assume_positive(MANTISSAS);
        bound.split(pieces(2));
        let highs = zip(case.draw(within(two_to(55))), bound.samples(), |share, bound| {
            exactly((share * bound).to_f64())
        });
        let hi = Real::variable_like("hi", highs, bound).assume_float(0.0..=two_to(56));
        sine_of(case, &[0], hi, bound).map(drop)
    });
}

pub fn plain(proof: &mut Proof, limit: f64) {
    proof.case("any", |case| {
        case.opaque(case.draw_signed(TINY..=limit * 0.987_654_321));
        case.covers(within(limit.next_down()));
        let half = usize::from(case.name().ends_with(".1"));
        inherited::conclude(case, ("Angle::sin", half), None)
    });
}

/// States the lemma, where the reduction's bound is below 2^-57 of the high part, which `make` makes.
///
/// The truth is the estimate times 1 + `miss`, and `blur` times that bound.
pub fn assumed(
    estimate: &Value,
    truth: &[Float],
    bound: Real,
    relative: f64,
    make: impl Fn(Samples) -> Real,
) -> Result<Value> {
    let hi = make(estimate.get("value.hi")?.samples()?);
    let lo = with_remainder(
        &estimate.get("value.lo")?.samples()?,
        0.0.into(),
        hi,
        within(RESULT_LOW_PART),
    )
    .assume_bits(53);
    let share = unknown(truth, hi + lo, hi.abs() * relative + bound, within(SHARE));
    let misses = (share * relative * hi.abs() / (hi + lo)).samples();
    let miss =
        Real::variable("miss", misses).assume(within(SHARE * relative / (1.0 - RESULT_LOW_PART)));
    estimate.with("value", Value::pair([hi, lo]))?.with("miss", miss)?.with("blur", share)
}

/// States the lemma for one sine of an angle in half turns.
pub fn half_turn_contract(
    case: &mut Case,
    angles: Samples,
    make: fn(Samples) -> Real,
) -> Result<()> {
    let (relative, truth): (f64, Samples) =
        (relative_bound(case)?, angles.into_iter().map(Float::sin_pi).collect());
    case.contract("Angle::from_half_turns", |_, angle| Ok(angle));
    case.contract("Angle::sin", move |_, estimate| {
        assumed(&estimate, &truth, 0.0.into(), relative, make)
    });
    Ok(())
}
