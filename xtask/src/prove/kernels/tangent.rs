//! The tangent.

use super::circular::{CAREFUL_RADIANS, ERROR, HALF_TURNS, LARGEST, LOW_PART, OVERSHOOT, REACH};
use super::circular::{assumed, relative_bound};
use super::prelude::*;
use super::series::{self, SERIES_LIMIT, TINY};
use super::{division, inherited};

const KERNEL: &str = "Angle::tan_quickly";

/// The largest tangent of a rest, and the largest tail of that.
const SMALL: f64 = 1.001 * REACH;
const TAIL: f64 = 1.55 / (1 << 26) as f64;

/// The errors of its head and tail together, and of its rounded value.
const IN_PARTS: f64 = 1.0 / (1u128 << 76) as f64;
const ROUNDED: f64 = 1.01 / (1u64 << 61) as f64;

fn local(case: &Case, name: &str) -> Result<Real> {
    case.real(&format!("{KERNEL}.{name}"))
}

/// Proves those figures.
fn of_rest(case: &mut Case) -> Result<()> {
    let limit = case.source.constant("fast::tangent::QUICK_RADIANS")?;
    let bound = case.call("Angle::from_radians", &[limit])?.get("error")?.number()?;
    let [low_part, error] = [LOW_PART, ERROR].map(|[a, b]| a * (REACH + OVERSHOOT) + b * bound);
    let hi = Real::float("hi", case.draw(within(REACH - OVERSHOOT)), 0.0..=REACH + OVERSHOOT);
    let lo = Real::float("lo", case.draw(within(low_part)), 0.0..=low_part);
    let error = Real::variable("error", case.draw(within(error))).assume(within(error));
    let rest = (hi + lo + error).assume(within(REACH));
    let steps = Value::each(|_| Ok(Value::Integer(1)))?;
    case.call(
        KERNEL,
        &[Value::structure("Angle", [("steps", steps), ("rest", Value::pair([hi, lo]))])],
    )?;

    let (near, excess) = (local(case, "r")?, local(case, "excess")?);
    let r = rest.standing_for(near);
    let truth =
        certified(case.source, "DOUBLE_TANGENT", r * r, [rest, r * (r * r)], &r.map(Float::tan))?;
    truth.require(within(SMALL));
    let (t, tail) = (local(case, "t")?, local(case, "tail")?.require(within(TAIL)));
    (expand(local(case, "head")? + tail - truth).abs() / IN_PARTS).require_share();
    let miss = expand(t - (near + excess)) + (near - r) + expand(excess - (truth - rest));
    ((t - truth).hint(miss).abs() / ROUNDED).require_share();
    Ok(())
}

/// The table is odd, and so is every step. So the first quarter turn stands for all.
pub fn lemma(proof: &mut Proof) {
    proof.case("the rest's tangent", of_rest);
    proof.cases(
        [1..=1, 2..=2, 3..=3, 4..=128, 129..=251, 252..=253, 254..=254, 255..=255],
        |case, steps| {
            let rows = table(case.source, "TANGENTS")?;
            ensure!(
                (1..256).all(|j| rows[j].iter().zip(&rows[512 - j]).all(|(a, b)| *a == -b)),
                "the table is not odd"
            );
            let table_tangent = |j: usize| (exactly(j as f64) / 512u32).tan_pi();
            let relative =
                |of: &dyn Fn(usize) -> Float| largest(steps.clone().map(|j| of(j) / rows[j][0]));
            let tail_size = relative(&|j| exactly(rows[j][1]));
            let table_error = relative(&|j| table_tangent(j) - rows[j][0] - rows[j][1]);
            let step = |i: usize| steps.start() + i * (steps.end() - steps.start()) / (SAMPLES - 1);
            let chosen = rows[steps.clone()].to_vec();
            let ends = [steps.start(), steps.end()].map(|&j| rows[j][0]);
            case.cut(&format!("{KERNEL}.known_head"), move |row| {
                let [head, tail] = any_row(&chosen, &row)?.reals(["0", "1"])?;
                let tail = with_remainder(&tail.samples(), 0.0.into(), head, tail_size.clone());
                Ok(Value::list([head, tail.assume_bits(53)]))
            });
            case.cut(&format!("{KERNEL}.r"), |parts| {
                let head =
                    Real::float("head", parts.get("1")?.samples()?, 0.0..=SMALL).assume_grid(-26);
                Ok(Value::list([parts.get("0")?, head.into()]))
            });
            case.cut(&format!("{KERNEL}.t"), |parts| {
                let t = Real::float("t", parts.get("0")?.samples()?, 0.0..=SMALL);
                Ok(Value::list([t, Real::float("tail", parts.get("1")?.samples()?, 0.0..=TAIL)]))
            });
            let (rests, index) =
                (case.draw(within(REACH)), Value::each(|i| Ok(Value::Integer(step(i) as i128)))?);
            let rest = Value::structure("Pair", [("hi", opaque(&rests)), ("lo", 0.0.into())]);
            let estimate = case
                .call(KERNEL, &[Value::structure("Angle", [("steps", index), ("rest", rest)])])?;

            let (known_head, head) = (local(case, "known_head")?, local(case, "head")?);
            let truth: Samples = (0..SAMPLES).map(|i| table_tangent(step(i))).collect();
            let known = with_remainder(
                &truth,
                known_head + local(case, "known_tail")?,
                known_head,
                table_error,
            );
            let truth: Samples = rests.into_iter().map(Float::tan).collect();
            let small = with_remainder(&truth, head + local(case, "tail")?, 1.0, within(IN_PARTS));
            let t = local(case, "t")?;
            t.hint(small + t.rewrite(small).assume_anywhere(within(ROUNDED)));

            let large = local(case, "large")?;
            let truth = division::by_remainder(
                [known + small, 1.0 - known * small],
                estimate.reals(["value.hi", "value.lo"])?,
                local(case, "reciprocal")?,
                &[float::add(large, local(case, "small")?), large],
            );
            if steps.start() != steps.end() {
                known_head.split(geometric(ends[0], ends[1], 3.0).skip(1));
            }
            if steps.count() < 3 {
                head.split((-3..=3).map(|i| f64::from(i) * REACH / 4.0));
            }
            case.conclude(&estimate, truth)?.require(0.0..=inherited::SHARE);
            Ok(())
        },
    );
}

pub fn quick(proof: &mut Proof, is_in_half_turns: bool) {
    let limit = if is_in_half_turns { HALF_TURNS } else { two_to(16) };
    if !is_in_half_turns {
        series::odd(proof, TINY, None);
    }
    proof.cases([1.0, -1.0], |case, sign| {
        let sizes = up_to(if is_in_half_turns { 0.0 } else { SERIES_LIMIT }, limit);
        let unit = if is_in_half_turns { 1.0 } else { std::f64::consts::PI };
        let angles = zip(case.draw(0.02..=0.49), case.draw(0.0..=1e4), |rest, turns| {
            exactly(((rest + turns.round() / 2u32) * unit).to_f64())
        });
        case.covers(if sign < 0.0 { negated(&sizes) } else { sizes.clone() });
        case.pass(sign * Real::float("x", angles, sizes.clone()).assume_positive(sizes));
        case.contract("Angle::from_radians", |_, angle| Ok(angle));
        case.contract("Angle::from_half_turns", |_, angle| Ok(angle));
        inherited::conclude(case, (KERNEL, 0), None)
    });
}

/// Every step is odd or even in the sine and in the cosine, so the first quarter turn stands for
/// all.
pub fn precise(proof: &mut Proof, limit: f64) {
    proof.cases(["the sine is smaller", "the cosine is smaller"], |case, label| {
        let is_steep = label.contains("cosine");
        let quarter = if limit == CAREFUL_RADIANS { std::f64::consts::FRAC_PI_2 } else { 0.5 };
        let angles = zip(case.draw(1e-6..=0.49), case.draw(within(100.0)), |rest, turns| {
            let rest = if is_steep { 1u32 - rest } else { rest };
            exactly(((rest + turns.round() * 4u32) * quarter).to_f64())
        });
        let radians: Samples = case
            .opaque(angles)
            .into_iter()
            .map(|x| if limit == CAREFUL_RADIANS { x } else { x * pi() })
            .collect();
        case.covers(within(limit.next_down()));
        division::contract(case);
        let reduction = if limit == HALF_TURNS {
            "Angle::from_half_turns"
        } else {
            "Angle::from_radians_carefully"
        };
        case.contract(reduction, move |_, angle| match limit {
            CAREFUL_RADIANS => {
                let bound =
                    scaled_float("bound", angle.get("error")?.samples()?, two_to(-150)..=LARGEST);
                angle.with("error", bound.assume_positive(MANTISSAS))
            }
            _ => angle.with("error", uniform(angle.get("error")?)?),
        });
        let (relative, calls) = (relative_bound(case)?, std::cell::Cell::new(0));
        case.contract("Angle::sin", move |arguments, estimate| {
            let is_cosine = calls.replace(1) == 1;
            let truth: Samples = radians
                .iter()
                .cloned()
                .map(if is_cosine { Float::cos } else { Float::sin })
                .collect();
            assumed(&estimate, &truth, arguments[0].get("error")?.real()?, relative, |hi| {
                match is_cosine == is_steep {
                    true => scaled_float(
                        "smaller",
                        hi,
                        two_to(if is_steep { -70 } else { -900 })..=0.72,
                    )
                    .assume_positive(MANTISSAS),
                    false => Real::float("larger", hi, 0.69..=1.0).assume_positive(0.69..=1.0),
                }
            })
        });
        let estimate = case.run()?;

        let [sine, cosine] = &case.locals("Angle::sin.return")[..] else {
            anyhow::bail!("there are not two sines")
        };
        let fields = ["value.hi", "value.lo", "miss", "blur"];
        let ([_, _, da, blur_a], [hi, lo, db, blur_b]) =
            (sine.reals(fields)?, cosine.reals(fields)?);
        let [quotient, error] = division::relative_error(case, da, hi + lo, db)?;
        let near = quotient * (1.0 + error);
        quotient.split(geometric(0.3, 3.0, 12.0));
        if limit != CAREFUL_RADIANS {
            return case.conclude(&estimate, near).map(drop);
        }
        // The kernel's test of its domain keeps the bound below 2^-57 of both.
        let bound = case.local(&format!("{reduction}.return"))?.get("error")?.real()?;
        let true_cosine = (hi + lo)
            * (1.0 + db + (blur_b * bound / (hi + lo)).unscaled().assume(within(two_to(-56))));
        let high = estimate.get("value.hi")?.real()?;
        let growth = 1.0 + high * high;
        near.assume(if is_steep { f64::MIN..=f64::MAX } else { within(1.05) });
        let factor = (blur_a - near * blur_b) / (true_cosine * growth);
        case.conclude_in_parts(&estimate, near, 0, &[Part { term: 1, factor, of: bound * growth }])
    });
}
