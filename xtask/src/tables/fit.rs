//! Polynomial approximation, by interpolation at Chebyshev nodes.
//!
//! For functions as smooth as ours that is within a fraction of a bit of the minimax polynomial.
//! `cargo xtask prove` certifies each one's error.

use rug::Float;

use super::precise::{number, pi, split_on_grid, split_short};

/// A polynomial with `f64` coefficients, constant term first.
pub struct Fit {
    pub coefficients: Vec<f64>,
    pub range: [f64; 2],
}

impl Fit {
    /// A sentence on the range.
    pub fn describe(&self, function: &str) -> String {
        let [low, high] = self.range;
        format!("A polynomial for {function}, from {low:.3e} to {high:.3e}.")
    }
}

/// Writes a quadratic as c·((x + a)² + b), and returns c, a and b.
pub fn complete_square([constant, linear, c]: [Float; 3]) -> (f64, f64, f64) {
    let a = linear / &c / 2u32;
    let b = constant / &c - a.clone().square();
    (c.to_f64(), a.to_f64(), b.to_f64())
}

/// Writes a cubic with one real root as k·(x + a)·((x + b)² + d), and returns k, a, b and d.
pub fn factor_cubic(cubic: &Fit) -> [f64; 4] {
    let [c0, c1, c2, c3]: [Float; 4] = std::array::from_fn(|i| number(cubic.coefficients[i]));
    // Dividing by x - root leaves a quadratic, whose value there is the cubic's slope.
    let quotient = |root: &Float| {
        let linear = c3.clone() * root + &c2;
        [linear.clone() * root + &c1, linear, c3.clone()]
    };
    let mut root = number(1.0);
    for _ in 0..100 {
        let [constant, linear, square] = quotient(&root);
        root -= (constant.clone() * &root + &c0) / ((square * &root + linear) * &root + constant);
    }
    let (k, b, d) = complete_square(quotient(&root));
    [k, -root.to_f64(), b, d]
}

/// Fits `terms` coefficients to `function` over `range`.
pub fn fit(function: impl Fn(Float) -> Float, range: [f64; 2], terms: usize) -> Fit {
    let nodes: Vec<Float> = (0..terms).map(|i| point(range, 2 * i + 1, 2 * terms)).collect();
    let mut differences: Vec<Float> = nodes.iter().cloned().map(&function).collect();
    for order in 1..terms {
        for i in (order..terms).rev() {
            let step = differences[i].clone() - &differences[i - 1];
            differences[i] = step / (nodes[i].clone() - &nodes[i - order]);
        }
    }
    // Multiply out Newton's form, innermost factor first.
    for (i, node) in nodes.iter().enumerate().rev().skip(1) {
        for j in i..terms - 1 {
            let product = differences[j + 1].clone() * node;
            differences[j] -= product;
        }
    }
    Fit { coefficients: differences.iter().map(Float::to_f64).collect(), range }
}

/// The `N` coefficients of `function` in powers of the distance from `centre`, over `reach` of it.
pub fn fit_about<const N: usize>(
    function: impl Fn(Float) -> Float,
    centre: f64,
    reach: [f64; 2],
) -> [f64; N] {
    let fit = fit(|h| function(h + centre), reach, N);
    fit.coefficients.try_into().expect("N coefficients")
}

/// A cubic in the function's own argument about each multiple of 1/128, from 0 to 1.
pub fn cubics(function: fn(Float) -> Float) -> impl Iterator<Item = [f64; 4]> {
    (0..=128)
        .map(move |j| fit_about(function, 0.0, [-0.5, 0.5].map(|end| (f64::from(j) + end) / 128.0)))
}

/// A row for the math crate's `expand`. Its first three coefficients are Taylor's.
pub fn expansion(function: impl Fn(Float) -> Float, centre: f64, reach: [f64; 2]) -> [f64; 14] {
    // Differences over this step give the derivatives to 600 bits.
    let step = number(1.0) >> 300u32;
    let [before, level, after] = [-1, 0, 1].map(|side| function(step.clone() * side + centre));
    let slope = (after.clone() - &before) / &step / 2u32;
    let bend = (after + before - level.clone() * 2u32) / step.square() / 2u32;
    let rest = |h: Float| {
        let quadratic = (bend.clone() * &h + &slope) * &h + &level;
        (function(h.clone() + centre) - quadratic) / h.clone().square() / h
    };
    let heads = [split_on_grid(&level, -42), split_on_grid(&slope, -23), split_short(&bend)];
    [heads.as_flattened(), &fit(rest, reach, 8).coefficients].concat().try_into().expect("14")
}

/// The numbers of `bits` significant bits from `first` to `last`, and how far to either side of
/// each it is the nearest.
pub fn short_numbers(bits: u32, first: f64, last: f64) -> impl Iterator<Item = (f64, [f64; 2])> {
    let step: u64 = 1 << (53 - bits);
    (first.to_bits()..=last.to_bits()).step_by(step as usize).map(move |pattern| {
        let [low, centre, high] =
            [pattern - step / 2, pattern, pattern + step / 2].map(f64::from_bits);
        (centre, [low - centre, high - centre])
    })
}

/// The point at cos(π · numerator/denominator) of the range, nudged off any 0/0 of the function.
fn point([low, high]: [f64; 2], numerator: usize, denominator: usize) -> Float {
    let position = (pi() * numerator as u32 / denominator as u32).cos();
    (position * (number(high) - low) + high + low) / 2u32 + (number(1.0) >> 200u32)
}
