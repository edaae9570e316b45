//! Constants of the fast arctangents.

use rug::Float;

use super::fit::fit;
use super::precise::{number, pi, split_on_grid};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast arctangents.");
    let ratio = |z: Float| z.clone().sqrt().atan() / z.sqrt();

    let cubics: Vec<_> = (0..=128)
        .map(|j| {
            fit(
                |t: Float| t.clone().atan() / t,
                [-0.5, 0.5].map(|end| (f64::from(j) + end) / 128.0),
                4,
            )
        })
        .collect();
    source.float_table(
        "SINGLE_ATAN",
        "A polynomial for atan t / t in powers of t, for t within 1/256 of j/128.",
        cubics.iter().map(|cubic| [0, 1, 2, 3].map(|i| cubic.coefficients[i])),
    );

    source.floats(
        "QUARTER_TURN",
        "π/2: a multiple of 2^-50, and the rest.",
        &split_on_grid(&(pi() / 2u32), -50),
    );
    let rows = (0..=128).map(|j| split_on_grid(&(number(j.into()) / 128u32).atan(), -50));
    source.float_table("ANGLES", "atan(j/128): a multiple of 2^-50, and the rest.", rows);
    source.short("SHORT_INVERSE_PI", "1/π.", &pi().recip());
    let series = fit(|z: Float| (ratio(z.clone()) - 1u32) / z, [0.0, 1.001 / 65536.0], 3);
    source.polynomial("DOUBLE_ATAN", "(atan t - t)/t³ at z = t²", &series);
    source
}
