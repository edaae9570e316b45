//! Constants of the fast arctangents.

use rug::Float;

use super::fit::{cubics, fit, short_numbers};
use super::precise::{number, pi, split_on_grid};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast arctangents.");
    let ratio = |z: Float| z.clone().sqrt().atan() / z.sqrt();

    source.float_table(
        "SINGLE_ATAN",
        "A polynomial for atan t / t in powers of t, for t within 1/256 of j/128.",
        cubics(|t| t.clone().atan() / t),
    );

    source.floats(
        "QUARTER_TURN",
        "π/2: a multiple of 2^-50, and the rest.",
        &split_on_grid(&(pi() / 2u32), -50),
    );
    let rows = (0..=128).map(|j| split_on_grid(&(number(j.into()) / 128u32).atan(), -50));
    source.float_table("ANGLES", "atan(j/128): a multiple of 2^-50, and the rest.", rows);
    source.short("SHORT_INVERSE_PI", "1/π.", &pi().recip());
    let excess = |z: Float| (ratio(z.clone()) - 1u32) / z;
    source.polynomial(
        "DOUBLE_ATAN",
        "(atan t - t)/t³ at z = t²",
        &fit(excess, [0.0, 1.001 / 65536.0], 3),
    );

    let rows =
        short_numbers(7, 1.0, 128.0).map(|(sum, _)| split_on_grid(&number(sum - 1.0).atan(), -25));
    let doc =
        "atan c, where 1 + c is each number of 7 bits from 1: a multiple of 2^-25, and the rest.";
    source.float_table("ARCTANGENTS", doc, rows);
    source.polynomial(
        "WIDE_ATAN",
        "(atan t - t)/t³ at z = t²",
        &fit(excess, [0.0, 1.0 / 16000.0], 3),
    );
    source
}
