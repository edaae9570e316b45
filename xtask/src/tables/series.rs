//! The exact path's integer constants.

use rug::integer::Order;
use rug::ops::Pow;
use rug::{Float, Integer};

use super::precise::{ln_2, number, pi};
use super::source::{Source, lines};

pub fn generate() -> Source {
    let mut source = Source::new("The exact path's constants, truncated to 256 bits.");
    source.import("crate::exact::{Constant, Series}");

    for (name, doc, value) in [
        ("PI", "π.", pi()),
        ("SQRT_2", "√2.", number(2.0).sqrt()),
        ("LN_2", "ln 2.", ln_2()),
        ("LOG2_E", "1 / ln 2.", ln_2().recip()),
        ("LN_10", "ln 10.", number(10.0).ln()),
        ("LOG10_E", "1 / ln 10.", number(10.0).ln().recip()),
        ("THIRD", "1/3.", number(3.0).recip()),
        ("INVERSE_PI", "1/π.", pi().recip()),
        ("TWO_OVER_ROOT_PI", "2/√π.", pi().recip_sqrt() * 2u32),
        ("HALF_LN_TAU", "ln √(2π).", (pi() * 2u32).sqrt().ln()),
        ("GAMMA_SLOPE", "The coefficient of h in ln Γ(2 + h).", number(2.0).digamma()),
        ("GAMMA_BEND", "The coefficient of h² in ln Γ(2 + h).", log_gamma_coefficient(2)),
    ] {
        source.item(doc, &format!("const {name}: Constant = {}", constant(&value)));
    }

    let inverse_factorial = |n: u32| number(1.0) / Integer::from(Integer::factorial(n));
    let inverse_odd = |k: u32| number(1.0) / (2 * k + 1);
    series(&mut source, "EXPM1", "(e^x - 1)/x", 0.35, |k| inverse_factorial(k + 1));
    series(&mut source, "SINE", "sin r / r at x = -r²", 0.62, |k| inverse_factorial(2 * k + 1));
    series(&mut source, "COSINE", "cos r at x = -r²", 0.62, |k| inverse_factorial(2 * k));
    series(&mut source, "ATANH", "atanh r / r at x = r²", 0.03, inverse_odd);
    series(&mut source, "ATAN", "atan r / r at x = -r²", 0.001, inverse_odd);
    let doc = "The terms of ln Γ(2 + h) from h² on, over the first, at x = -h";
    series(&mut source, "GAMMA_TERMS", doc, 0.5, |k| {
        log_gamma_coefficient(k + 2) / log_gamma_coefficient(2)
    });
    let doc = "Stirling's series for ln Γ(y) over its first term, at x = -(32/y)²";
    series(&mut source, "STIRLING", doc, 0.25, |k| {
        // |B(2k + 2)| / ((2k + 2)·(2k + 1)), with Euler's formula for Bernoulli's numbers.
        let term = zeta(2 * k + 2) * 2u32 / inverse_factorial(2 * k) / (pi() * 2u32).pow(2 * k + 2);
        (term * 12u32) >> (10 * k)
    });

    let angles = (1..=16).map(|k| constant(&number(f64::from(k) / 16.0).atan()));
    source.table("ATAN_OF_SIXTEENTHS", "atan(k/16), from k = 1.", "Constant", angles.collect());

    let doc = "2/π in fixed point, after one limb for the integer part.";
    source.table("TWO_OVER_PI_BITS", doc, "u64", limbs(2u32 / pi(), 22 * 64, 23));

    let seeds = (0..256).map(|i| {
        ((number(f64::from(i.max(64)) + 0.5) / 64u32).recip_sqrt() << 15u32).to_f64() as u16
    });
    let doc = "2^15 / √x in the middle of each 64th, by ⌊64x⌋. Those below x = 1 are padding.";
    source.table("RECIPROCAL_ROOT_SEEDS", doc, "u16", seeds.map(|seed| seed.to_string()).collect());
    source
}

fn zeta(k: u32) -> Float {
    number(0.0) + Float::with_val(600, Float::zeta_u(k))
}

/// The magnitude of the coefficient of h^k in ln Γ(2 + h), for k ≥ 2.
fn log_gamma_coefficient(k: u32) -> Float {
    (zeta(k) - 1u32) / k
}

/// ⌊x · 2^shift⌋ as `count` limbs, most significant first.
fn limbs(x: Float, shift: i32, count: usize) -> Vec<String> {
    let mut digits = vec![0u64; count];
    (x << shift).floor().to_integer().expect("finite").write_digits(&mut digits, Order::Msf);
    digits.iter().map(|digit| format!("{digit:#018x}")).collect()
}

fn constant(x: &Float) -> String {
    let exponent = x.get_exp().expect("not zero") - 1;
    format!("Constant::positive({exponent}, [{}])", limbs(x.clone(), 255 - exponent, 4).join(", "))
}

/// Takes terms until the next is below 2^4 units. Each is under half the last, so the remainder
/// is below 2^5.
fn series(
    source: &mut Source,
    name: &str,
    function: &str,
    limit: f64,
    coefficient: impl Fn(u32) -> Float,
) {
    let terms = [1, 2, 4].map(|limb_count: i32| {
        let negligible = number(1.0) << (5 - 64 * limb_count);
        (0..).find(|&k| coefficient(k) * number(limit).pow(k) < negligible).expect("converges")
    });
    let rows =
        lines((0..terms[2]).map(|k| format!("[{}]", limbs(coefficient(k), 255, 4).join(", "))));
    let doc = format!("{function}, for |x| up to {limit}.");
    source.item(
        &doc,
        &format!("static {name}: Series = Series {{ terms: {terms:?}, coefficients: &{rows} }}"),
    );
}
