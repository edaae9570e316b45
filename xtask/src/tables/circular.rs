//! Constants of the fast sines and cosines.

use rug::Float;

use super::fit::fit;
use super::precise::{number, on_grid, pi, split_on_grid, split_short, with_tail};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast sines and cosines.");
    let sine_ratio = |z: Float| z.clone().sqrt().sin() / z.sqrt();

    // With a positive tail, a zero angle keeps its sign.
    let inverse = pi().recip();
    let head = ((inverse.clone() << 30u32).floor() >> 30u32).to_f64();
    source.floats(
        "SINGLE_INVERSE_PI",
        "1/π: a head of 29 bits, and a positive rest.",
        &with_tail(&inverse, head),
    );
    let sines = (0..1024).map(|j| format!("{:e}", (number(j.into()) / 512u32).sin_pi().to_f64()));
    source.table("SINGLE_SINES", "sin(j·π/512).", "f64", sines.collect());
    // Half a step, and the largest tail.
    let range = [0.0, 0.525 * 0.525];
    let sine = fit(|z: Float| (z.clone().sqrt() / 512u32).sin_pi() / z.sqrt(), range, 2);
    source.polynomial("SINGLE_SINE", "sin(r·π/512) / r at z = r²", &sine);
    let cosine = fit(|z: Float| (z.sqrt() / 512u32).cos_pi(), range, 2);
    source.polynomial("SINGLE_COSINE", "cos(r·π/512) at z = r²", &cosine);
    let tangents =
        (0..512).map(|j| format!("{:e}", (number(j.into()) / 512u32).tan_pi().to_f64().min(1e60)));
    source.table(
        "SINGLE_TANGENTS",
        "tan(j·π/512), with a huge number for the pole.",
        "f64",
        tangents.collect(),
    );
    let tangent = fit(|z: Float| (z.clone().sqrt() / 512u32).tan_pi() / z.sqrt(), range, 2);
    source.polynomial("SINGLE_TANGENT", "tan(r·π/512) / r at z = r²", &tangent);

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
