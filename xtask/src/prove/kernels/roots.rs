//! The reciprocal root, the cube root and the length of a vector.

use super::prelude::*;
use crate::prove::polynomials::certificates;

/// The root of `square`, of which the kernel's `root` is an approximation.
pub fn true_root(root: Real, square: Real) -> Result<Real> {
    let radicand = float::radicand(root).context("that is no root")?;
    let (square, near) = (square.like(radicand), float::unrounded(root));
    let truth = square.sqrt();
    // Each root's square is its radicand, which Gappa's check of hints must be told.
    let zeros = (radicand - near * near) - (square - truth * truth);
    root.rewrite(truth).hint((root - near) + (expand(radicand - square) - zeros) / (near + truth));
    Ok(truth)
}

/// Says that `rest`, the `remainder` over the sum of the rounded root and its head, is about what
/// that head lacks of the true root.
pub fn rest_of_root(truth: Real, [root, head]: [Real; 2], remainder: Real, rest: Real) {
    let (lacking, sum) = (truth - head, float::add(root, head));
    let miss = expand(rest - remainder / sum)
        + (expand(remainder - lacking * (truth + head)) + lacking * expand(truth + head - sum))
            / sum;
    rest.rewrite(lacking).hint(miss);
}

pub fn rsqrt(proof: &mut Proof) {
    proof.case("any", |case| {
        let range = up_to(two_to(-900), two_to(900));
        let samples = case.draw(range.clone());
        let scale = Real::scale(
            &samples.iter().cloned().map(Float::sqrt).collect::<Samples>(),
            [-450, 450],
        );
        let x = Real::variable_like("x", samples, scale * scale)
            .assume_float(up_to(1.0, 4.0))
            .assume_positive(1.0..=4.0);
        case.pass(x).split(geometric(1.0, 3.99, 6.0).skip(1));
        case.covers(range);
        let estimate = case.run()?;
        let y = case.real("rsqrt::double.y")?;
        let e = expand(1.0 - x * (y * y));
        y.keep();
        let known = y * (1.0 + e * (0.5 + 0.375 * e));
        let computed = case.real("rsqrt::double.e")?;
        expand(computed - e);
        float::unrounded(computed).hint(e + expand(float::unrounded(computed) - e));
        computed.rewrite(e.keep());
        let formula = "1 / sqrt(1 - x) - 1 - x / 2 - 3 * x^2 / 8";
        let rest = SeriesRest { formula, coefficient: 0.3125, power: 3, reach: two_to(-22) };
        case.conclude(&estimate, rest.after(known, y, e, &case.truth()?)?).map(drop)
    });
}

/// What the roundings add to the guess's error: those of the polynomial, and two in its product.
const GUESS_ROUNDINGS: f64 = 1.0 / (1u64 << 44) as f64;

/// Runs a cube root's kernel. Returns its estimate, the reduced argument, and the root of that.
fn from_guess(case: &mut Case, arguments: Samples) -> Result<(Value, [Real; 2])> {
    let error = certificates("CBRT_GUESS")?[0].error * 1.001 + GUESS_ROUNDINGS;
    case.contract("Split::new", move |_, split| {
        let roots = split.get("reduced")?.samples()?.into_iter().map(Float::cbrt).collect();
        let root = Real::variable("root", roots).assume_positive(1.0..=2.0);
        let guess = with_remainder(&split.get("guess")?.samples()?, root, root, within(error));
        let reduced = (root * root * root).assume_float(up_to(1.0, 8.0));
        split
            .with("reduced", reduced)?
            .with("guess", guess.assume_float(0.99..=2.01))?
            .with("root", root)
    });
    case.opaque(arguments);
    case.domains.push(Box::new(|[x, _]| x.is_normal()));
    Ok((case.run()?, case.local("Split::new.return")?.reals(["reduced", "root"])?))
}

/// The power of two scales every step exactly, so arguments from 1 to 8 stand for all.
pub fn cbrtf(proof: &mut Proof) {
    proof.case("any", |case| {
        case.cut("cbrt::single.reduced", |split| {
            split.with("scale", uniform(split.get("scale")?)?)
        });
        let arguments = case.draw(1.0..=7.99);
        let (estimate, [reduced, root]) = from_guess(case, arguments)?;
        let (guess, computed) =
            (case.real("cbrt::single.guess")?, case.real("cbrt::single.third_of_e")?);
        let near = (guess / root).hint(1.0 + expand(guess - root) / root);
        let third = (expand(reduced - guess * guess * guess) * (1.0 / 3.0 / reduced))
            .hint((1.0 - near * near * near) * (1.0 / 3.0));
        guess.keep();
        let third = third.standing_for(computed);
        // The kernel divides e by 3 with the float nearest a third.
        let formula = "(1 - x / (1/3 - 1b-54 / 3))^(-1/3) - 1";
        let rest = SeriesRest { formula, coefficient: 1.0, power: 1, reach: 1.1 * two_to(-22) };
        let truth = rest.after(guess, guess, third, &root.samples())?;
        root.split(pieces(8));
        case.conclude(&estimate, truth).map(drop)
    });
}

pub fn cbrt(proof: &mut Proof) {
    proof.case("the guess", |case| {
        let fraction =
            Real::float("fraction", case.draw(MANTISSAS), MANTISSAS).assume_positive(MANTISSAS);
        let coefficients = case.source.constant("CBRT_GUESS")?;
        let value = case
            .call("primitives::polynomial", &[fraction.into(), coefficients.clone()])?
            .real()?;
        expand(value - facts::polynomial(fraction, &facts::reals(&coefficients)?))
            .require(within(GUESS_ROUNDINGS / 2.0));
        Ok(())
    });
    proof.case("any", |case| {
        let arguments = case.draw_signed(f64::MIN_POSITIVE..=f64::MAX);
        let (estimate, [reduced, root]) = from_guess(case, arguments)?;
        let y = case.real("cbrt::double.y")?;
        root.split(pieces(24));
        let shortfall = expand(reduced - y * y * y);
        let near = (y / root).hint(1.0 + expand(y - root) / root);
        let e = (shortfall * (1.0 / reduced)).hint(1.0 - near * near * near);
        y.keep();
        let e = e.standing_for(case.real("cbrt::double.e")?);
        let truth = certified(case.source, "CBRT_CORRECTION", e, [y, y * e], &root.samples())?;
        case.conclude(&estimate, truth).map(drop)
    });
}

/// Passes the legs, the longer with its power of two as a scale, and returns the sum of their squares.
/// No step depends on their signs. From `least` on, the longer one is in the fast path's domain.
fn legs(case: &mut Case, (sizes, least): (Range, f64), is_longer_first: bool, bits: u32) -> Real {
    let inside = sizes.start().max(least)..=sizes.end() / 8.0;
    let longer = scaled_float("longer", case.draw(inside), sizes).assume_positive(MANTISSAS);
    let samples =
        zip(case.draw(0.0..=1.0), longer.samples(), |share, longer| case.narrow(share * longer));
    let shorter = Real::variable_like("shorter", samples, longer)
        .assume_bits(53)
        .assume_positive(0.0..=*MANTISSAS.end());
    let legs = if is_longer_first { [longer, shorter] } else { [shorter, longer] };
    let [x, y] = legs.map(|leg| case.pass(leg.assume_bits(bits)));
    longer.split(pieces(5));
    shorter.split([0.5, 0.75, 1.0, 1.25, 1.5, 1.75].map(f64::next_down));
    x * x + y * y
}

pub fn hypot(proof: &mut Proof) {
    proof.cases([true, false], |case, is_longer_first| {
        let sizes = two_to(-451)..=two_to(500);
        let square = legs(case, (sizes.clone(), two_to(-450)), is_longer_first, 53);
        case.domains.push(Box::new(move |[x, y]| sizes.contains(&x.abs().max(y.abs()))));
        let estimate = case.run()?;
        let [root, head] = case.local("hypot::double.whole")?.reals(["value", "head"])?;
        let (truth, remainder) = (true_root(root, square)?, case.real("hypot::double.remainder")?);
        rest_of_root(truth, [root, head], remainder, estimate.get("value.lo")?.real()?);
        case.conclude(&estimate, truth).map(drop)
    });
}

pub fn hypotf(proof: &mut Proof) {
    proof.cases([true, false], |case, is_longer_first| {
        let square =
            legs(case, (two_to(-149)..=f32::MAX.into(), two_to(-126)), is_longer_first, 24);
        case.domains.push(Box::new(|[x, y]| x.abs().max(y.abs()) >= two_to(-127)));
        let estimate = case.run()?;
        case.conclude(&estimate, true_root(estimate.get("value")?.real()?, square)?).map(drop)
    });
}
