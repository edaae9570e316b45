//! The causes, by name.

use std::fmt;

/// A reason why the same source gives other bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The compiler fuses a multiplication and an addition.
    FmaContraction,
    /// The compiler regroups sums or products.
    Reassociation,
    /// The compiler divides by multiplying with a reciprocal.
    Reciprocal,
    /// The compiler assumes that there is no NaN and no infinity.
    FiniteMath,
    /// The compiler ignores the sign of zero.
    SignedZero,
    /// Results are held in wider registers, as on the x87.
    ExcessPrecision,
    /// The FPU turns subnormal results (FTZ) or operands (DAZ) into zero.
    FlushToZero,
    /// The FPU does not round to nearest.
    RoundingMode,
    /// A math library's functions are not correctly rounded.
    PlatformLibm,
}

impl Cause {
    /// Every cause.
    pub const ALL: &[Self] = &[
        Self::FmaContraction,
        Self::Reassociation,
        Self::Reciprocal,
        Self::FiniteMath,
        Self::SignedZero,
        Self::ExcessPrecision,
        Self::FlushToZero,
        Self::RoundingMode,
        Self::PlatformLibm,
    ];

    /// The name in reports.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FmaContraction => "fma-contraction",
            Self::Reassociation => "reassociation",
            Self::Reciprocal => "reciprocal",
            Self::FiniteMath => "finite-math",
            Self::SignedZero => "signed-zero",
            Self::ExcessPrecision => "excess-precision",
            Self::FlushToZero => "flush-to-zero",
            Self::RoundingMode => "rounding-mode",
            Self::PlatformLibm => "platform-libm",
        }
    }

    /// The cause with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|cause| cause.name() == name)
    }

    /// What happened, in a few words.
    pub const fn description(self) -> &'static str {
        match self {
            Self::FmaContraction => "a*b+c was rounded once, not twice",
            Self::Reassociation => "a sum was added up in another order",
            Self::Reciprocal => "a/b was computed as a*(1/b)",
            Self::FiniteMath => "the code assumes that NaN and infinity never occur",
            Self::SignedZero => "the code treats -0.0 and +0.0 as one",
            Self::ExcessPrecision => "results were kept in the x87's precision, or rounded twice",
            Self::FlushToZero => "subnormal numbers were replaced by zero (FTZ or DAZ)",
            Self::RoundingMode => "the FPU does not round to nearest",
            Self::PlatformLibm => "the math library's functions are not correctly rounded",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
