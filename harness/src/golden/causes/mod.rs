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

use samebits::__private::HARDWARE_IS_IEEE;

use crate::backend::Backend;
pub use crate::state::cause::Cause;

/// What is wrong with primitive `f32` and `f64` arithmetic in this build and on this thread. It
/// takes microseconds, and leaves math libraries to [`affecting`].
pub fn probe() -> Vec<Cause> {
    probes::run(&probes::COMPILED)
}

/// The causes that hold in this build and on this thread, and that can change `backend`'s results.
pub fn affecting(backend: Backend) -> Vec<Cause> {
    // Where the x87 is all there is, the hardware wrappers are the soft ones.
    if backend == Backend::Soft || (backend == Backend::Hardware && !HARDWARE_IS_IEEE) {
        return Vec::new();
    }
    let causes = probe().into_iter();
    #[cfg(feature = "_raw")]
    let causes = causes.chain(super::library::is_inexact(backend).then_some(Cause::PlatformLibm));
    causes.collect()
}
