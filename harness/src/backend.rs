//! The ways to do a suite's arithmetic.

use std::fmt;

/// Whose arithmetic and whose functions a run uses.
///
/// Each backend but [`Soft`](Self::Soft) compiles the built-in suites once more, and so has a Cargo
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

/// Whether this build has the built-in suites. Code under a false constant is checked, but is never
/// generated, so a build for other suites does not wait for ours.
pub const HAS_BUILT_INS: bool = cfg!(any(
    feature = "backend-hardware",
    feature = "backend-primitive",
    feature = "backend-libm",
    feature = "backend-std",
));

/// A `Vec` of `(Backend, $value)`, in which the type `$real` is each backend's float of one width.
macro_rules! on_each_backend {
    (f32, $real:ident => $value:expr) => { on_each_backend!(@ F32, Raw32, $real => $value) };
    (f64, $real:ident => $value:expr) => { on_each_backend!(@ F64, Raw64, $real => $value) };
    (@ $wrapper:ident, $raw:ident, $real:ident => $value:expr) => {{
        use $crate::Backend;
        if !$crate::backend::HAS_BUILT_INS { Vec::new() } else { Vec::from([
            #[cfg(feature = "backend-hardware")]
            (Backend::Hardware, { type $real = samebits::$wrapper; $value }),
            (Backend::Soft, { type $real = samebits::soft::$wrapper; $value }),
            #[cfg(feature = "backend-primitive")]
            (Backend::Primitive, { type $real = $crate::raw::$raw<{ $crate::raw::SAMEBITS }>; $value }),
            #[cfg(feature = "backend-libm")]
            (Backend::Libm, { type $real = $crate::raw::$raw<{ $crate::raw::LIBM }>; $value }),
            #[cfg(feature = "backend-std")]
            (Backend::Std, { type $real = $crate::raw::$raw<{ $crate::raw::STD }>; $value }),
        ]) }
    }};
}

pub(crate) use on_each_backend;
