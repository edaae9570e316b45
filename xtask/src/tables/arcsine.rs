//! Constants of the fast arcsines.

use rug::Float;

use super::fit::{cubics, fit, fit_about};
use super::precise::{number, on_grid, pi};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast arcsines.");
    let ratio = |z: Float| z.clone().sqrt().asin() / z.sqrt();
    source.polynomial("SINGLE_ASIN", "asin s / s at z = s²", &fit(ratio, [0.0, 0.25], 9));
    source.polynomial(
        "SINGLE_ACOS",
        "acos x / √(1 - x)",
        &fit(smooth, [0.0, 1.0 - f64::EPSILON], 13),
    );
    let doc = "A polynomial for acos x / √(1 - x) in powers of x, for x within 1/256 of j/128.";
    source.float_table("SINGLE_ACOS_CUBICS", doc, cubics(smooth));

    let doc = "A polynomial for acos x / √(1 - x), with x = j/128 + h. It is a + b·x, where a is a multiple\n\
               of 2^-26 and b of 2^-10, plus the other columns in powers of h.";
    source.float_table("EXPANSIONS", doc, expansions(number(1.0), 0));
    let doc = "A polynomial for the same over π, with grids a quarter as wide.";
    source.float_table("HALF_TURN_EXPANSIONS", doc, expansions(pi().recip(), -2));
    source
}

/// acos x / √(1 - x), which goes on smoothly past 1.
fn smooth(x: Float) -> Float {
    let root = (1u32 - x.clone()).abs().sqrt();
    if x < 1 { x.acos() / root } else { x.acosh() / root }
}

fn expansions(unit: Float, grid: i32) -> impl Iterator<Item = [f64; 9]> {
    (0..=128).map(move |j| {
        let (centre, reach) = (f64::from(j) / 128.0, [-1.0 / 256.0, 1.0 / 256.0]);
        let [_, slope] = fit_about(|x| smooth(x) * &unit, centre, reach);
        let slope = on_grid(&number(slope), grid - 10);
        let [middle] = fit_about(|x| smooth(x) * &unit, centre, reach);
        let intercept = on_grid(&number(middle - slope * centre), grid - 26);
        let rest: [f64; 7] =
            fit_about(|x| smooth(x.clone()) * &unit - x * slope - intercept, centre, reach);
        [&[intercept, slope], &rest[..]].concat().try_into().expect("nine columns")
    })
}
