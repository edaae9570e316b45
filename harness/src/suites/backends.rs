//! The backends that this build has the built-in suites on.

#[cfg(feature = "_raw")]
use crate::backend::Backend;

/// Code under a false constant is checked, but is never generated, so a build for other suites does
/// not wait for ours.
pub const HAS_BUILT_INS: bool = cfg!(any(feature = "backend-hardware", feature = "_raw"));

/// The backends on raw floats.
#[cfg(feature = "_raw")]
pub const RAW: &[Backend] = &[
    #[cfg(feature = "backend-primitive")]
    Backend::Primitive,
    #[cfg(feature = "backend-libm")]
    Backend::Libm,
    #[cfg(feature = "backend-std")]
    Backend::Std,
];

/// A `Vec` of `(Backend, $value)`, in which the type `$real` is each backend's float of one width.
macro_rules! on_each_backend {
    (f32, $real:ident => $value:expr) => { on_each_backend!(@ F32, Raw32, $real => $value) };
    (f64, $real:ident => $value:expr) => { on_each_backend!(@ F64, Raw64, $real => $value) };
    (@ $wrapper:ident, $raw:ident, $real:ident => $value:expr) => {{
        let mut all = Vec::new();
        if cfg!(feature = "backend-hardware") {
            type $real = samebits::$wrapper;
            all.push((Backend::Hardware, $value));
        }
        if $crate::suites::backends::HAS_BUILT_INS {
            type $real = samebits::soft::$wrapper;
            all.push((Backend::Soft, $value));
        }
        #[cfg(feature = "_raw")]
        for &backend in $crate::suites::backends::RAW {
            type $real = $crate::suites::raw::$raw;
            all.push((backend, $value));
        }
        all
    }};
}

pub(crate) use on_each_backend;
