//! Constants of the fast exponentials.

use rug::Float;

use super::fit::{complete_square, fit};
use super::precise::{ln_2, number, split_on_grid, with_bits};
use super::source::Source;

pub fn generate() -> Source {
    let mut source = Source::new("Constants of the fast exponentials.");
    let power = |step: u32, steps: u32| (number(step.into()) / steps).exp2();

    let mut powers = |name: &str, doc: &str, steps: u32, factor: f64| {
        let entry = |j: u32| {
            (power(j, steps) * factor).to_f64().to_bits() - (u64::from(j) << (52 - steps.ilog2()))
        };
        source.word_table(name, doc, (0..steps).map(entry));
    };
    let single = fit(|r: Float| (r / 1024u32).exp2(), [-0.5, 0.5], 3);
    let (c, a, b) = complete_square(std::array::from_fn(|i| number(single.coefficients[i])));
    powers("SINGLE_POWERS", "The bits of c·2^(j/1024), less j·2^42.", 1024, c);
    powers("COARSE_POWERS", "The bits of 2^(j/64), less j·2^46.", 64, 1.0);
    source.floats(
        "SINGLE_EXP",
        &single.describe("2^(r/1024), as a and b of c·((r + a)² + b)"),
        &[a, b],
    );
    source.polynomial("SINGLE_EXP2", "2^r", &fit(Float::exp2, [-0.5, 0.5], 9));
    let excess = fit(|r: Float| ((r.clone() / 64u32).exp2() - 1u32) / r, [-0.5, 0.5], 4);
    source.polynomial("SINGLE_EXPM1", "(2^(r/64) - 1)/r", &excess);

    source.short("SHORT_LN_2", "ln 2.", &ln_2());
    source.short("SHORT_LN_10", "ln 10.", &number(10.0).ln());
    let doc = "log₁₀ 2 / 1024: a head of 33 bits, and the rest.";
    source.floats("LOG10_STEP", doc, &split_on_grid(&(number(2.0).log10() / 1024u32), -44));
    let doc = "ln 2 / 1024: a head of 33 bits, and the rest.";
    source.floats("LN_STEP", doc, &split_on_grid(&(ln_2() / 1024u32), -43));
    let rows = (0..1024).map(|j| {
        let nearest = power(j, 1024).to_f64();
        let entry = f64::from_bits(nearest.to_bits() - (u64::from(j) << 42));
        [entry, (power(j, 1024) / nearest).ln().to_f64()]
    });
    source.float_table(
        "QUICK_POWERS",
        "2^(j/1024) = power · e^shortfall. The power has j·2^42 taken out of its bits.",
        rows,
    );
    let excess = |r: Float| (r.clone().exp_m1() - &r) / r.square();
    let reach = ln_2().to_f64() / 2048.0;
    source.polynomial("QUICK_EXP", "(e^r - 1 - r)/r²", &fit(excess, [-reach, reach], 3));
    let rows = (0..256).map(|j| {
        let head = with_bits(&power(j, 256), 26);
        [head, (power(j, 256) / head).ln().to_f64()]
    });
    source.float_table(
        "DOUBLE_POWERS",
        "2^(j/256) = head · e^shortfall, with a head of 26 bits.",
        rows,
    );
    // Half a step, and the largest low part that `pow` brings.
    let reach = ln_2().to_f64() / 512.0 + 1.0 / 16384.0;
    source.polynomial("DOUBLE_EXP", "(e^r - 1 - r)/r²", &fit(excess, [-reach, reach], 4));
    let cubic =
        |x: Float| (x.clone().exp_m1() - &x - x.clone().square() / 2u32) / x.clone().square() / x;
    source.polynomial(
        "DOUBLE_EXPM1",
        "(e^x - 1 - x - x²/2)/x³",
        &fit(cubic, [-1.0 / 32.0, 1.0 / 32.0], 7),
    );
    source
}
