//! Polynomial approximation, by interpolation at Chebyshev nodes.
//!
//! For functions as smooth as ours that is within a fraction of a bit of the minimax polynomial.

use rug::Float;

use super::precise::{number, pi};

/// A polynomial with `f64` coefficients, constant term first.
pub struct Fit {
    pub coefficients: Vec<f64>,
    pub range: [f64; 2],
    /// log₂ of the largest relative error on a fine grid, with the coefficients as rounded.
    pub error_log2: f64,
}

impl Fit {
    /// A sentence on the range and the error.
    pub fn describe(&self, function: &str) -> String {
        let Self { range: [low, high], error_log2, .. } = self;
        format!("{function}, from {low:.3e} to {high:.3e}, to within 2^{error_log2:.1} of itself.")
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
    let coefficients: Vec<f64> = differences.iter().map(Float::to_f64).collect();

    let samples = 8 * terms;
    let errors = (0..=samples).map(|i| {
        let x = point(range, i, samples);
        let value = coefficients.iter().rev().fold(number(0.0), |sum, c| sum * &x + c);
        (value / function(x) - 1u32).abs().log2().to_f64()
    });
    Fit { error_log2: errors.fold(f64::MIN, f64::max), coefficients, range }
}

/// The point at cos(π · numerator/denominator) of the range, nudged off any 0/0 of the function.
fn point([low, high]: [f64; 2], numerator: usize, denominator: usize) -> Float {
    let position = (pi() * numerator as u32 / denominator as u32).cos();
    (position * (number(high) - low) + high + low) / 2u32 + (number(1.0) >> 200u32)
}
