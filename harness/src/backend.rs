//! The ways to do a suite's arithmetic.

use std::cell::Cell;
use std::fmt;

/// Whose arithmetic and whose functions a run uses.
///
/// Compiling the built-in suites takes time, so each backend but [`Soft`](Self::Soft) has a Cargo
/// feature, such as `backend-hardware`. All are on by default, and soft comes with any of them. With
/// none, the built-in suites are not compiled. Your own suites need no feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// [`samebits::F32`] and [`samebits::F64`].
    Hardware,
    /// [`samebits::soft`]: integers only. The reference that vectors are made with.
    Soft,
    /// Raw `f32` and `f64` arithmetic, never replaced by soft, with samebits's functions.
    Primitive,
    /// Raw arithmetic with the libm crate's functions.
    Libm,
    /// Raw arithmetic with std's functions, which are mostly the platform's.
    Std,
}

impl Backend {
    /// Every backend.
    pub const ALL: &[Self] = &[Self::Hardware, Self::Soft, Self::Primitive, Self::Libm, Self::Std];

    /// The name in reports and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hardware => "hardware",
            Self::Soft => "soft",
            Self::Primitive => "primitive",
            Self::Libm => "libm",
            Self::Std => "std",
        }
    }

    /// The backend with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|backend| backend.name() == name)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

thread_local! {
    static CHOSEN: Cell<Backend> = const { Cell::new(Backend::Primitive) };
}

/// While it lives, the built-in suites' raw floats call one backend's functions on this thread.
///
/// It holds the earlier choice, and puts that back: a thread of rayon's may take up another suite
/// while it waits.
#[must_use]
pub struct Choice(Backend);

impl Choice {
    pub fn of(backend: Backend) -> Self {
        Self(CHOSEN.replace(backend))
    }

    #[cfg(any(feature = "_raw", feature = "rayon"))]
    #[inline]
    pub fn current() -> Backend {
        CHOSEN.get()
    }
}

impl Drop for Choice {
    fn drop(&mut self) {
        CHOSEN.set(self.0);
    }
}
