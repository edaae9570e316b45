//! Constants of the fast sines and cosines.

use rug::Float;

use super::fit::fit;
use super::precise::{number, on_grid, pi, split_short, with_bits, with_tail};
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
    let doc = "For each binade of `f32` from 2^16, what 512/π has below whole turns of a float's last\n\
               place: two parts of 29 bits, and the rest.";
    let rows = (16..128).map(|exponent: i32| {
        let grid = 10 - (exponent - 23);
        let steps = inverse.clone() * 512u32;
        parts::<2, 3>(&((steps >> grid).fract() << grid), [grid - 29, grid - 58])
    });
    source.float_table("STEPS_BY_BINADE", doc, rows);
    let angle = |j: u32| number(j.into()) / 512u32;
    // Adding -0 changes nothing, not even a zero's sign.
    let from_minus_zero = |j: u32, value: Float| if j == 0 { -0.0 } else { value.to_f64() };
    let rows =
        (0..1024).map(|j| [from_minus_zero(j, angle(j).sin_pi()), angle(j).cos_pi().to_f64()]);
    source.float_table("SINGLE_SINES", "The sine and the cosine of j·π/512.", rows);
    // Half a step, and the largest tail.
    let range = [0.0, 0.525 * 0.525];
    let sine = fit(|z: Float| (z.clone().sqrt() / 512u32).sin_pi() / z.sqrt(), range, 2);
    source.polynomial("SINGLE_SINE", "sin(r·π/512) / r at z = r²", &sine);
    let cosine = fit(|z: Float| (z.sqrt() / 512u32).cos_pi(), range, 2);
    source.polynomial("SINGLE_COSINE", "cos(r·π/512) at z = r²", &cosine);
    let tangents = (0..512).map(|j| from_minus_zero(j, angle(j).tan_pi()).min(1e60).to_bits());
    let doc = "The bits of tan(j·π/512), with a huge number for the pole.";
    source.word_table("SINGLE_TANGENTS", doc, tangents);
    let tangent = fit(|z: Float| (z.clone().sqrt() / 512u32).tan_pi() / z.sqrt(), range, 2);
    source.polynomial("SINGLE_TANGENT", "tan(r·π/512) / r at z = r²", &tangent);

    source.short("PI", "π.", &pi());
    let step = pi() / 512u32;
    source.float("STEPS_PER_RADIAN", "512/π.", step.clone().recip().to_f64());
    let doc = "π/512: two parts of 21 bits, and the rest.";
    source.floats("STEP_PARTS", doc, &parts::<2, 3>(&step, [-28, -50]));
    let doc = "π/512: four parts of 18 bits, and the rest.";
    source.floats("FINE_STEP_PARTS", doc, &parts::<4, 5>(&step, [-25, -43, -61, -79]));
    let rows = (0..1024).map(|j| split_short(&angle(j).sin_pi()));
    source.float_table("SINES", "sin(j·π/512): a head of 26 bits, and the rest.", rows);
    let rows = (0..512).map(|j| match j {
        256 => [0.0; 2],
        _ => with_tail(&angle(j).tan_pi(), with_bits(&angle(j).tan_pi(), 18)),
    });
    source.float_table(
        "TANGENTS",
        "tan(j·π/512), but for the pole: a head of 18 bits, and the rest.",
        rows,
    );

    let range = [0.0, (step * 0.5001f64).square().to_f64()];
    let sine = fit(|z: Float| (sine_ratio(z.clone()) - 1u32) / z, range, 3);
    source.polynomial("DOUBLE_SINE", "(sin r - r)/r³ at z = r²", &sine);
    let cosine = fit(|z: Float| (z.clone().sqrt().cos() - 1u32) / z, range, 3);
    source.polynomial("DOUBLE_COSINE", "(cos r - 1)/r² at z = r²", &cosine);
    let tangent = fit(|z: Float| (z.clone().sqrt().tan() / z.clone().sqrt() - 1u32) / z, range, 3);
    source.polynomial("DOUBLE_TANGENT", "(tan r - r)/r³ at z = r²", &tangent);
    source
}

/// x as a multiple of each of these powers of two in turn, and then the rest.
fn parts<const GRIDS: usize, const N: usize>(x: &Float, grids: [i32; GRIDS]) -> [f64; N] {
    let mut rest = x.clone();
    std::array::from_fn(|i| {
        let part = grids.get(i).map_or(rest.to_f64(), |&grid| on_grid(&rest, grid));
        rest -= part;
        part
    })
}
