//! The logarithms.

use super::inherited;
use super::prelude::*;

/// The share of its bound that the error of `log_double` takes, without the rounding test's.
pub const SHARE: f64 = 0.74;

/// The low part over the bound, times u: the share that each rounding of the low part takes.
const ROUNDING: f64 = 0.11;

/// The low part over the high one.
const LOW_PART: f64 = 1.0 / 256.0;

/// The bound is this times the high part, and at most [`BEND`] more.
const FLOOR: f64 = 1.0 / (1u128 << 71) as f64;
const BEND: f64 = 1.7 / (1u128 << 69) as f64;

/// The magnitudes of a logarithm that is not zero.
pub const SIZES: Range = U..=745.0;

/// The table of one width.
pub struct Intervals {
    /// The first fraction of each row, and the end of the last.
    starts: Vec<f64>,
    pub rows: Vec<Vec<f64>>,
}

impl Intervals {
    /// Each row starts with its reciprocal. The `f64` table's own columns follow that.
    pub fn read(case: &Case, width: &str) -> Result<Self> {
        let mut rows = table(case.source, &format!("{width}_INTERVALS"))?;
        let first = case.source.constant(&format!("{width}_FIRST_INTERVAL"))?.integer()? as u64;
        let step = (1 << 52) / rows.len() as u64;
        let starts: Vec<f64> =
            (0..=rows.len() as u64).map(|i| f64::from_bits(first + i * step)).collect();
        if width == "DOUBLE" {
            rows.rotate_left((first % (1 << 52) / step) as usize);
            for (row, &start) in rows.iter_mut().zip(&starts) {
                row.insert(0, if start < 1.0 { 2.0 * row[0] } else { row[0] });
                ensure!(
                    exactly(start) * row[0] - 1u32 == row[2],
                    "an interval starts at another r"
                );
            }
        }
        Ok(Self { starts, rows })
    }

    /// The fractions of the rows whose reciprocal passes the test.
    pub fn fractions(&self, test: impl Fn(f64) -> bool) -> Range {
        let chosen: Vec<usize> = (0..self.rows.len()).filter(|&i| test(self.rows[i][0])).collect();
        up_to(self.starts[chosen[0]], self.starts[chosen[chosen.len() - 1] + 1])
    }

    /// The rows of these fractions, and the range of fraction · reciprocal - 1.
    pub fn choose(&self, fractions: &Range) -> (Vec<Vec<f64>>, Range) {
        let ends = |i: usize| {
            [
                self.starts[i].max(*fractions.start()),
                self.starts[i + 1].next_down().min(*fractions.end()),
            ]
        };
        let chosen: Vec<usize> =
            (0..self.rows.len()).filter(|&i| ends(i)[0] <= ends(i)[1]).collect();
        let rests = chosen
            .iter()
            .flat_map(|&i| ends(i).map(|end| (exactly(end) * self.rows[i][0] - 1u32).to_f64()));
        let range =
            rests.clone().fold(0.0, f64::min).next_down()..=rests.fold(0.0, f64::max).next_up();
        (chosen.iter().map(|&i| self.rows[i].clone()).collect(), range)
    }
}

/// Stands in for a `split`: an exponent of these magnitudes, and a positive float in the range.
pub fn assume_split(
    case: &mut Case,
    split: &'static str,
    exponents: Range,
    range: Range,
    grid: i32,
) {
    case.contract(split, move |_, parts| {
        let exponent = match *exponents.end() {
            0.0 => uniform(parts.get("0")?)?,
            _ => Real::float("exponent", parts.get("0")?.samples()?, exponents.clone())
                .assume_grid(0)
                .into(),
        };
        let fraction = Real::float("fraction", parts.get("1")?.samples()?, range.clone());
        let fraction = fraction.assume_positive(range.clone()).assume_grid(grid);
        Ok(Value::list([exponent, fraction.into(), parts.get("2")?]))
    });
}

/// Stands in for the `f64` split and look-up. Returns the range of r.
fn assume_row(
    case: &mut Case,
    intervals: &Intervals,
    fractions: &Range,
    exponents: Range,
) -> Range {
    let (rows, reach) = intervals.choose(fractions);
    let rows: Vec<Vec<f64>> = rows.iter().map(|row| row[1..].to_vec()).collect();
    case.cut("logarithm::reduce.slope", move |row| any_row(&rows, &row));
    assume_split(case, "logarithm::split", exponents, up_to(0.0, two_to(-9)), -52);
    reach
}

fn local(case: &Case, name: &str) -> Result<Real> {
    case.real(&format!("logarithm::reduce.{name}"))
}

/// Has r be any float in its range, which is at least `least` in size.
fn assume_exact_rest(case: &mut Case, reach: Range, least: f64) {
    case.cut("logarithm::reduce.r", move |r| {
        Ok(Real::float("r", r.samples()?, least..=1.0)
            .assume(reach.clone())
            .assume_grid(-62)
            .into())
    });
}

/// The function's value, from the row and this polynomial.
fn true_logarithm(case: &Case, intervals: &Intervals, polynomial: &str) -> Result<Real> {
    let (r, head) = (local(case, "r")?, local(case, "log_head")?);
    let mut known = head + local(case, "log_tail")?;
    if known != 0.0.into() {
        let table_error =
            largest(intervals.rows.iter().map(|row| exactly(row[0]).ln() + row[3] + row[4]));
        let reciprocal = |head: Float| {
            intervals.rows.iter().find(|row| row[3] == head).map_or(1.0, |row| row[0])
        };
        known = with_remainder(
            &head.map(|head| -exactly(reciprocal(head)).ln()),
            known,
            1.0,
            table_error,
        );
    }
    let known = local(case, "exponent")? * Real::irrational(exactly(2.0).ln()) + known + r;
    certified(case.source, polynomial, r, [known, r * r], &case.truth()?)
}

/// Arguments with these fractions, and exponents of these magnitudes.
pub fn draw(case: &Case, fractions: Range, exponents: Range) -> Samples {
    let fractions = match fractions.contains(&1.0) {
        true => case
            .draw(fractions.start() - 1.0..=fractions.end() - 1.0)
            .into_iter()
            .map(|r| r + 1u32)
            .collect(),
        false => case.draw(fractions),
    };
    let float = |fraction: Float| {
        exactly(if fraction.to_f64() == 1.0 { 1f64.next_up() } else { fraction.to_f64() })
    };
    zip(fractions, case.draw_signed(exponents), |fraction, exponent| {
        float(fraction) << exponent.to_f64() as i32
    })
}

pub fn precise(proof: &mut Proof) {
    proof.cases(["r is exact below 1", "r is exact above 1"], |case, label| {
        let intervals = Intervals::read(case, "DOUBLE")?;
        let (low, high) = intervals.fractions(|_| true).into_inner();
        let fractions = if label.contains("below") { up_to(low, 1.0) } else { 1.0..=high };
        let reach = assume_row(case, &intervals, &fractions, 0.0..=0.0);
        case.opaque(case.draw(fractions));
        case.run()?;
        let exact = (local(case, "start")? + local(case, "distance")? * local(case, "slope")?)
            .assume(reach);
        let r = local(case, "r")?;
        expand(r - exact).require(0.0..=0.0);
        float::unrounded(r).hint(exact + expand(float::unrounded(r) - exact));
        Ok(())
    });
    type Test = fn(f64) -> bool;
    let groups: [(&str, Test, Range); 4] = [
        ("beside 1", |c| c == 1.0, 0.0..=0.0),
        ("below 1", |c| c > 1.0, 0.0..=0.0),
        ("above 1", |c| c < 1.0, 0.0..=0.0),
        ("other binades", |_| true, 1.0..=1024.0),
    ];
    for (label, test, exponents) in groups {
        proof.case(label, |case| {
            let intervals = Intervals::read(case, "DOUBLE")?;
            let fractions = intervals.fractions(test);
            let reach = assume_row(case, &intervals, &fractions, exponents.clone());
            let is_beside_one = label == "beside 1";
            // At 1 itself, every term is zero.
            assume_exact_rest(case, reach, if is_beside_one { U } else { 0.0 });
            case.opaque(draw(case, fractions, *exponents.start()..=exponents.end().min(1020.0)));
            case.covers(f64::MIN_POSITIVE..=f64::MAX);
            let estimate = case.run()?;

            let (r, truth) = (local(case, "r")?, true_logarithm(case, &intervals, "DOUBLE_LOG")?);
            // The bound's term in r² counts only above this.
            let least = two_to(if is_beside_one {
                -21
            } else if *exponents.end() == 0.0 {
                -17
            } else {
                -12
            });
            let small = [-45, -37, -31, -27, -25, -23, -22]
                .map(two_to)
                .into_iter()
                .filter(|_| is_beside_one);
            let points = small.chain(geometric(least, two_to(-9), 8.0));
            if is_beside_one {
                r.split_signed(points)
            } else {
                r.abs().split(points)
            };
            if label == "other binades" {
                local(case, "exponent")?.split([0.0]);
            }
            case.conclude(&estimate, truth)?;

            let [hi, lo, error] = estimate.reals(["value.hi", "value.lo", "error"])?;
            ((hi + lo - truth).abs() / error).require(0.0..=SHARE);
            (lo * U / error).require(within(ROUNDING));
            (lo / hi).require(within(LOW_PART));
            let [bend, floor] = float::summands(error)[..] else {
                anyhow::bail!("the bound is not of two terms")
            };
            ensure!(
                floor == hi.abs() * FLOOR,
                "the bound's second term is not that of the contract"
            );
            bend.require(0.0..=BEND);
            hi.abs().require(*SIZES.start() * 0.99..=*SIZES.end());
            Ok(())
        });
    }
}

/// States the lemma, for a high part of these magnitudes, with its power of two as a scale or not.
///
/// The result's field `miss` is the error over the bound.
pub fn contract(case: &mut Case, sizes: Range, is_scaled: bool) {
    case.contract("logarithm::log_double", move |arguments, estimate| {
        if let Value::Real(x) = arguments[0] {
            x.require(f64::MIN_POSITIVE..=f64::MAX);
        }
        let field = |path: &str| estimate.get(path)?.samples();
        let hi = match is_scaled {
            true => scaled_float("hi", field("value.hi")?, sizes.clone()),
            false => Real::float("hi", field("value.hi")?, sizes.clone()),
        };
        let error = Real::variable_like("error", field("error")?, hi).assume_bits(53);
        error.assume_positive(0.0..=two_to(-35));
        if *sizes.start() > 0.0 {
            (error / hi.abs()).assume(FLOOR * 0.999..=two_to(-35));
        }
        (error / (BEND + hi.abs().unscaled() * FLOOR)).assume(0.0..=1.001);
        let lo = with_remainder(&field("value.lo")?, 0.0.into(), error, within(ROUNDING / U))
            .assume_bits(53);
        if *sizes.start() > 0.0 {
            (lo / hi).assume(within(LOW_PART));
        }
        let truth: Samples = arguments[0].samples()?.into_iter().map(Float::ln).collect();
        let miss = unknown(&truth, hi + lo, error, within(SHARE));
        let estimate = estimate
            .with("value", Value::pair([hi, lo]))?
            .with("error", error)?
            .with("scale", 1.0)?;
        estimate.with("miss", miss)?.with("truth", hi + lo + miss * error)
    });
}

pub fn result<const N: usize>(case: &Case, fields: [&str; N]) -> Result<[Real; N]> {
    case.local("logarithm::log_double.return")?.reals(fields)
}

/// Any argument but 1, at which every term is zero.
fn any_argument(case: &mut Case) {
    let near_one = draw(case, 0.5..=2.0, 0.0..=0.0);
    let all = case.draw(f64::MIN_POSITIVE..=f64::MAX).into_iter().zip(near_one).enumerate();
    case.opaque(all.map(|(i, (far, near))| if i % 4 < 2 { far } else { near }).collect());
    case.covers(f64::MIN_POSITIVE..=f64::MAX);
}

pub fn in_base(proof: &mut Proof, base: f64) {
    proof.case("any", |case| {
        contract(case, SIZES, true);
        any_argument(case);
        let estimate = case.run()?;
        let [hi, lo, error, miss] = result(case, ["value.hi", "value.lo", "error", "miss"])?;
        let factor = Real::irrational(exactly(base).ln().recip());
        hi.split_signed(pieces(4));
        case.conclude_in_parts(
            &estimate,
            (hi + lo) * factor,
            0,
            &[Part { term: 0, factor: miss * factor, of: error }],
        )
    });
}

/// ln(1 + q), for a tiny q.
pub fn of_nearly_one(q: Real) -> Result<Real> {
    let rest =
        SeriesRest { formula: "log1p(x) - x", coefficient: -0.5, power: 2, reach: two_to(-20) };
    rest.after(q, 1.0.into(), q, &q.map(Float::ln_1p))
}

/// Proves an estimate that adds a term to the logarithm's low part, and others to its bound.
///
/// `addend` is what the first should be. Two roundings of the logarithm's low part are its own
/// bound's to cover.
pub fn conclude_on_top(
    case: &Case,
    estimate: &Value,
    addend: impl Fn(Real) -> Result<Real>,
) -> Result<Real> {
    const { assert!(SHARE + 2.001 * ROUNDING <= inherited::SHARE) };
    let [hi, lo, error, truth] = result(case, ["value.hi", "value.lo", "error", "truth"])?;
    let [high, low, bound] = estimate.reals(["value.hi", "value.lo", "error"])?;
    let bounds = float::summands(bound);
    let [first, added] = float::operands(low).context("the low part is not a sum")?;
    ensure!(
        [high, first, bounds[0]] == [hi, lo, error],
        "the estimate is not the logarithm's and more"
    );
    let addend = addend(added)?;
    case.compare(estimate, truth + addend)?;
    let bound =
        bounds[1..].iter().fold(Real::from(0.0), |sum, &term| sum + term.require(0.0..=f64::MAX));
    let share = (expand_beside(added - addend, bound).abs()
        + (added.abs() * (2.001 * U)).like(bound))
        / bound;
    Ok(share.require_share())
}

/// The quick kernel's error, without the rounding test's, and its low part.
const QUICK_ERROR: f64 = 1.25 / (1u64 << 60) as f64;
const QUICK_LOW_PART: f64 = 1.001 / 512.0;

/// Arguments that the quick kernel takes.
fn far_from_one(case: &mut Case) {
    case.opaque(draw(case, 0.75..=1.4, 1.0..=1020.0));
    case.covers(f64::MIN_POSITIVE..=f64::MAX);
}

pub fn quick(proof: &mut Proof) {
    proof.case("any", |case| {
        let intervals = Intervals::read(case, "DOUBLE")?;
        let reach = assume_row(case, &intervals, &intervals.fractions(|_| true), 0.0..=1024.0);
        assume_exact_rest(case, reach, 0.0);
        far_from_one(case);
        let estimate = case.run()?;
        let truth = true_logarithm(case, &intervals, "QUICK_LOG")?;
        case.conclude(&estimate, truth)?;
        let [hi, lo] = estimate.reals(["value.hi", "value.lo"])?;
        (hi + lo - truth).require(within(QUICK_ERROR));
        lo.require(within(QUICK_LOW_PART));
        hi.require(within(*SIZES.end())).require_grid(-42);
        local(case, "r")?.split([0.0]);
        Ok(())
    });
}

/// States what that proves.
pub fn quick_contract(case: &mut Case) {
    case.contract("logarithm::log_quickly", |arguments, estimate| {
        if let Value::Real(x) = arguments[0] {
            x.require(f64::MIN_POSITIVE..=f64::MAX);
        }
        let field = |path: &str| estimate.get(path)?.samples();
        let hi = Real::float("hi", field("value.hi")?, 0.0..=*SIZES.end()).assume_grid(-42);
        let lo = Real::float("lo", field("value.lo")?, 0.0..=QUICK_LOW_PART);
        let truth: Samples = arguments[0].samples()?.into_iter().map(Float::ln).collect();
        let estimate = estimate.with("value", Value::pair([hi, lo]))?.with("scale", 1.0)?;
        let estimate = estimate.with("error", uniform(estimate.get("error")?)?)?;
        estimate.with("truth", with_remainder(&truth, hi + lo, 1.0, within(QUICK_ERROR)))
    });
}

pub fn quick_truth(case: &Case) -> Result<Real> {
    case.local("logarithm::log_quickly.return")?.get("truth")?.real()
}

pub fn quick_in_base(proof: &mut Proof, base: f64) {
    proof.case("any", |case| {
        quick_contract(case);
        far_from_one(case);
        let estimate = case.run()?;
        case.conclude(&estimate, quick_truth(case)? * Real::irrational(exactly(base).ln().recip()))
            .map(drop)
    });
}

pub fn log1p(proof: &mut Proof) {
    proof.cases(both_signs([up_to(two_to(-900), two_to(-32))]), |case, range| {
        let x = case.scaled_input(range);
        let estimate = case.run()?;
        let formula = "log1p(x) - x + x^2 / 2";
        let rest = SeriesRest { formula, coefficient: 1.0 / 3.0, power: 3, reach: two_to(-31) };
        let truth = rest.after(x - 0.5 * (x * x), 1.0.into(), x, &case.truth()?)?;
        float::abs(x).split(pieces(8));
        case.conclude(&estimate, truth)?.require(0.0..=inherited::SHARE);
        let [hi, lo] = estimate.reals(["value.hi", "value.lo"])?;
        (lo / hi).require(within(inherited::LOW_PART));
        Ok(())
    });
    proof.cases(
        [(-1f64).next_up()..=-two_to(-32), up_to(two_to(-32), two_to(1023))],
        |case, range| {
            contract(case, two_to(-33)..=*SIZES.end(), true);
            case.input(range);
            let estimate = case.run()?;
            let [sum, lost] = case.local("Pair::sum.return")?.reals(["hi", "lo"])?;
            // What a rounding loses is at most u of its result.
            let share = conclude_on_top(case, &estimate, |_| {
                of_nearly_one((lost / sum).assume(within(U)))
            })?;
            share.require(0.0..=inherited::SHARE);
            let [hi, lo] = estimate.reals(["value.hi", "value.lo"])?;
            (lo / hi).require(within(inherited::LOW_PART));
            result(case, ["value.hi"])?[0].abs().split(pieces(2));
            Ok(())
        },
    );
}

pub fn of_sum_in_base(proof: &mut Proof, base: f64) {
    proof.cases([-0.999..=-two_to(-890), two_to(-890)..=two_to(1000)], |case, range| {
        case.opaque(case.draw(range));
        case.covers(-1.0..=two_to(1023));
        inherited::conclude(case, ("log1p::double", 0), Some(exactly(base).ln().recip()))
    });
}
