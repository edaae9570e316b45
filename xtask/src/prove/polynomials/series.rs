//! Taylor series, with bounded tails, of functions that Sollya lacks or expands too loosely.

use std::sync::LazyLock;

use rug::Float;
use rug::float::Constant;
use rug::ops::Pow;

/// The working precision. No calculation below loses as many as 200 bits of it.
const PRECISION: u32 = 400;

/// 2^-160. Coefficients are below 2^20, so their rounding to 190 bits takes under 2^-170 of it.
pub const COEFFICIENT_ERROR: f64 = f64::from_bits((1023 - 160) << 52);

/// f(x) = Σ `coefficients[k]`·x^k + d·x^n, for n coefficients and some |d| ≤ `tail`.
pub struct Series {
    /// Each is within [`COEFFICIENT_ERROR`] of the truth, and a zero is exact.
    pub coefficients: Vec<Float>,
    pub tail: f64,
}

impl Series {
    fn new(coefficients: impl IntoIterator<Item = Float>, tail: f64) -> Self {
        let coefficients: Vec<_> =
            coefficients.into_iter().map(|it| Float::with_val(190, it)).collect();
        assert!(coefficients.iter().all(|it| *it.as_abs() < 1 << 20), "a coefficient is too large");
        Self { coefficients, tail }
    }
}

fn number(value: f64) -> Float {
    Float::with_val(PRECISION, value)
}

fn pi() -> Float {
    Float::with_val(PRECISION, Constant::Pi)
}

/// √`square` · asin √x / √x, for x from 0 to ½ and a `square` of at most 2.
///
/// The coefficients fall from √`square`, so the tail is below √2/(1 - x).
pub fn arcsine_ratio(square: f64) -> Series {
    Series::new(ARCSINE_RATIO[..56].iter().map(|it| number(square).sqrt() * it), 3.0)
}

/// The coefficients of asin √x / √x.
static ARCSINE_RATIO: LazyLock<Vec<Float>> = LazyLock::new(|| {
    let mut coefficients = vec![number(1.0)];
    for k in 1..400u32 {
        let previous = coefficients[k as usize - 1].clone();
        coefficients.push(previous * (2 * k - 1).pow(2) / (2 * k * (2 * k + 1)));
    }
    coefficients
});

/// acos y / √(1 - y) at y = c + x, or that over π, for c from 0 to 1 and |x| ≤ ¼.
///
/// It is √2 · asin √z / √z at z = (1 - y)/2, whose coefficients fall from √2. About a z of at most
/// ½, the nth is below √2·2^(n + 1), so in x all are below 2√2. The sums stop under 2^-250.
pub fn smooth_arccosine(centre: f64, in_half_turns: bool) -> Series {
    let z = (1u32 - number(centre)) / 2u32;
    let mut terms = ARCSINE_RATIO.clone();
    // Each pass of Horner's scheme leaves one coefficient of the series about z.
    let coefficients = (0..14).map(|n| {
        for k in (n..terms.len() - 1).rev() {
            let product = terms[k + 1].clone() * &z;
            terms[k] += product;
        }
        let unit = if in_half_turns { pi().recip() } else { number(1.0) };
        terms[n].clone() * number(-0.5).pow(n as u32) * number(2.0).sqrt() * unit
    });
    Series::new(coefficients, 4.0)
}

/// ln(sin πy/πy)/x at x = y², which is -Σ ζ(2k)·x^(k - 1)/k, for x from 0 to ½.
///
/// The coefficients fall, and those of the tail are below 1/40.
pub fn log_sinc() -> Series {
    Series::new((1..=48).map(|k| -Float::with_val(PRECISION, Float::zeta_u(2 * k)) / k), 0.05)
}

/// f(c + x) for f(y) = e^y² · erfc y, with c from 0 to 27 and |x| ≤ ½.
///
/// The coefficients follow from f' = 2y·f - 2/√π, and each step magnifies errors at most 56 times.
/// f(y) = 2/√π · ∫ e^(-t² - 2yt) dt over t ≥ 0, so the kth is at most 1/Γ(k/2 + 1), as at c = 0.
pub fn scaled_erfc(centre: f64, reach: f64) -> Series {
    assert!((0.0..=27.0).contains(&centre) && reach <= 0.5, "the tail's bound does not hold");
    let level = number(centre).square().exp() * number(centre).erfc();
    let slope = (level.clone() * centre - pi().recip_sqrt()) * 2u32;
    let mut coefficients = vec![level, slope];
    for k in 2..32 {
        let sum = coefficients[k - 1].clone() * centre + &coefficients[k - 2];
        coefficients.push(sum * 2u32 / k as u32);
    }
    // 16! > 2^44, and the terms at least halve.
    Series::new(coefficients, libm::scalbn(2.0, -44))
}

/// ln Γ(c + x) = ln Γ(c) + ψ(c)·x + Σ ζ(k, c)·(-x)^k / k, for |x| ≤ c/4.
///
/// ζ(k, c) is below its first term plus an integral, which is at most (1 + c)/c^k. The tail is a
/// geometric series of those, so it is below 4/3 of the first; 2 leaves room for rounding.
pub fn log_gamma(centre: f64, reach: f64) -> Series {
    const TERMS: u32 = 22;
    assert!(centre > 0.0 && reach <= centre / 4.0, "the tail's bound does not hold");
    let first = [number(centre).ln_gamma(), number(centre).digamma()];
    let rest = (2..TERMS).map(|k| hurwitz_zeta(k, centre) / k * if k % 2 == 0 { 1 } else { -1 });
    let tail = (number(centre) + 1u32) * 2u32 / number(centre).pow(TERMS);
    Series::new(first.into_iter().chain(rest), tail.to_f64())
}

/// B₂ⱼ/(2j)! = ±2·ζ(2j)/(2π)^2j, from j = 1.
static BERNOULLI: LazyLock<Vec<Float>> = LazyLock::new(|| {
    let size = |j: u32| Float::with_val(PRECISION, Float::zeta_u(2 * j)) / (pi() * 2u32).pow(2 * j);
    (1..=24).map(|j| size(j) * if j % 2 == 1 { 2 } else { -2 }).collect()
});

/// ζ(k, c) = Σ (c + i)^-k over i ≥ 0, to within half of [`COEFFICIENT_ERROR`].
///
/// The terms from y = c + i ≥ 64 on are summed by Euler and Maclaurin's formula. The derivatives of
/// y^-k keep their signs, so its remainder is below the last term taken.
fn hurwitz_zeta(k: u32, centre: f64) -> Float {
    let (mut sum, mut y) = (number(0.0), number(centre));
    while y < 64 {
        sum += y.clone().pow(k).recip();
        y += 1u32;
    }
    let power = y.clone().pow(k).recip();
    sum += power.clone() * &y / (k - 1) + power.clone() / 2u32;
    let (mut derivative, mut term) = (power * k / &y, number(0.0));
    for (order, weight) in (k + 1..).step_by(2).zip(BERNOULLI.iter()) {
        term = derivative.clone() * weight;
        sum += &term;
        derivative = derivative * (order * (order + 1)) / &y / &y;
    }
    assert!(term.abs() < COEFFICIENT_ERROR / 2.0, "the sum needs more terms");
    sum
}
