//! Constants of the fast sines and cosines.

use rug::Float;

use super::fit::fit;
use super::precise::{number, on_grid, pi, split_on_grid, split_short, with_tail};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast sines and cosines.");
    let sine_ratio = |z: Float| z.clone().sqrt().sin() / z.sqrt();

    // With a positive tail, subtracting zero turns keeps the sign of a zero angle.
    let head = ((pi() << 33u32).floor() >> 33u32).to_f64();
    source.floats(
        "SINGLE_PI",
        "π: a head of 35 bits, and a positive rest.",
        &with_tail(&pi(), head),
    );
    source.polynomial("SINGLE_SINE", "sin r / r at z = r²", &fit(sine_ratio, [0.0, 2.4675], 7));
    let [numerator, denominator] = tangent_convergent(7);
    let doc =
        "tan r / r at z = r², to within 2^-42 up to r = π/4, is this polynomial over the next.";
    source.floats("TANGENT_NUMERATOR", doc, &numerator);
    source.floats("TANGENT_DENOMINATOR", "See the numerator.", &denominator);

    source.short("PI", "π.", &pi());
    let step = pi() / 512u32;
    source.float("STEPS_PER_RADIAN", "512/π.", step.clone().recip().to_f64());
    let first = on_grid(&step, -28);
    let [second, third] = split_on_grid(&(step.clone() - first), -50);
    source.floats(
        "STEP_PARTS",
        "π/512: two parts of 21 bits, and the rest.",
        &[first, second, third],
    );
    let rows = (0..1024).map(|j| split_short(&(number(j.into()) / 512u32).sin_pi()));
    source.float_table("SINES", "sin(j·π/512): a head of 26 bits, and the rest.", rows);

    let range = [0.0, (step * 0.5001f64).square().to_f64()];
    let sine = fit(|z: Float| (sine_ratio(z.clone()) - 1u32) / z, range, 3);
    source.polynomial("DOUBLE_SINE", "(sin r - r)/r³ at z = r²", &sine);
    let cosine = fit(|z: Float| (z.clone().sqrt().cos() - 1u32) / z, range, 3);
    source.polynomial("DOUBLE_COSINE", "(cos r - 1)/r² at z = r²", &cosine);
    source
}

/// Lambert's continued fraction 1/(1 - z/(3 - z/(5 - ...))) as a ratio of polynomials in z.
fn tangent_convergent(levels: u32) -> [Vec<f64>; 2] {
    let (mut numerator, mut denominator) = (Vec::new(), vec![1.0]);
    for odd in (0..levels).rev().map(|level| f64::from(2 * level + 1)) {
        let mut next: Vec<f64> = denominator.iter().map(|c| c * odd).collect();
        next.resize(next.len().max(numerator.len() + 1), 0.0);
        for (c, subtracted) in next[1..].iter_mut().zip(&numerator) {
            *c -= subtracted;
        }
        (numerator, denominator) = (denominator, next);
    }
    [numerator, denominator]
}
