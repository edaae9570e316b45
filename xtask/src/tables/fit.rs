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
