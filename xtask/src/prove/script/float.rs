//! What `f64` operations do to real numbers.
//!
//! Gappa rounds to 53 bits, with no limit on the exponent. A result that could be subnormal gets an
//! unknown error of that size as well, and a goal rules out overflow.

use rug::Float;
use rug::float::Round;

use super::{Op, Real, exactly, fault, gappa, with, within};

fn grid(x: Real) -> Option<i32> {
    with(|script| script.nodes[x.term.0].grid)
}

/// Whether x is known to be a multiple of 2^`power`, whatever its scales are.
fn is_multiple(x: Real, power: i32) -> bool {
    grid(x).is_some_and(|grid| grid + x.exponents()[0] >= power)
}

fn to_bits(x: Real, operator: &str, bits: u32, direction: Round) -> Real {
    let round = |sample| exactly(0.0) + Float::with_val_round(bits, sample, direction).0;
    match x.constant() {
        Some(constant) => x.unit() * round(constant).to_f64(),
        None => with_error(x.unary(Op::Round(operator.into(), x.term), round), x),
    }
}

/// Has `expand` write `rounded` as `exact` and an error.
fn with_error(rounded: Real, exact: Real) -> Real {
    with(|script| script.roundings.insert(rounded.term, [exact.term; 2]));
    let error = (rounded - exact).term;
    with(|script| {
        script.roundings.insert(rounded.term, [exact.term, error]);
        script.errors.entry(error).or_insert(false);
    });
    rounded
}

fn round(x: Real) -> Real {
    let rounded = to_bits(x, "rnd", 53, Round::Nearest);
    with(|script| script.floats.push(rounded));
    rounded
}

/// Marks the error of `rounded` as one that a later step takes back, and returns it.
///
/// It can be `bits` below the number, even if it is less at every sample.
fn compensated(rounded: Real, exact: Real, bits: u32) -> Real {
    let error = with_error(rounded, exact) - exact;
    let floors = rounded.sizes().iter().map(|size| size - f64::from(bits)).collect();
    with(|script| {
        script.errors.insert(error.term, true);
        script.nodes[error.term.0].floors = floors;
    });
    error
}

/// A sum never underflows: where it is subnormal, it is exact.
pub fn add(a: Real, b: Real) -> Real {
    if a.is(0.0) || b.is(0.0) {
        return a + b;
    }
    let sum = round(a + b);
    with(|script| script.sums.insert(sum.term, [a, b]));
    sum
}

pub fn multiply(a: Real, b: Real) -> Real {
    let mut product = a * b;
    // A scale that is too small to hold the product is not factored out.
    while product.exponents()[0] < -1000 && product.degree.iter().any(|power| power.abs() > 1) {
        let degree = product
            .degree
            .map(|power| if power.abs() > 1 { power - power.signum() } else { power });
        product = product.at(degree);
    }
    let is_plain =
        |x: Real| x.degree == [0; 2] && [0.0, 1.0, -1.0].iter().any(|&value| x.is(value));
    let is_power_of_two =
        |x: Real| x.constant().is_some_and(|it| gappa::odd_part(&it).0.abs() == 1);
    if is_plain(a) || is_plain(b) {
        a * b
    } else if is_power_of_two(a) || is_power_of_two(b) {
        with(|script| script.floats.push(product));
        or_underflow(product, product, 53)
    } else {
        or_underflow(product, round(product), 53)
    }
}

pub fn divide(a: Real, b: Real) -> Real {
    if a.is(0.0) { a } else { or_underflow(a / b, round(a / b), 53) }
}

pub fn root(x: Real) -> Real {
    round(x.sqrt())
}

/// The float that an operation gives for x, if `rounded` is x cut to `bits` with no least exponent.
fn or_underflow(x: Real, rounded: Real, bits: u32) -> Real {
    let least = -1021 - bits as i32;
    if is_multiple(x, least) {
        return rounded;
    }
    let float = |exact: Float| f64::from_bits(exact.to_f64().to_bits() & u64::MAX << (53 - bits));
    let all = x.samples().into_iter().zip(rounded.samples()).zip(x.unit().samples());
    let samples = all.map(|((exact, rounded), unit)| (float(exact) - rounded) / unit).collect();
    let name = Op::Variable(format!(
        "underflow_{}_{}_{}",
        rounded.term.0,
        x.degree[0] + 9,
        x.degree[1] + 9
    ));
    let loss = Real { term: super::real::term(name, |_| samples), ..x };
    loss.mantissa().assume(within(libm::ldexp(1.0, least - x.exponents()[0].min(0))));
    let float = with_error((rounded + loss).assume_bits(bits), x);
    (float - x).hint((rounded - x) + loss);
    float
}

/// Has every result underflow or overflow as if it had a scale of 2^-`exponent` or 2^`exponent`.
///
/// That proves a step for all such scales, if it is homogeneous in each of its arguments.
pub fn stand_for_scales(exponent: i32) {
    with(|script| script.hidden_scales = exponent);
}

/// What the rounded root was taken of.
pub fn radicand(root: Real) -> Option<Real> {
    let exact = unrounded(root).term;
    let Op::Sqrt(term) = with(|script| script.nodes[exact.0].op.clone()) else { return None };
    Some(Real { term, degree: root.degree.map(|power| 2 * power) })
}

/// What the rounded reciprocal is that of. Any other number stands for itself.
pub fn divisor(quotient: Real) -> Real {
    let exact = unrounded(quotient);
    let Op::Div(_, term) = with(|script| script.nodes[exact.term.0].op.clone()) else {
        return quotient;
    };
    Real { term, degree: exact.degree.map(|power| -power) }
}

/// The exact result that a float was rounded from.
pub fn unrounded(x: Real) -> Real {
    Real { term: with(|script| script.roundings.get(&x.term).map_or(x.term, |it| it[0])), ..x }
}

/// The operands of a rounded sum.
pub fn operands(sum: Real) -> Option<[Real; 2]> {
    with(|script| script.sums.get(&sum.term).copied())
}

/// The same, and the operands of any such sum among them.
pub fn summands(sum: Real) -> Vec<Real> {
    operands(sum).map_or(vec![sum], |operands| operands.map(summands).concat())
}

/// The rounded sum, and what it lacks, which is an `f64` too (Knuth).
pub fn exact_sum(a: Real, b: Real) -> [Real; 2] {
    let hi = add(a, b);
    if a.is(0.0) || b.is(0.0) || hi.constant().is_some() {
        return [hi, a + b - hi];
    }
    [hi, -compensated(hi, unrounded(hi), 54).assume_bits(53)]
}

/// As [`exact_sum`], if a is no smaller than b, or is a multiple of its last place (Dekker).
pub fn ordered_sum(a: Real, b: Real) -> [Real; 2] {
    if !a.is(0.0) && !b.is(0.0) {
        let size = b.like(a).sizes().into_iter().fold(f64::MIN, f64::max);
        match grid(a).filter(|&grid| size <= f64::from(grid) + 52.0) {
            Some(grid) => {
                b.like(a).mantissa().require(within(libm::ldexp(1.0, grid + 53).next_down()))
            }
            None => (b / a).require(within(1.0)),
        };
    }
    exact_sum(a, b)
}

/// x cut to so many bits.
pub fn truncate(x: Real, bits: u32) -> Real {
    let head = or_underflow(x, to_bits(x, &format!("float<{bits}, zr>"), bits, Round::Zero), bits);
    if x.constant().is_none() {
        compensated(head, x, bits);
    }
    head
}

/// A positive, normal x rounded to so many bits, with halves away from zero.
pub fn nearest_with_bits(x: Real, bits: u32) -> Real {
    let x = x.unscaled().require(f64::MIN_POSITIVE..=f64::MAX);
    let round = |sample: Float| {
        let places = bits as i32 - sample.get_exp().unwrap_or(0);
        (sample << places).round() >> places
    };
    let nearest = x.unary(Op::Round(format!("float<{bits}, na>"), x.term), round);
    compensated(nearest, x, bits);
    let first = nearest.sample(0);
    if nearest.samples().iter().any(|sample| *sample != first) {
        return nearest;
    }
    nearest.require(first..=first);
    first.into()
}

/// What is left of an `f64` without its `head`, which is exact.
pub fn tail(x: Real, head: Real) -> Real {
    -(head - x).assume_bits(53)
}

/// The nearest multiple of 2^`power`.
pub fn nearest(x: Real, power: i32) -> Real {
    let round = |sample: Float| (sample >> power).round_even() << power;
    let half = libm::ldexp(0.5, power);
    let x = x.unscaled();
    if x.map(round).iter().all(Float::is_zero) {
        x.require(within(half));
        return 0.0.into();
    }
    x.require(within(libm::ldexp(half, 52).next_down()));
    let nearest = x.unary(Op::Round(format!("fixed<{power}, ne>"), x.term), round);
    with(|script| script.nodes[nearest.term.0].grid = Some(power));
    compensated(nearest, x, 53);
    nearest
}

fn is_positive(x: Real) -> bool {
    with(|script| script.positive.contains(&x.term))
}

/// Whether the sign bit is set, which must be so everywhere or nowhere. A zero counts as +0.
pub fn is_negative(x: Real) -> bool {
    if is_positive(x) || is_positive(-x) {
        return is_positive(-x);
    }
    let is_negative = x.samples().iter().any(|sample| *sample < 0);
    let least = f64::from_bits(1);
    x.mantissa().require(if is_negative {
        f64::NEG_INFINITY..=-least
    } else {
        0.0..=f64::INFINITY
    });
    is_negative
}

/// |x|, as x or -x where its sign is known or [`resolve_signs`] asks for that.
pub fn abs(x: Real) -> Real {
    match is_positive(x) || is_positive(-x) || with(|script| script.resolves_signs) {
        true if is_negative(x) => -x,
        true => x,
        false => x.abs(),
    }
}

/// From here on, whatever the kernel takes the magnitude of must have one sign.
pub fn resolve_signs() {
    with(|script| script.resolves_signs = true);
}

/// The smaller and the larger, which must be the same two everywhere.
pub fn sort(a: Real, b: Real) -> [Real; 2] {
    let [small, large] = if (a - b).samples().iter().any(|gap| *gap > 0) { [b, a] } else { [a, b] };
    (large - small).mantissa().require(0.0..=f64::INFINITY);
    [small, large]
}

/// Whether the float x is below `limit`, which must be so everywhere or nowhere.
pub fn is_below(x: Real, limit: f64) -> bool {
    let is_below = x.samples()[0] < limit;
    x.require(if is_below { f64::NEG_INFINITY..=limit.next_down() } else { limit..=f64::INFINITY });
    is_below
}

/// Adds the goal that no result overflows.
pub(super) fn forbid_overflow() {
    let mut floats = with(|script| std::mem::take(&mut script.floats));
    floats.sort_by_key(|float| (float.degree, float.term));
    floats.dedup_by_key(|float| (float.degree, float.term));
    for float in floats {
        match float.exponents()[1] {
            1024.. => fault("a scale is too large for a result".into()),
            most => drop(float.mantissa().require(within(libm::ldexp(f64::MAX, -most.max(0))))),
        }
    }
}
