//! Series of the odd functions near zero.

use rug::Float;

use super::fit::fit;
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Series of the odd functions near zero.");
    let mut series = |name: &str, function: fn(Float) -> Float, terms: usize| {
        let cubic = |z: Float| (function(z.clone().sqrt()) / z.clone().sqrt() - 1u32) / z;
        let doc = format!("({name} x - x)/x³ at z = x²");
        source.polynomial(&name.to_uppercase(), &doc, &fit(cubic, [0.0, 1.0 / 1024.0], terms));
    };
    series("tan", Float::tan, 5);
    series("asin", Float::asin, 5);
    series("atan", Float::atan, 5);
    series("sinh", Float::sinh, 4);
    series("tanh", Float::tanh, 5);
    series("asinh", Float::asinh, 5);
    series("atanh", Float::atanh, 5);
    source
}
