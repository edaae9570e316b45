//! The cases of each kernel, and how its result relates to the true function.
//!
//! A kernel that several functions share has a *lemma*, and a *contract* that states the same
//! facts to its callers. Both take their figures from one place.

mod arcsine;
mod arctangent;
mod circular;
mod division;
mod erf;
mod expansion;
mod exponential;
mod gamma;
mod hyperbolic;
mod inherited;
mod less_one;
mod logarithm;
mod pow;
mod quick_exponential;
mod roots;
mod series;
mod tangent;

use self::exponential::{BINARY, DECIMAL, NATURAL};
use super::Proof;

/// What the files in this folder work with.
mod prelude {
    pub use anyhow::{Context, Result, ensure};
    pub use rug::Float;

    pub use crate::prove::Proof;
    pub use crate::prove::case::*;
    pub use crate::prove::facts::{self, SeriesRest, any_row, certified, largest, table};
    pub use crate::prove::reader::Value;
    pub use crate::prove::script::{
        Range, Real, SAMPLES, Samples, exactly, expand, expand_beside, float, to_the_last_bit,
        within,
    };

    pub fn pi() -> Float {
        exactly(-1.0).acos()
    }

    /// A function of the two at each sample.
    pub fn zip(a: Samples, b: Samples, function: impl Fn(Float, Float) -> Float) -> Samples {
        a.into_iter().zip(b).map(|(a, b)| function(a, b)).collect()
    }

    /// A float that the kernel makes of signs or bits, and that is the same throughout the case.
    pub fn uniform(value: Value) -> Result<Value> {
        let samples = value.samples()?;
        ensure!(samples.iter().all(|sample| *sample == samples[0]), "it varies within the case");
        Ok(samples[0].to_f64().into())
    }
}

/// What adds the cases of one proof.
type Describe = fn(&mut Proof);

/// Each lemma, by its kernel's name, and each function, by libm's. Second kernels have a suffix.
pub const ALL: &[(&str, Describe)] = &[
    ("divide", division::lemma),
    ("reconstruct", exponential::reconstruct),
    ("exp_double", exponential::exp_double),
    ("exp2_double", exponential::exp2_double),
    ("exp10_double", exponential::exp10_double),
    ("plus_one", exponential::plus_one),
    ("exp", |proof| quick_exponential::function(proof, NATURAL)),
    ("exp2", |proof| quick_exponential::function(proof, BINARY)),
    ("exp10", |proof| quick_exponential::function(proof, DECIMAL)),
    ("exp.precise", |proof| exponential::precise(proof, NATURAL)),
    ("exp2.precise", |proof| exponential::precise(proof, BINARY)),
    ("exp10.precise", |proof| exponential::precise(proof, DECIMAL)),
    ("expm1", |proof| less_one::quick(proof, NATURAL, series::SERIES_LIMIT)),
    ("exp2m1", |proof| less_one::quick(proof, BINARY, 0.045)),
    ("exp10m1", |proof| less_one::quick(proof, DECIMAL, 0.0135)),
    ("expm1.precise", |proof| less_one::precise(proof, NATURAL)),
    ("exp2m1.precise", |proof| less_one::precise(proof, BINARY)),
    ("exp10m1.precise", |proof| less_one::precise(proof, DECIMAL)),
    ("log", logarithm::quick),
    ("log2", |proof| logarithm::quick_in_base(proof, 2.0)),
    ("log10", |proof| logarithm::quick_in_base(proof, 10.0)),
    ("log.precise", logarithm::precise),
    ("log2.precise", |proof| logarithm::in_base(proof, 2.0)),
    ("log10.precise", |proof| logarithm::in_base(proof, 10.0)),
    ("log1p", logarithm::log1p),
    ("log2p1", |proof| logarithm::of_sum_in_base(proof, 2.0)),
    ("log10p1", |proof| logarithm::of_sum_in_base(proof, 10.0)),
    ("pow", |proof| pow::double(proof, false)),
    ("powi", |proof| pow::double(proof, true)),
    ("log2_for_pow", pow::logarithm),
    ("powf", |proof| pow::single(proof, false)),
    ("powif", |proof| pow::single(proof, true)),
    ("odd_series", series::odd_lemma),
    ("sinh", |proof| hyperbolic::mean(proof, -1.0, true)),
    ("cosh", |proof| hyperbolic::mean(proof, 1.0, true)),
    ("sinh.precise", |proof| hyperbolic::mean(proof, -1.0, false)),
    ("cosh.precise", |proof| hyperbolic::mean(proof, 1.0, false)),
    ("tanh", hyperbolic::tanh),
    ("asinh", hyperbolic::quick_asinh),
    ("acosh", hyperbolic::quick_acosh),
    ("asinh.precise", hyperbolic::asinh),
    ("acosh.precise", hyperbolic::acosh),
    ("atanh", hyperbolic::atanh),
    ("from_radians", circular::from_radians),
    ("from_radians_carefully", circular::from_radians_carefully),
    ("from_half_turns", circular::from_half_turns),
    ("sine", circular::sine),
    ("sin", |proof| circular::plain(proof, circular::RADIANS)),
    ("cos", |proof| circular::plain(proof, circular::RADIANS)),
    ("sin.precise", |proof| circular::plain(proof, circular::CAREFUL_RADIANS)),
    ("cos.precise", |proof| circular::plain(proof, circular::CAREFUL_RADIANS)),
    ("sincos.0", |proof| circular::plain(proof, circular::RADIANS)),
    ("sincos.1", |proof| circular::plain(proof, circular::RADIANS)),
    ("sinpi", |proof| circular::plain(proof, circular::HALF_TURNS)),
    ("cospi", |proof| circular::plain(proof, circular::HALF_TURNS)),
    ("tan_quickly", tangent::lemma),
    ("tan", |proof| tangent::quick(proof, false)),
    ("tanpi", |proof| tangent::quick(proof, true)),
    ("tan.precise", |proof| tangent::precise(proof, circular::CAREFUL_RADIANS)),
    ("tanpi.precise", |proof| tangent::precise(proof, circular::HALF_TURNS)),
    ("arccosine_less", arcsine::lemma),
    ("asin", |proof| arcsine::arcsine(proof, false)),
    ("asinpi", |proof| arcsine::arcsine(proof, true)),
    ("acos", arcsine::arccosine),
    ("acospi", arcsine::arccosine),
    ("atan", arctangent::atan),
    ("atanpi", arctangent::atanpi),
    ("atan.precise", arctangent::steep),
    ("atanpi.precise", arctangent::steep_in_half_turns),
    ("atan2", arctangent::atan2),
    ("atan2pi", arctangent::atan2pi),
    ("atan2f", |proof| arctangent::single(proof, false)),
    ("atan2pif", |proof| arctangent::single(proof, true)),
    ("rsqrt", roots::rsqrt),
    ("cbrt", roots::cbrt),
    ("cbrtf", roots::cbrtf),
    ("short_series", series::short_lemma),
    ("hypot", roots::hypot),
    ("hypotf", roots::hypotf),
    ("erf", erf::erf),
    ("erfc", erf::erfc),
    ("tabulated", gamma::tabulated),
    ("stirling", gamma::stirling),
    ("tgamma", gamma::tgamma),
    ("lgamma", gamma::lgamma),
];
