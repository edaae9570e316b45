//! Constants of the fast arctangents.

use rug::Float;

use super::fit::fit;
use super::precise::{number, pi, split_on_grid};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast arctangents.");
    let ratio = |z: Float| z.clone().sqrt().atan() / z.sqrt();

    // Up to tan²(π/8).
    source.polynomial("SINGLE_ATAN", "atan t / t at z = t²", &fit(ratio, [0.0, 0.17158], 8));

    source.floats(
        "QUARTER_TURN",
        "π/2: a multiple of 2^-50, and the rest.",
        &split_on_grid(&(pi() / 2u32), -50),
    );
    let rows = (0..=128).map(|j| split_on_grid(&(number(j.into()) / 128u32).atan(), -50));
    source.float_table("ANGLES", "atan(j/128): a multiple of 2^-50, and the rest.", rows);
    let series = fit(|z: Float| (ratio(z.clone()) - 1u32) / z, [0.0, 1.001 / 65536.0], 3);
    source.polynomial("DOUBLE_ATAN", "(atan t - t)/t³ at z = t²", &series);
    source
}
