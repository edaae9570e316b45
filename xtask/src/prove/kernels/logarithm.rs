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
const BEND: f64 = 1.0 / (1u128 << 69) as f64;

/// The magnitudes of a logarithm that is not zero.
pub const SIZES: Range = U..=745.0;

/// The table of one width.
pub struct Intervals {
    /// The first fraction of each row, and the end of the last.
    starts: Vec<f64>,
    pub rows: Vec<Vec<f64>>,
}

impl Intervals {
    pub fn read(case: &Case, width: &str) -> Result<Self> {
        let rows = table(case.source, &format!("{width}_INTERVALS"))?;
        let first = case.source.constant(&format!("{width}_FIRST_INTERVAL"))?.integer()? as u64;
        let count = rows.len() as u64;
        Ok(Self {
            starts: (0..=count).map(|i| f64::from_bits(first + i * ((1 << 52) / count))).collect(),
            rows,
        })
    }

    /// The fractions of the rows whose reciprocal passes the test.
    pub fn fractions(&self, test: impl Fn(f64) -> bool) -> Range {
        let chosen: Vec<usize> = (0..self.rows.len()).filter(|&i| test(self.rows[i][0])).collect();
        up_to(self.starts[chosen[0]], self.starts[chosen[chosen.len() - 1] + 1])
    }

    /// Stands in for `split` and the look-up at `variable`, for these fractions and exponents.
    ///
    /// Returns the range of fraction · reciprocal - 1.
    pub fn assume(
        &self,
        case: &mut Case,
        variable: &str,
        fractions: Range,
        exponents: Range,
        bits: u32,
    ) -> Range {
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
        let rows: Vec<Vec<f64>> = chosen.iter().map(|&i| self.rows[i].clone()).collect();
        case.cut(variable, move |row| any_row(&rows, &row));
        case.contract("logarithm::split", move |_, parts| {
            let exponent = match *exponents.end() {
                0.0 => uniform(parts.get("0")?)?,
                _ => Real::float("exponent", parts.get("0")?.samples()?, exponents.clone())
                    .assume_grid(0)
                    .into(),
            };
            let fraction = Real::float("fraction", parts.get("1")?.samples()?, fractions.clone());
            let fraction = fraction.assume_positive(fractions.clone()).assume_bits(bits);
            Ok(Value::list([exponent, fraction.into(), parts.get("2")?]))
        });
        range
    }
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

pub fn log(proof: &mut Proof) {
    const ROW: &str = "logarithm::log_double.reciprocal";
    let local = |case: &Case, name: &str| case.real(&format!("logarithm::log_double.{name}"));
    proof.cases(["r is exact below 1", "r is exact above 1"], |case, label| {
        let intervals = Intervals::read(case, "DOUBLE")?;
        let (low, high) = intervals.fractions(|_| true).into_inner();
        let fractions = if label.contains("below") { up_to(low, 1.0) } else { 1.0..=high };
        let reach = intervals.assume(case, ROW, fractions.clone(), 0.0..=0.0, 53);
        case.opaque(case.draw(fractions));
        case.run()?;
        let fraction = case.local("logarithm::split.return")?.get("1")?.real()?;
        let exact = (fraction * local(case, "reciprocal")? - 1.0).assume(reach);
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
            let reach = intervals.assume(case, ROW, fractions.clone(), exponents.clone(), 53);
            let is_beside_one = label == "beside 1";
            case.cut("logarithm::log_double.r", move |r| {
                // At 1 itself, every term is zero.
                let r = Real::float("r", r.samples()?, if is_beside_one { U } else { 0.0 }..=1.0);
                Ok(r.assume(reach.clone()).assume_grid(-62).into())
            });
            case.opaque(draw(case, fractions, *exponents.start()..=exponents.end().min(1020.0)));
            case.covers(f64::MIN_POSITIVE..=f64::MAX);
            let estimate = case.run()?;

            let (r, tabulated) =
                (local(case, "r")?, local(case, "log_head")? + local(case, "log_tail")?);
            let table_error =
                largest(intervals.rows.iter().map(|row| exactly(row[0]).ln() + row[1] + row[2]));
            let known = match is_beside_one {
                true => tabulated,
                false => with_remainder(
                    &local(case, "reciprocal")?.map(|c| -c.ln()),
                    tabulated,
                    1.0,
                    table_error,
                ),
            };
            let known = local(case, "exponent")? * Real::irrational(exactly(2.0).ln()) + known + r;
            let truth = certified(case.source, "DOUBLE_LOG", r, [known, r * r], &case.truth()?)?;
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
