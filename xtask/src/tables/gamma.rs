//! Constants of the fast gamma functions.

use rug::Float;

use super::fit::{expansion, fit, short_numbers};
use super::precise::{number, pi, split_on_grid};
use super::source::Source;

/// Enough for `expansion`'s differences, and quicker than the generator's usual precision.
fn log_gamma(x: Float) -> Float {
    number(0.0) + Float::with_val(1000, x).ln_gamma()
}

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast gamma functions.");
    let rows = short_numbers(5, 0.5, 64.0).map(|(centre, reach)| {
        // The constant is kept apart, so that it is zero at 1 and 2.
        let level = log_gamma(number(centre));
        let slope = fit(|h: Float| (log_gamma(h.clone() + centre) - &level) / h, reach, 7);
        let row = [&[level.to_f64()][..], &slope.coefficients].concat();
        <[f64; 8]>::try_from(row).expect("eight columns")
    });
    let doc = "A polynomial for ln Γ(x) about each x of 5 bits, from ½.";
    source.float_table("SINGLE_LOG_GAMMA", doc, rows);
    let sine = fit(|z: Float| z.clone().sqrt().sin_pi() / z.sqrt() / pi(), [0.0, 0.25], 8);
    source.polynomial("SINGLE_SINE_OVER_PI", "sin(πx)/πx at z = x²", &sine);
    let logarithm = |z: Float| (z.clone().sqrt().sin_pi() / z.clone().sqrt() / pi()).ln() / z;
    source.polynomial(
        "SINGLE_LOG_SINC",
        "ln(sin(πx)/πx)/x² at z = x²",
        &fit(logarithm, [0.0, 0.25], 12),
    );

    let rows =
        short_numbers(6, 0.5, 256.0).map(|(centre, reach)| expansion(log_gamma, centre, reach));
    source.float_table(
        "LOG_GAMMA",
        "A polynomial for ln Γ(x) about each x of 6 bits, from ½.",
        rows,
    );
    let doc = "ln √(2π): a multiple of 2^-42, and the rest.";
    source.floats("HALF_LN_TAU", doc, &split_on_grid(&(pi() * 2u32).sqrt().ln(), -42));
    let doc = "ln π: a multiple of 2^-42, and the rest.";
    source.floats("LN_PI", doc, &split_on_grid(&pi().ln(), -42));
    source
}
