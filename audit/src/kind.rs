//! The kinds of finding, with what each means and what to do about it.

use super::roles;

/// What was found. Each has a usual cause; a few have more than one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    MathCall,
    VectorMathCall,
    FastMathStartup,
    FpuControl,
    X87Transcendental,
    Estimate,
    RelaxedSimd,
    Fma,
    X87Arithmetic,
    LongDouble,
    RuntimeDependent,
    Random,
    RandomDistribution,
    UnstableSort,
    LocaleParsing,
    HorizontalSum,
    MinMax,
}

impl Kind {
    pub const ALL: [Self; 17] = [
        Self::MathCall,
        Self::VectorMathCall,
        Self::FastMathStartup,
        Self::FpuControl,
        Self::X87Transcendental,
        Self::Estimate,
        Self::RelaxedSimd,
        Self::Fma,
        Self::X87Arithmetic,
        Self::LongDouble,
        Self::RuntimeDependent,
        Self::Random,
        Self::RandomDistribution,
        Self::UnstableSort,
        Self::LocaleParsing,
        Self::HorizontalSum,
        Self::MinMax,
    ];

    /// Whether it is listed as advice, which fails no audit unless that is asked for.
    pub fn is_advice(self) -> bool {
        self >= Self::Random
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::MathCall => "math-call",
            Self::VectorMathCall => "vector-math-call",
            Self::FastMathStartup => "fast-math-startup",
            Self::FpuControl => "fpu-control",
            Self::X87Transcendental => "x87-transcendental",
            Self::Estimate => "estimate",
            Self::RelaxedSimd => "relaxed-simd",
            Self::Fma => "fma",
            Self::X87Arithmetic => "x87-arithmetic",
            Self::LongDouble => "long-double",
            Self::RuntimeDependent => "runtime-dependent",
            Self::Random => "random",
            Self::RandomDistribution => "random-distribution",
            Self::UnstableSort => "unstable-sort",
            Self::LocaleParsing => "locale-parsing",
            Self::HorizontalSum => "horizontal-sum",
            Self::MinMax => "min-max",
        }
    }

    pub const fn description(self) -> &'static str {
        match self {
            Self::MathCall => "math libraries round these functions differently",
            Self::VectorMathCall => {
                "vector math libraries differ from each other, and from scalar code"
            }
            Self::FastMathStartup => "loading this binary switches flush-to-zero on",
            Self::FpuControl => "a change of the FPU's mode affects all later code on the thread",
            Self::X87Transcendental => "these can give other bits on AMD than on Intel",
            Self::Estimate => "reciprocal estimates differ between Intel, AMD and Arm",
            Self::RelaxedSimd => "relaxed SIMD gives whatever the host's processor gives",
            Self::Fma => "a*b+c is rounded once here, and twice in a build without FMA",
            Self::X87Arithmetic => "the x87 keeps results in 80 bits, or rounds them twice",
            Self::LongDouble => "long double has 113 bits here, 64 on x86, and 53 with MSVC",
            Self::RuntimeDependent => {
                ".NET computes these in a way that depends on the processor or on its own version"
            }
            Self::Random => "each C library has its own generator",
            Self::RandomDistribution => {
                "the engines are standard, but each C++ library draws from them in its own way"
            }
            Self::UnstableSort => "the order of ties depends on the library and its version",
            Self::LocaleParsing => "where the locale has a decimal comma, 2.75 is read as 2",
            Self::HorizontalSum => "another processor's code may add the lanes in another order",
            Self::MinMax => {
                "for +0 and -0, or a NaN, the result depends on the processor and the library"
            }
        }
    }

    /// What to do about one use of `symbol`.
    pub(crate) fn fix_for(self, symbol: &str, explicit: bool) -> &'static str {
        match self {
            Self::MathCall if roles::override_replaces(symbol) => {
                "call samebits's functions, or link samebits-override"
            }
            Self::MathCall => {
                "call samebits's function if it has one, or else compile one from the same source \
                 in every build"
            }
            _ => self.fix(explicit),
        }
    }

    /// What to do about a finding of this kind in a .NET assembly.
    pub const fn managed_fix(self) -> &'static str {
        match self {
            Self::MathCall => {
                "call Samebits.Math or Samebits.MathF, and build rotations and the like from those"
            }
            Self::VectorMathCall => "call Samebits.Batch on a span, or Samebits.MathF on each lane",
            Self::FpuControl => "remove the call, or simulate inside a Samebits.FpuGuard",
            Self::Estimate => "write 1 / x, or 1 / MathF.Sqrt(x)",
            Self::Fma => {
                "call Vector128.FusedMultiplyAdd or MathF.FusedMultiplyAdd, which fuse on every \
                 processor, or write a * b + c; allow it if the other paths fuse too"
            }
            Self::MinMax => "call Min, Max or Clamp of Math, Vector or Vector128",
            _ => self.fix(false),
        }
    }

    /// What to do about any finding of this kind. `explicit` says whether the source asked for an
    /// FMA, which no flag removes.
    pub const fn fix(self, explicit: bool) -> &'static str {
        match self {
            Self::Fma if explicit => {
                "where the source asks for it, no flag removes it: allow it if every platform runs \
                 that line, and otherwise write a*b+c, or switch off the SIMD path that fuses"
            }
            Self::MathCall => {
                "call samebits's functions, or link samebits-override for those that it has; \
                 compile one that samebits lacks from the same source in every build"
            }
            Self::VectorMathCall => {
                "call samebits's batch functions; if the compiler chose these, remove \
                 -ffast-math, -fveclib or /fp:fast"
            }
            Self::FastMathStartup => "remove -ffast-math and -Ofast from the link command",
            Self::FpuControl => {
                "remove the write, or restore the mode before simulating, with \
                 samebits::fpenv::restore or samebits_fpenv_restore"
            }
            Self::X87Transcendental => {
                "call samebits's functions; if a static math library has these, link \
                 samebits-override"
            }
            Self::Estimate => {
                "divide, and take square roots, in full; if the compiler chose these, remove \
                 -ffast-math, -mrecip or /fp:fast"
            }
            Self::RelaxedSimd => "build without -mrelaxed-simd or the target feature relaxed-simd",
            Self::Fma => {
                "build with -ffp-contract=off, and with GCC also -fno-tree-vectorize, or with \
                 /fp:precise; allow it if every platform fuses here"
            }
            Self::X87Arithmetic => "build with -msse2 -mfpmath=sse, and avoid long double",
            Self::LongDouble => "use double",
            Self::RuntimeDependent => {
                "write the formula out on the components, with + - * / and MathF.Sqrt; clamp a \
                 number before you cast it to an integer"
            }
            Self::Random => "use a generator of your own, and keep its state with the simulation's",
            Self::RandomDistribution => {
                "turn the engine's output into a range, or shuffle, with code of your own"
            }
            Self::UnstableSort => "use a stable sort, or break every tie, as by an id",
            Self::LocaleParsing => {
                "read floats with std::from_chars or strtod_l, or imbue the stream with \
                 std::locale::classic()"
            }
            Self::HorizontalSum => "add the lanes in one written order on every platform",
            Self::MinMax => {
                "write a < b ? a : b, or in SIMD a comparison and a select, on every platform"
            }
        }
    }
}

impl serde::Serialize for Kind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
