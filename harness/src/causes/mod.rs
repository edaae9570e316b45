//! Why floats differ between machines, and probes that find out which reasons hold here.
//!
//! The probes are compiled with the flags of the program that they are part of. The FPU's mode
//! belongs to a thread, so call them on the thread that does the arithmetic.
//!
//! ```
//! use samebits_harness::{Backend, causes};
//!
//! for cause in causes::probe() {
//!     println!("{cause}: {}; {}", cause.description(), cause.fix(""));
//! }
//! assert_eq!(causes::affecting(Backend::Soft), []);
//! ```

mod fixes;
mod probes;

use std::fmt;

use crate::{Backend, functions};

/// The probes' source, which `samebits flags` compiles with the flags that it judges.
#[doc(hidden)]
pub const PROBES_SOURCE: &str = include_str!("probes.rs");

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
            Self::ExcessPrecision => "results were kept in wider registers, or rounded twice",
            Self::FlushToZero => "subnormal numbers were replaced by zero (FTZ or DAZ)",
            Self::RoundingMode => "the FPU does not round to nearest",
            Self::PlatformLibm => "the math library's functions are not correctly rounded",
        }
    }

    /// What to do about it. Names the guilty ones among `rustflags`, which is spelt as `RUSTFLAGS` is.
    ///
    /// ```
    /// use samebits_harness::causes::Cause;
    ///
    /// let flags = "-Ctarget-feature=+fma -Cllvm-args=-fp-contract=fast";
    /// assert_eq!(Cause::FmaContraction.fix(flags), "remove -Cllvm-args=-fp-contract=fast");
    /// ```
    pub fn fix(self, rustflags: &str) -> String {
        fixes::fix(self, rustflags)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What is wrong with primitive `f32` and `f64` arithmetic in this build and on this thread. It
/// takes microseconds, and leaves math libraries to [`affecting`].
pub fn probe() -> Vec<Cause> {
    probes::run(&probes::COMPILED)
}

/// The causes that hold in this build and on this thread, and that can change `backend`'s results.
pub fn affecting(backend: Backend) -> Vec<Cause> {
    // Where the x87 is all there is, the hardware wrappers are the soft ones.
    let hardware_is_soft =
        cfg!(any(all(target_arch = "x86", not(target_feature = "sse2")), target_arch = "m68k"));
    if backend == Backend::Soft || (backend == Backend::Hardware && hardware_is_soft) {
        return Vec::new();
    }
    let mut causes = probe();
    if matches!(backend, Backend::Libm | Backend::Std) && functions::library_is_inexact(backend) {
        causes.push(Cause::PlatformLibm);
    }
    causes
}
