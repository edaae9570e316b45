//! Constants of the fast arcsines.

use rug::Float;

use super::fit::fit;
use super::precise::{number, pi, split_on_grid, split_short};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast arcsines.");
    let ratio = |z: Float| z.clone().sqrt().asin() / z.sqrt();
    source.polynomial("SINGLE_ASIN", "asin s / s at z = s²", &fit(ratio, [0.0, 0.25], 9));
    let smooth = |x: Float| x.clone().acos() / (1u32 - x).sqrt();
    source.polynomial(
        "SINGLE_ACOS",
        "acos x / √(1 - x)",
        &fit(smooth, [0.0, 1.0 - f64::EPSILON], 13),
    );

    let doc = "A polynomial for asin(j/128 + h). The constant is a multiple of 2^-50 and the rest, the\n\
               slope a head of 26 bits and the rest, and then come the coefficients from h² on.";
    source.float_table("EXPANSIONS", doc, expansions(number(1.0)));
    let doc = "A polynomial for asin(j/128 + h)/π, in the same columns.";
    source.float_table("HALF_TURN_EXPANSIONS", doc, expansions(pi().recip()));
    source
}

fn expansions(unit: Float) -> impl Iterator<Item = [f64; 10]> {
    (0..=64).map(move |j| {
        let centre = number(j.into()) / 128u32;
        let (angle, slope) = (centre.clone().asin(), (1u32 - centre.clone().square()).recip_sqrt());
        let curve = |h: Float| {
            ((h.clone() + &centre).asin() - &angle - h.clone() * &slope) / h.square() * &unit
        };
        let curve = fit(curve, [-1.0 / 256.0, 1.0 / 256.0], 6).coefficients;
        let heads = [split_on_grid(&(angle * &unit), -50), split_short(&(slope * &unit))];
        [heads.as_flattened(), &curve].concat().try_into().expect("ten columns")
    })
}
