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
mod logarithm;
mod pow;
mod roots;
mod series;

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

/// Each lemma, by its kernel's name, and each function, by libm's.
pub const ALL: &[(&str, Describe)] = &[
    ("divide", division::lemma),
    ("reconstruct", exponential::reconstruct),
    ("exp_double", exponential::exp_double),
    ("exp", exponential::exp),
    ("exp2", exponential::exp2),
    ("exp10", exponential::exp10),
    ("expm1", exponential::expm1),
    ("exp2m1", exponential::exp2m1),
    ("exp10m1", exponential::exp10m1),
    ("log", logarithm::log),
    ("log2", |proof| logarithm::in_base(proof, 2.0)),
    ("log10", |proof| logarithm::in_base(proof, 10.0)),
    ("log1p", logarithm::log1p),
    ("log2p1", |proof| logarithm::of_sum_in_base(proof, 2.0)),
    ("log10p1", |proof| logarithm::of_sum_in_base(proof, 10.0)),
    ("pow", |proof| pow::double(proof, false)),
    ("powi", |proof| pow::double(proof, true)),
    ("log2_for_pow", pow::logarithm),
    ("powf", |proof| pow::single(proof, false)),
    ("powif", |proof| pow::single(proof, true)),
    ("sinh", hyperbolic::sinh),
    ("cosh", hyperbolic::cosh),
    ("tanh", hyperbolic::tanh),
    ("asinh", hyperbolic::asinh),
    ("acosh", hyperbolic::acosh),
    ("atanh", hyperbolic::atanh),
    ("from_radians", circular::from_radians),
    ("from_half_turns", circular::from_half_turns),
    ("sine", circular::sine),
    ("sin", |proof| circular::plain(proof, circular::RADIANS)),
    ("cos", |proof| circular::plain(proof, circular::RADIANS)),
    ("sincos.0", |proof| circular::plain(proof, circular::RADIANS)),
    ("sincos.1", |proof| circular::plain(proof, circular::RADIANS)),
    ("sinpi", |proof| circular::plain(proof, circular::HALF_TURNS)),
    ("cospi", |proof| circular::plain(proof, circular::HALF_TURNS)),
    ("tan", |proof| circular::tan(proof, circular::RADIANS)),
    ("tanpi", |proof| circular::tan(proof, circular::HALF_TURNS)),
    ("arcsine_double", arcsine::lemma),
    ("asin", |proof| arcsine::function(proof, arcsine::RADIANS)),
    ("acos", |proof| arcsine::function(proof, arcsine::RADIANS)),
    ("asinpi", |proof| arcsine::function(proof, arcsine::HALF_TURNS)),
    ("acospi", |proof| arcsine::function(proof, arcsine::HALF_TURNS)),
    ("atan2", arctangent::atan2),
    ("atan", |proof| arctangent::derived(proof, 1, false)),
    ("atanpi", |proof| arctangent::derived(proof, 1, true)),
    ("atan2pi", |proof| arctangent::derived(proof, 2, true)),
    ("atan2f", |proof| arctangent::single(proof, false)),
    ("atan2pif", |proof| arctangent::single(proof, true)),
    ("rsqrt", roots::rsqrt),
    ("cbrt", roots::cbrt),
    ("cbrtf", roots::cbrtf),
    ("short_series", series::lemma),
    ("hypot", roots::hypot),
    ("hypotf", roots::hypotf),
    ("erf", erf::erf),
    ("erfc", erf::erfc),
    ("tabulated", gamma::tabulated),
    ("stirling", gamma::stirling),
    ("tgamma", gamma::tgamma),
    ("lgamma", gamma::lgamma),
];
