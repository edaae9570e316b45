//! The arctangent and the angle of a point, in both widths and both units.
//!
//! Signs alone choose the octant, so each case takes that from its samples.

use super::prelude::*;
use super::series::{self, SERIES_LIMIT, TINY};
use super::{division, inherited};
use crate::prove::polynomials::certificates;

/// Whether |y| exceeds |x|, and whether x is negative.
const OCTANTS: [[bool; 2]; 4] = [[false, false], [true, false], [true, true], [false, true]];

/// Passes points of the octant with these runs and slopes. Returns the rises and the runs.
fn points(
    case: &mut Case,
    [is_steep, is_left]: [bool; 2],
    runs: Range,
    slopes: Range,
) -> [Samples; 2] {
    let runs = case.draw(runs);
    let rises = zip(case.draw(slopes), runs.clone(), |slope, run| case.narrow(slope * run));
    let [y, x] =
        if is_steep { [runs.clone(), rises.clone()] } else { [rises.clone(), runs.clone()] };
    case.opaque(y);
    case.opaque(x.into_iter().map(|x| if is_left { -x } else { x }).collect());
    [rises, runs]
}

fn octant_contract(case: &mut Case) {
    case.contract("arctangent::octant", |_, parts| {
        Ok(Value::list([uniform(parts.get("0")?)?, uniform(parts.get("1")?)?]))
    });
}

pub fn atan2(proof: &mut Proof) {
    for rows in [0..=0, 1..=1, 2..=127, 128..=128] {
        proof.cases(OCTANTS.map(|octant| (octant, rows.clone())), |case, (octant, rows)| {
            let is_first = *rows.end() == 0;
            let slopes = ((*rows.start() as f64 - 0.5) / 128.0).max(two_to(-301))
                ..=((*rows.end() as f64 + 0.5) / 128.0).min(1.0);
            let inside = slopes.start() * 4f64.powi(is_first.into()) * 1.001..=slopes.end() * 0.999;
            let [rises, runs] = points(case, octant, 4.0..=two_to(890), inside);
            case.domains.push(Box::new(|[y, x]| {
                let (rise, run) = (y.abs().min(x.abs()), y.abs().max(x.abs()));
                rise / run > two_to(-300) && (two_to(-200)..two_to(900)).contains(&run)
            }));
            let run =
                scaled_float("run", runs, two_to(-200)..=two_to(899)).assume_positive(MANTISSAS);
            let rise = if is_first {
                let ratios = zip(rises.clone(), run.unit().samples(), |rise, unit| rise / unit);
                Real::variable_like("rise", rises, run * Real::scale(&ratios, [-301, -8]))
                    .assume_float(MANTISSAS)
            } else {
                Real::variable_like("rise", rises, run)
                    .assume_float(*slopes.start()..=*MANTISSAS.end())
            };
            let slope = (rise.assume_positive(two_to(-8)..=2.0) / run)
                .assume(*slopes.start()..=slopes.end() * (1.0 + f64::EPSILON));
            case.contract("arctangent::fold", move |_, _| Ok(Value::list([rise, run])));
            octant_contract(case);
            // The row is that of the nearest point.
            let centres = *rows.start() as f64 / 128.0..=*rows.end() as f64 / 128.0;
            case.cut("arctangent::angle_double.ratio", move |ratio| {
                ratio.real()?.assume(0.0..=*slopes.end());
                Ok(ratio)
            });
            case.cut("arctangent::angle_double.slope", move |slope| {
                slope.get("value")?.real()?.assume(centres.clone());
                if centres.start() == centres.end() {
                    slope.with("value", *centres.start())
                } else {
                    Ok(slope)
                }
            });
            let all = table(case.source, "ANGLES")?;
            let table_error = largest(
                all.iter()
                    .zip(0..)
                    .map(|(row, j)| (exactly(f64::from(j)) / 128u32).atan() - row[0] - row[1]),
            );
            case.cut("arctangent::angle_double.known_head", move |row| {
                any_row(&all[rows.clone()], &row)
            });
            division::contract(case);
            let estimate = case.run()?;

            // `value` is bound twice, and the first is the divisor.
            let local = |name: &str| {
                case.locals(&format!("arctangent::angle_double.{name}"))
                    .first()
                    .context("no such variable")?
                    .real()
            };
            let c = local("c")?;
            let t = division::true_quotient(case, rise - c * run, run + c * rise)?;
            let mut known = local("known_head")? + local("known_tail")?;
            if is_first {
                t.split(geometric(0.5, 2.0, 3.0));
            } else {
                t.hint(expand(slope - c) / (1.0 + c * slope));
                known = with_remainder(&c.map(Float::atan), known, 1.0, table_error);
                // The numerator's steps are exact because they are this small.
                let lead = (rise - c * run).hint((slope - c) * run);
                let numerator = local("numerator")?;
                for step in [numerator, float::operands(numerator).context("no sum")?[0]]
                    .map(float::unrounded)
                {
                    step.hint(lead + expand(step - lead));
                }
                to_the_last_bit();
                if c == 1.0.into() {
                    // The divisor can reach 4. Its tail's first step is exact because it is about -rise.
                    let first = |sum: Real| float::operands(sum).map(|operands| operands[0]);
                    let step = first(local("tail")?).and_then(first).context("no sum")?;
                    let step = float::unrounded(step);
                    step.hint(expand(step + rise) - rise);
                } else {
                    rise.split([two_to(-7)]);
                }
            }
            let (linear_term, near) = (t, local("t")?);
            let t = t.standing_for(near);
            let [quotient, numerator, divisor] =
                case.local("Pair::divide.return")?.reals(["quotient", "dividend", "divisor"])?;
            let reciprocal = float::divide(1.0.into(), local("value")?);
            let inverse = expand(reciprocal - 1.0 / local("value")?) * divisor
                + expand(divisor - local("value")?) / local("value")?;
            (near - t).hint(
                expand(near - numerator * reciprocal)
                    + quotient * inverse
                    + (quotient - linear_term),
            );
            if is_first {
                (t * t).unscaled().hint(slope.unscaled() * slope.unscaled());
            }
            let arctangent = certified(
                case.source,
                "DOUBLE_ATAN",
                t * t,
                [linear_term, t * (t * t)],
                &t.map(Float::atan),
            )?;
            let truth = local("quarters")? * Real::irrational(pi() / 2u32) + known + arctangent;
            case.conclude(&estimate, truth)?.require(0.0..=inherited::SHARE);
            let [hi, lo] = estimate.reals(["value.hi", "value.lo"])?;
            (lo / hi).require(within(inherited::LOW_PART));
            Ok(())
        });
    }
}

pub fn atan2pi(proof: &mut Proof) {
    proof.case("any", |case| {
        (0..2).for_each(|_| drop(case.opaque(case.draw_signed(1e-40..=1e40))));
        case.domains.push(Box::new(|_| true));
        inherited::conclude(case, ("arctangent::angle_double", 0), Some(pi().recip()))
    });
}

const KERNEL: &str = "arctangent::arctangent_double";
const STEEP: f64 = (1 << 27) as f64;

/// That kernel's error, without the rounding test's, and its low part.
const ERROR: f64 = 0.92 / (1u128 << 70) as f64;
const LOW_PART: f64 = 1.0 / (1 << 22) as f64;

pub fn atan(proof: &mut Proof) {
    series::odd(proof, TINY, None);
    let binades = (0..7).map(|i| up_to((two_to(i) - 1.0).max(SERIES_LIMIT), two_to(i + 1) - 1.0));
    let ends = [127.0, two_to(10), two_to(13), two_to(16), two_to(20), two_to(24), STEEP];
    proof.cases(
        both_signs(binades.chain(ends.windows(2).map(|ends| up_to(ends[0], ends[1])))),
        |case, range| {
            let rows = table(case.source, "ARCTANGENTS")?;
            let centre = |j: u64| f64::from_bits(1f64.to_bits() + (j << 46)) - 1.0;
            let table_error = largest(
                rows.iter().zip(0..).map(|(row, j)| exactly(centre(j)).atan() - row[0] - row[1]),
            );
            case.contract("Nearest::row", move |_, row| any_row(&rows, &row));
            let x = float::abs(case.input(range));
            let estimate = case.run()?;

            let local = |name: &str| case.real(&format!("{KERNEL}.{name}"));
            let (c, remainder, reciprocal) =
                (local("c")?, local("remainder")?, local("reciprocal")?);
            let known = local("known_head")? + local("known_tail")?;
            let known = with_remainder(&c.map(Float::atan), known, 1.0, table_error);
            let steps = [remainder, float::operands(remainder).context("no sum")?[0]];
            let parts = [local("head")?, float::multiply(remainder, reciprocal)];
            let (near, rise, divisor) = (local("t")?, expand(x - c), 1.0 + c * x);
            let linear_term = division::by_remainder([rise, divisor], parts, reciprocal, &steps);
            if x.sample(0) >= 127.0 {
                linear_term.hint((1.0 - c / x) / (1.0 / x + c));
            }
            // Within a binade, Gappa sees that the differences are exact.
            let points = (-5..27).flat_map(|exponent| [1.0, 1.5].map(|it| it * two_to(exponent)));
            x.split(points.filter(|&point| x.sample(0) < point && point < x.sample(1)));
            let miss =
                expand(near - rise * reciprocal) + linear_term * (reciprocal * divisor - 1.0);
            let t = linear_term.standing_for(near);
            (near - t).hint(miss);
            let small = certified(
                case.source,
                "WIDE_ATAN",
                t * t,
                [linear_term, t * (t * t)],
                &t.map(Float::atan),
            )?;
            case.conclude(&estimate, known + small)?;

            let [hi, lo] = estimate.reals(["value.hi", "value.lo"])?;
            (hi + lo - (known + small)).require(within(ERROR));
            hi.require(within(1.6)).require_grid(-25);
            lo.require(within(LOW_PART));
            Ok(())
        },
    );
}

pub fn atanpi(proof: &mut Proof) {
    series::odd(proof, two_to(-300).next_up(), Some(pi().recip()));
    proof.cases(both_signs([up_to(SERIES_LIMIT, STEEP)]), |case, range| {
        case.contract(KERNEL, |_, estimate| {
            let hi =
                Real::float("hi", estimate.get("value.hi")?.samples()?, 0.0..=1.6).assume_grid(-25);
            let lo = Real::float("lo", estimate.get("value.lo")?.samples()?, 0.0..=LOW_PART);
            estimate
                .with("value", Value::pair([hi, lo]))?
                .with("error", uniform(estimate.get("error")?)?)
        });
        let x = float::abs(case.input(range));
        let estimate = case.run()?;
        let [hi, lo] = case.local(&format!("{KERNEL}.return"))?.reals(["value.hi", "value.lo"])?;
        let angle = with_remainder(&x.map(Float::atan), hi + lo, 1.0, within(ERROR));
        case.conclude(&estimate, angle * Real::irrational(pi().recip())).map(drop)
    });
}

/// The series after 1/x is smaller than its first term, and has its sign.
pub fn steep(proof: &mut Proof) {
    proof.cases(both_signs([STEEP..=two_to(100), two_to(100)..=f64::MAX]), |case, range| {
        let x = float::abs(case.input(range));
        case.domains.push(Box::new(|[x, _]| x.is_infinite()));
        let estimate = case.run()?;
        let known = Real::irrational(pi() / 2u32) + -1.0 / x;
        let truth = with_remainder(&x.map(Float::atan), known, 1.0, 0.0..=STEEP.powi(-3) / 2.99);
        case.conclude(&estimate, truth)?.require(0.0..=inherited::SHARE);
        Ok(())
    });
}

pub fn steep_in_half_turns(proof: &mut Proof) {
    proof.case("any", |case| {
        case.opaque(case.draw_signed(STEEP..=1e40));
        case.domains.push(Box::new(|[x, _]| x.abs() >= STEEP));
        inherited::conclude(case, ("arctangent::steep_arctangent", 0), Some(pi().recip()))
    });
}

pub fn single(proof: &mut Proof, is_in_half_turns: bool) {
    for slopes in [two_to(-126)..=0.5, 0.5..=0.8, 0.8..=0.95, 0.95..=1.0] {
        proof.cases(OCTANTS.map(|octant| (octant, slopes.clone())), |case, (octant, slopes)| {
            let inside = slopes.start().max(1e-20) * 1.001..=slopes.end() * 0.999;
            let [rises, runs] = points(case, octant, 1e-10..=1e30, inside);
            case.domains.push(Box::new(|[y, x]| {
                y.abs().min(x.abs()) / y.abs().max(x.abs()) > two_to(-126)
            }));
            // Only the quotient counts, so the run is 1 and the rise is any real number.
            let quotients = zip(rises, runs, |rise, run| rise / run);
            let scale = Real::scale(
                &quotients,
                [slopes.start(), slopes.end()].map(|&end| libm::ilogb(end)),
            );
            let t = match octant {
                [false, false] => {
                    Real::variable_like("t", quotients, scale).assume_positive(1.0..=2.0)
                }
                _ => Real::variable("t", quotients),
            }
            .assume(slopes.clone());
            case.contract("arctangent::fold", move |_, _| Ok(Value::list([t, 1.0.into()])));
            octant_contract(case);
            case.cut("arctangent::angle_single.factor", uniform);
            let rows = table(case.source, "SINGLE_ATAN")?;
            case.contract("Nearest::row", move |_, row| any_row(&rows, &row));
            float::resolve_signs();
            let estimate = case.run()?;

            let slope = case.real("arctangent::angle_single.slope")?.assume(slopes.clone());
            let cubic =
                facts::polynomial(slope, &facts::reals(&case.local("Nearest::row.return")?)?);
            let ratio = |t: &f64| t.atan() / t;
            cubic.assume(ratio(slopes.end()) - 1e-9..=ratio(slopes.start()) + 1e-9);
            let [known, factor] =
                ["known", "factor"].map(|it| case.real(&format!("arctangent::turned_single.{it}")));
            let (computed, exact) =
                (estimate.get("value")?.real()?, known? + factor? * (slope * cubic));
            computed.hint(exact + computed.approximate(exact));
            let error =
                certificates("SINGLE_ATAN")?.iter().map(|row| row.error).fold(0.0, f64::max);
            // The slope's rounding moves its arctangent by at most u of itself.
            let term = slope * cubic.keep();
            let miss = unknown(&t.map(Float::atan), term, term, within(error + 2.0 * U));
            let [is_steep, is_left] = octant;
            let (quarters, sign) = (
                [[0.0, 2.0], [1.0, 1.0]][usize::from(is_steep)][usize::from(is_left)],
                if is_steep == is_left { 1.0 } else { -1.0 },
            );
            let unit = if is_in_half_turns { Real::irrational(pi().recip()) } else { 1.0.into() };
            if quarters == 0.0 {
                return case.conclude_in_parts(
                    &estimate,
                    term * unit,
                    0,
                    &[Part { term: 0, factor: miss * unit, of: term }],
                );
            }
            let truth = quarters * Real::irrational(pi() / 2u32) + sign * (term + term * miss);
            case.conclude(&estimate, truth * unit).map(drop)
        });
    }
}
