//! Constants of the fast cube root.

use rug::Float;

use super::fit::fit;
use super::precise::number;
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast cube root.");
    source.polynomial("CBRT_GUESS", "∛x", &fit(Float::cbrt, [1.0, 2.0], 7));
    let roots = [1.0, 2.0, 4.0, 8.0].map(|x| number(x).cbrt().to_f64().to_bits());
    source.word_table("CBRT_OF_POWERS", "The bits of ∛1, ∛2, ∛4 and ∛8.", roots.into_iter());
    let correction = |e: Float| ((1u32 - e.clone()).cbrt().recip() - 1u32) / e;
    source.polynomial("CBRT_CORRECTION", "(1/∛(1 - e) - 1)/e", &fit(correction, [-1e-6, 5e-5], 4));
    source
}
