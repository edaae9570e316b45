//! Constants of the fast error functions.

use rug::Float;

use super::fit::{expansion, fit_about, short_numbers};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast error functions.");
    let scaled = |x: Float| x.clone().square().exp() * x.erfc();
    let grid = |last: u32, step: f64| {
        (0..=last).map(move |j| (f64::from(j) * step, [-step / 2.0, step / 2.0]))
    };

    let ratio = |x: Float| x.clone().erf() / x;
    let rows = grid(84, 1.0 / 16.0).map(|(centre, reach)| fit_about::<6>(ratio, centre, reach));
    source.float_table("SINGLE_ERF", "A polynomial for erf x / x about x = j/16.", rows);
    let rows = grid(74, 1.0 / 8.0).map(|(centre, reach)| fit_about::<8>(scaled, centre, reach));
    let doc = "A polynomial for e^x² · erfc x about x = j/8.";
    source.float_table("SINGLE_SCALED_ERFC", doc, rows);

    let rows = grid(192, 1.0 / 32.0).map(|(centre, reach)| expansion(Float::erf, centre, reach));
    source.float_table("ERF", "A polynomial for erf x about x = j/32.", rows);
    let rows = short_numbers(6, 1.0, 26.5).map(|(centre, reach)| expansion(scaled, centre, reach));
    let doc = "A polynomial for e^x² · erfc x about each x of 6 bits, from 1.";
    source.float_table("SCALED_ERFC", doc, rows);
    source
}
