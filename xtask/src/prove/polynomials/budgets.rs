//! How much of each `f32` kernel's error bound its polynomials take.
//!
//! A kernel's roundings and its argument reduction are not counted here.

use anyhow::{Context, Result, ensure};

use self::Gain::{AtMost, ByRow};
use super::Certificate;
use super::catalog::single_log_gamma_points;
use crate::checks::catalog::{ALL, Claim, Function};
use crate::checks::width::Width;

/// How many times larger a polynomial's relative error can be in the kernel's result.
enum Gain {
    AtMost(f64),
    ByRow(fn(usize) -> f64),
}

/// Functions that share a kernel, and its polynomials. Some have a second kernel for vectors.
struct Kernel {
    functions: &'static [&'static str],
    polynomials: &'static [(&'static str, Gain)],
}

const KERNELS: &[Kernel] = &[
    Kernel {
        functions: &["expf", "exp2f", "exp10f", "coshf"],
        polynomials: &[("SINGLE_EXP", AtMost(1.0))],
    },
    Kernel {
        functions: &["expf", "exp2f", "exp10f"],
        polynomials: &[("SINGLE_EXP2", AtMost(1.0))],
    },
    // The term is largest against the result half a step from 0, at 2^(1/128) times.
    Kernel {
        functions: &["expm1f", "exp2m1f", "exp10m1f", "sinhf", "tanhf"],
        polynomials: &[("SINGLE_EXPM1", AtMost(1.01))],
    },
    Kernel {
        functions: &[
            "logf", "log2f", "log10f", "log1pf", "log2p1f", "log10p1f", "asinhf", "acoshf",
            "atanhf",
        ],
        polynomials: &[("SINGLE_LOG2", AtMost(1.01))],
    },
    // The logarithm's relative error is multiplied by |y·ln x| < 150.1·ln 2.
    Kernel {
        functions: &["powf", "powif"],
        polynomials: &[("SINGLE_LOG2_FOR_POW", AtMost(1.01 * 104.1)), ("SINGLE_EXP", AtMost(1.0))],
    },
    // One step less 0.525 leaves 0.475, of which the terms are 1/0.475 and 0.525/0.475.
    Kernel {
        functions: &["sinf", "cosf", "sincosf.0", "sincosf.1", "sinpif", "cospif"],
        polynomials: &[("SINGLE_COSINE", AtMost(2.11)), ("SINGLE_SINE", AtMost(1.11))],
    },
    // The gain is sin 2r / sin 2(a + r), which is again 0.525/0.475.
    Kernel { functions: &["tanf", "tanpif"], polynomials: &[("SINGLE_TANGENT", AtMost(1.11))] },
    // At ½, the term is π/3 and the result π/6.
    Kernel { functions: &["asinf", "asinpif"], polynomials: &[("SINGLE_ASIN", AtMost(2.0))] },
    Kernel { functions: &["acosf", "acospif"], polynomials: &[("SINGLE_ACOS", AtMost(1.0))] },
    Kernel {
        functions: &["acosf", "acospif"],
        polynomials: &[("SINGLE_ACOS_CUBICS", AtMost(1.0))],
    },
    Kernel {
        functions: &["atanf", "atanpif", "atan2f", "atan2pif"],
        polynomials: &[("SINGLE_ATAN", AtMost(1.0))],
    },
    Kernel { functions: &["erff"], polynomials: &[("SINGLE_ERF", AtMost(1.0))] },
    // The result is the product, or 2 less the product, which is larger.
    Kernel {
        functions: &["erfcf"],
        polynomials: &[("SINGLE_SCALED_ERFC", AtMost(1.0)), ("SINGLE_EXP", AtMost(1.0))],
    },
    Kernel {
        functions: &["tgammaf"],
        polynomials: &[
            ("SINGLE_LOG_GAMMA", ByRow(gain_in_tgamma)),
            ("SINGLE_EXP", AtMost(1.0)),
            ("SINGLE_SINE_OVER_PI", AtMost(1.0)),
        ],
    },
    // ln(sin πx/πx) is at most 0.452 in size, and for x < 0 the result is at least
    // 2^-7·ln 2 > 1/185. The logarithm's polynomial gives a term below 2^-8, so it gains 185·2^-8
    // there, and under 1.4 in Stirling's formula or below ½.
    Kernel {
        functions: &["lgammaf"],
        polynomials: &[
            ("SINGLE_LOG_GAMMA", ByRow(gain_in_lgamma)),
            ("SINGLE_LOG_SINC", AtMost(185.0 * 0.452)),
            ("SINGLE_LOG2_FOR_POW", AtMost(2.2)),
        ],
    },
];

/// The kernels with no polynomial, and `cbrtf`, whose guess is a hypothesis of its Gappa proof.
const WITHOUT_BUDGET: [&str; 4] = ["sqrtf", "rsqrtf", "hypotf", "cbrtf"];

/// The exponential turns ln Γ's absolute error into a relative one, so the gain is |ln Γ|.
///
/// The kernel stops at |x| = 42, and so passes at most 43. ln Γ is convex, so it is largest at an
/// end of the row; where it is negative, it is above -0.125.
fn gain_in_tgamma(row: usize) -> f64 {
    let ends = ends_of(row);
    if ends[0] > 43.0 {
        return 0.0;
    }
    ends.map(|x| libm::lgamma(x.min(43.0))).into_iter().fold(0.125, f64::max)
}

/// For x from -2 to ½ the result exceeds the term, ln Γ(1 ± x), and from ½ on it is the term.
/// Below -2, where 1 - x > 3, the kernel lets the result fall to 2^-7 of the term.
fn gain_in_lgamma(row: usize) -> f64 {
    if ends_of(row)[1] < 3.0 { 1.0 } else { 128.0 }
}

/// The arguments of ln Γ that a row of its `f32` table serves.
fn ends_of(row: usize) -> [f64; 2] {
    let (centre, reach) = single_log_gamma_points().nth(row).expect("the points do not end");
    reach.map(|h| centre + h)
}

/// Covers the products of errors, and the roundings in adding them up.
const SECOND_ORDER: f64 = 1.0 + 1.0 / 1_048_576.0;

/// What a function's polynomials add to its relative error, and the bound that it claims.
pub struct Outcome {
    pub error: f64,
    pub good_bits: u32,
}

impl Outcome {
    pub fn passes(&self) -> bool {
        self.error < libm::scalbn(1.0, -(self.good_bits as i32))
    }
}

/// The functions that must have a budget.
pub fn functions() -> impl Iterator<Item = &'static Function> {
    ALL.iter().filter(|it| it.width == Width::Single && !WITHOUT_BUDGET.contains(&it.name))
}

/// Adds up the errors of a function's polynomials, each at its worst row.
pub fn check<'a>(
    function: &Function,
    certificates: &impl Fn(&str) -> Result<&'a [Certificate]>,
) -> Result<Outcome> {
    let mut errors = Vec::new();
    for kernel in kernels(function) {
        let mut error = 0.0;
        for (name, gain) in kernel.polynomials {
            let magnified = certificates(name)?.iter().enumerate().map(|(i, row)| match gain {
                AtMost(gain) => row.error * gain,
                ByRow(gain) => row.error * gain(i),
            });
            error += magnified.fold(0.0, f64::max);
        }
        errors.push(error);
    }
    let error = errors
        .into_iter()
        .reduce(f64::max)
        .with_context(|| format!("it has no kernel in {}", file!()))?;
    Ok(Outcome { error: error * SECOND_ORDER, good_bits: good_bits(function)? })
}

/// Of the functions that use a polynomial, the first that claims the most bits, and those bits.
/// There is none for a polynomial that is left to Gappa.
pub fn strictest(polynomial: &str) -> Result<Option<(&'static str, u32)>> {
    let uses = |kernel: &Kernel| kernel.polynomials.iter().any(|(name, _)| *name == polynomial);
    let mut strictest = None;
    for function in functions().filter(|function| kernels(function).any(uses)) {
        let bits = good_bits(function)?;
        if strictest.is_none_or(|(_, most)| bits > most) {
            strictest = Some((function.name, bits));
        }
    }
    ensure!(
        strictest.is_some() || !polynomial.starts_with("SINGLE_"),
        "no kernel in {} uses it",
        file!()
    );
    Ok(strictest)
}

fn kernels(function: &Function) -> impl Iterator<Item = &'static Kernel> {
    KERNELS.iter().filter(|kernel| kernel.functions.contains(&function.name))
}

/// What the compiled kernel claims. That is the same throughout its domain.
fn good_bits(function: &Function) -> Result<u32> {
    let claims = [0.75, 1.5].map(|x| (function.claim)(function.encode([x, 3.0])));
    match claims.into_iter().find(Claim::is_valid) {
        Some(Claim::Single(estimate)) => Ok(estimate.good_bits),
        _ => anyhow::bail!("{} has no `f32` estimate", function.name),
    }
}
