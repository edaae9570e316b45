//! The exponentials.

use super::prelude::*;

/// The largest parts of the argument of `reconstruct`.
const REACH: [f64; 2] = [0.001_353_9, 1.0 / 16384.0];

/// The largest low part of the argument of `exp_double`.
pub const LOW_PART: f64 = 0.999 * REACH[1];

/// The range of the result's high part.
const HIGH_PART: Range = 0.998..=1.998;

/// The result's error and its low part, over its high part. Each is a constant, and a multiple of
/// the magnitude of the argument's low part.
pub struct Figures {
    pub error: [f64; 2],
    pub low: [f64; 2],
}

const RECONSTRUCTED: Figures =
    Figures { error: [0.82 / (1u128 << 68) as f64, 6.0 * U], low: [1.35e-6, 1.6] };

/// With any of the reductions.
pub const REDUCED: Figures =
    Figures { error: [0.84 / (1u128 << 68) as f64, 8.5 * U], low: [1.45e-6, 1.9] };

fn linear([constant, slope]: [f64; 2], low: Real) -> Real {
    constant + slope * low.abs().unscaled()
}

/// The estimate that `figures` describe. Its `miss` is the relative error, and `truth` is as given.
fn assumed(estimate: &Value, truth: &[Float], figures: &Figures, low: Real) -> Result<Value> {
    let hi = Real::variable("hi", estimate.get("value.hi")?.samples()?).assume_positive(HIGH_PART);
    hi.assume_bits(53).assume_grid(-52);
    let lo = estimate.get("value.lo")?.samples()?;
    let lo =
        with_remainder(&lo, 0.0.into(), hi * linear(figures.low, low), within(1.0)).assume_bits(53);
    let weight = linear(figures.error, low);
    let share = unknown(truth, hi + lo, hi * weight, within(1.0));
    let estimate = estimate
        .with("value", Value::pair([hi, lo]))?
        .with("error", uniform(estimate.get("error")?)?)?;
    estimate
        .with("miss", share * weight)?
        .with("truth", hi + lo + hi * (share * weight))?
        .with("low", low)
}

/// 2^(index/256), without its whole doublings.
fn tabulated(index: i128) -> Float {
    (exactly((index % 256) as f64) / 256u32).exp2()
}

fn tabulated_at_samples(index: &Value) -> Result<Samples> {
    (0..SAMPLES).map(|i| Ok(tabulated(index.at(i).integer()?))).collect()
}

pub fn reconstruct(proof: &mut Proof) {
    proof.case("any", |case| {
        let rows = table(case.source, "DOUBLE_POWERS")?;
        let misses = rows.iter().zip(0..).map(|(row, j)| (tabulated(j) / row[0]).ln() - row[1]);
        let table_error = largest(misses);
        case.cut("exponential::reconstruct.power", move |row| any_row(&rows, &row));
        case.cut("exponential::reconstruct.leading", |leading| {
            Ok(leading.real()?.require_grid(-26).into())
        });
        let [r_hi, r_lo] =
            REACH.map(|reach| Real::float("r", case.draw(within(reach)), 0.0..=reach));
        let index = Value::each(|i| Ok(Value::Integer(i as i128 * 255 / (SAMPLES as i128 - 1))))?;
        let estimate = case.call(
            "exponential::reconstruct",
            &[index.clone(), Value::pair([r_hi, r_lo]), Value::Bool(true)],
        )?;
        estimate.get("error")?.number()?;

        let [power, shortfall] =
            ["power", "shortfall"].map(|it| case.real(&format!("exponential::reconstruct.{it}")));
        let (power, shortfall) = (power?, shortfall?);
        let truth =
            zip(tabulated_at_samples(&index)?, (r_hi + r_lo).samples(), |table, r| table * r.exp());
        let exponent = zip(truth.clone(), power.samples(), |truth, power| (truth / power).ln());
        let w = with_remainder(&exponent, r_hi + r_lo + shortfall, 1.0, table_error);
        let (linear_terms, w) =
            (power * (1.0 + w), w.standing_for(case.real("exponential::reconstruct.whole")?));
        let truth =
            certified(case.source, "DOUBLE_EXP", w, [linear_terms, power * (w * w)], &truth)?;

        let [hi, lo] = estimate.reals(["value.hi", "value.lo"])?;
        hi.require(HIGH_PART).require_grid(-52);
        (lo / (hi * linear(RECONSTRUCTED.low, r_lo))).require(within(1.0));
        let bound = hi * linear(RECONSTRUCTED.error, r_lo);
        (expand_beside(hi + lo - truth, bound).abs() / bound).require_share();
        power.split(pieces(11));
        r_lo.abs().split(geometric(two_to(-23), REACH[1], 2.0));
        Ok(())
    });
}

fn reconstruction_contract(case: &mut Case) {
    case.contract("exponential::reconstruct", |arguments, estimate| {
        let [hi, lo] = arguments[1].reals(["hi", "lo"])?;
        let r = hi.require(within(REACH[0])) + lo.require(within(REACH[1]));
        let truth =
            zip(tabulated_at_samples(&arguments[0])?, r.samples(), |table, r| table * r.exp());
        assumed(&estimate, &truth, &RECONSTRUCTED, lo)?.with("r", r)
    });
}

/// `power` · e^`small`.
pub fn times_exp(power: Real, small: Real) -> Real {
    small.require(within(two_to(-10)));
    let truth = zip(power.samples(), small.samples(), |power, small| power * small.exp());
    with_remainder(&truth, power, power * small, 0.999..=1.001)
}

/// Proves the figures of a reduction, after which the exponent has `rest` left. Returns the truth.
fn reduced(case: &Case, estimate: &Value, rest: Real, low: Real) -> Result<Real> {
    let inner = case.local("exponential::reconstruct.return")?;
    let [hi, lo, power, r, inner_low] =
        inner.reals(["value.hi", "value.lo", "truth", "r", "low"])?;
    ensure!(
        estimate.reals(["value.hi", "value.lo"])? == [hi, lo],
        "the value is not that of `reconstruct`"
    );
    let miss = expand(rest - r).keep();
    let error = linear(RECONSTRUCTED.error, inner_low) + 1.002 * miss.abs().unscaled();
    (error / linear(REDUCED.error, low)).require_share();
    (linear(RECONSTRUCTED.low, inner_low) / linear(REDUCED.low, low)).require(0.0..=1.0);
    Ok(times_exp(power, miss))
}

fn step() -> Real {
    Real::irrational(exactly(2.0).ln() / 256u32)
}

/// Where the count of steps is zero, and where x has no bits far below that.
pub fn magnitudes(first: f64, limit: f64) -> [Range; 2] {
    [0.0..=first, up_to(first, limit)]
}

/// The base of an exponential.
#[derive(Clone, Copy)]
pub struct Base {
    /// Its kernel that calls `reconstruct`.
    pub kernel: &'static str,
    base: Option<f64>,
    /// The largest power of two that is under half a step of that kernel.
    pub first: f64,
}

pub const NATURAL: Base =
    Base { kernel: "exponential::exp_double", base: None, first: 1.0 / 1024.0 };
pub const BINARY: Base =
    Base { kernel: "exponential::exp2_double", base: Some(2.0), first: 1.0 / 512.0 };
pub const DECIMAL: Base =
    Base { kernel: "exponential::exp10_double", base: Some(10.0), first: 1.0 / 2048.0 };

/// The most doublings of a normal result, and of any.
pub const NORMAL: f64 = 1021.5;
const ANY: f64 = 1075.1;

impl Base {
    /// The natural logarithm.
    pub fn rate(self) -> Float {
        self.base.map_or(exactly(1.0), |base| exactly(base).ln())
    }

    pub fn real_rate(self) -> Real {
        if self.base.is_some() { Real::irrational(self.rate()) } else { 1.0.into() }
    }

    /// The argument that gives so many doublings, as the kernels work it out.
    pub fn argument(self, doublings: f64) -> f64 {
        doublings / (self.rate() / exactly(2.0).ln()).to_f64()
    }
}

pub fn exp_double(proof: &mut Proof) {
    proof.cases(magnitudes(NATURAL.first, NATURAL.argument(ANY)), |case, sizes| {
        reconstruction_contract(case);
        let x = Real::float("x", case.draw_signed(sizes.clone()), sizes);
        let low = Real::float("low", case.draw(within(LOW_PART)), 0.0..=LOW_PART);
        let estimate = case.call("exponential::exp_double", &[Value::pair([x, low])])?;
        let steps = case.local("exponential::reduce.steps")?.get("value")?.real()?;
        low.abs().split(geometric(two_to(-26), LOW_PART, 6.0));
        reduced(case, &estimate, x + low - steps * step(), low).map(drop)
    });
}

/// States the lemma. If the kernel's own test of its domain keeps x in range, that is not proved.
///
/// With `scales`, the exponents of each call's scale in turn, those become scales of the case.
pub fn contract(case: &mut Case, is_tested: bool, scales: Vec<[i32; 2]>) {
    contract_of(case, NATURAL, is_tested, scales);
}

pub fn contract_of(case: &mut Case, base: Base, is_tested: bool, scales: Vec<[i32; 2]>) {
    let (scales, rate) = (std::cell::RefCell::new(scales.into_iter()), base.rate());
    let limit = base.argument(if is_tested { NORMAL } else { ANY });
    case.contract(base.kernel, move |arguments, estimate| {
        let [hi, lo] = match &arguments[0] {
            pair @ Value::Struct(..) => pair.reals(["hi", "lo"])?,
            x => [x.real()?, 0.0.into()],
        };
        if is_tested {
            hi.assume(within(limit.next_down()))
        } else {
            hi.require(within(limit.next_down()))
        };
        lo.require(within(LOW_PART));
        let scale = estimate.get("scale")?.samples()?;
        let truth = zip((hi + lo).samples(), scale.clone(), |x, scale| (x * &rate).exp() / scale);
        let estimate = assumed(&estimate, &truth, &REDUCED, lo)?;
        match scales.borrow_mut().next() {
            Some(exponents) => estimate.with("scale", Real::scale(&scale, exponents)),
            None => Ok(estimate),
        }
    });
}

/// The exponents of the scale of e^x, for x in the range.
pub fn scales(range: &Range, rate: f64) -> [i32; 2] {
    [range.start(), range.end()]
        .map(|end| (end * rate * std::f64::consts::LOG2_E + 1.0 / 512.0).floor() as i32)
}

/// The high part of an exponential, with its scale, and the truth. The first is as the truth has it.
pub fn scaled_truth(estimate: &Value, like: Option<Real>) -> Result<[Real; 2]> {
    let [hi, lo, scale, miss] = estimate.reals(["value.hi", "value.lo", "scale", "miss"])?;
    let size = (hi * scale).like(like.unwrap_or(hi * scale)).abs();
    Ok([size, (hi + lo) * scale + size * miss])
}

/// The function's bound, from its kernel's lemma.
pub fn precise(proof: &mut Proof, base: Base) {
    proof.cases(both_signs([up_to(0.0, base.argument(NORMAL))]), |case, range| {
        contract_of(case, base, false, Vec::new());
        case.input(range);
        let estimate = case.run()?;
        let truth = case.local(&format!("{}.return", base.kernel))?.get("truth")?.real()?;
        case.conclude(&estimate, truth).map(drop)
    });
}

/// The figures of a kernel's reduction, whose count of steps is `steps`.
fn in_base(proof: &mut Proof, base: Base, steps: &str, rest: fn(Real, Real, Real) -> Real) {
    proof.cases(both_signs(magnitudes(base.first, base.argument(ANY))), |case, range| {
        reconstruction_contract(case);
        let x = case.input(range);
        let estimate = case.call(base.kernel, &[x.into()])?;
        let rest = rest(x, case.local(steps)?.get("value")?.real()?, base.real_rate());
        reduced(case, &estimate, rest, 0.0.into()).map(drop)
    });
}

pub fn exp2_double(proof: &mut Proof) {
    in_base(proof, BINARY, "exponential::exp2_double.steps", |x, steps, rate| (x - steps) * rate);
}

pub fn exp10_double(proof: &mut Proof) {
    in_base(proof, DECIMAL, "exponential::reduce.steps", |x, steps, rate| {
        x * rate - steps * step()
    });
}

/// The sum by which a subnormal result is rounded. Any base's kernel has the same figures.
pub fn plus_one(proof: &mut Proof) {
    proof.cases([-37.0..=-25.6, -25.6..=0.0], |case, range| {
        contract(case, false, vec![scales(&range, 1.0)]);
        let x = case.input(range);
        let power = case.call(NATURAL.kernel, &[x.into()])?;
        let [size, truth] = scaled_truth(&power, None)?;
        size.split(pieces(12));
        size.unit().unscaled().split([-39, -38, -37, -36, -35, -34, -32].map(two_to));
        case.conclude(&case.call("exponential::plus_one", &[power])?, 1.0 + truth).map(drop)
    });
}
