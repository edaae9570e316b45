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
    /// A float is converted to an integer type that cannot hold it.
    Conversion,
    /// A type has another size or sign, as `char`, `long` and `long double` do.
    DataModel,
    /// The result is the C or C++ library's choice, as that of `rand` or of sorting ties is.
    PlatformLibrary,
    /// Compilers evaluate arguments and operands in different orders.
    EvaluationOrder,
    /// Memory is read before it is written.
    Uninitialised,
    /// The result depends on where things are in memory.
    AddressOrder,
    /// Text is read or written by the rules of the user's locale.
    Locale,
    /// The result depends on the sign of a NaN, which is the processor's choice.
    NanSign,
    /// The runs were given different inputs.
    Inputs,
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
        Self::Conversion,
        Self::DataModel,
        Self::PlatformLibrary,
        Self::EvaluationOrder,
        Self::Uninitialised,
        Self::AddressOrder,
        Self::Locale,
        Self::NanSign,
        Self::Inputs,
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
            Self::Conversion => "conversion",
            Self::DataModel => "data-model",
            Self::PlatformLibrary => "platform-library",
            Self::EvaluationOrder => "evaluation-order",
            Self::Uninitialised => "uninitialised",
            Self::AddressOrder => "address-order",
            Self::Locale => "locale",
            Self::NanSign => "nan-sign",
            Self::Inputs => "inputs",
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
            Self::Conversion => "a float was converted to an integer type that cannot hold it",
            Self::DataModel => "a type has another size or sign, as char, long and long double do",
            Self::PlatformLibrary => {
                "each C or C++ library gives its own result, as for rand or the ties of a sort"
            }
            Self::EvaluationOrder => {
                "compilers evaluate arguments and operands in different orders"
            }
            Self::Uninitialised => "memory was read before it was written",
            Self::AddressOrder => "the result depends on where things are in memory",
            Self::Locale => "text was read or written by the rules of the user's locale",
            Self::NanSign => "the sign of a NaN was read, and 0/0 has another on x86 than on Arm",
            Self::Inputs => "the runs were given different inputs",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
