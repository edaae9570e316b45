//! Constants of the fast cube root.

use rug::Float;

use super::fit::fit;
use super::precise::number;
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast cube root.");
    source.polynomial("CBRT_GUESS", "∛x", &fit(Float::cbrt, [1.0, 2.0], 7));
    source.floats(
        "CBRT_OF_POWERS",
        "∛1, ∛2 and ∛4.",
        &[1.0, 2.0, 4.0].map(|x| number(x).cbrt().to_f64()),
    );
    let correction = |e: Float| ((1u32 - e.clone()).cbrt().recip() - 1u32) / e;
    source.polynomial("CBRT_CORRECTION", "(1/∛(1 - e) - 1)/e", &fit(correction, [-1e-6, 5e-5], 4));
    source
}
