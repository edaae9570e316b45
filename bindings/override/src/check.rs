//! Whether the linker and the loader took our symbols.

use core::hint::black_box;

use samebits::soft;

use crate::exports;

/// The NaN has a sign and a payload. A libm hands those on, and we return the canonical NaN, so
/// it tells us even from a libm that rounds correctly. The numbers are for RISC-V, whose
/// arithmetic drops payloads too.
macro_rules! inputs {
    ($float:ident) => {
        [$float::from_bits(!0), 0.2, 0.7, 0.9, 1.3, 2.9, 5.497787, 27.1]
    };
}

// `black_box` makes each call go to the address that the symbol was bound to. A direct call
// could be inlined, and would then always be ours.
macro_rules! is_ours {
    ($_shape:ident, sqrt, $_float:ident) => {
        true
    };
    ($_shape:ident, sqrtf, $_float:ident) => {
        true
    };
    (unary, $symbol:ident, $float:ident) => {{
        let bound = black_box(exports::$symbol as extern "C" fn($float) -> $float);
        inputs!($float).into_iter().all(|x| bound(x).to_bits() == soft::$symbol(x).to_bits())
    }};
    (binary, $symbol:ident, $float:ident) => {{
        let bound = black_box(exports::$symbol as extern "C" fn($float, $float) -> $float);
        let agrees = |x| bound(x, 1.7).to_bits() == soft::$symbol(x, 1.7).to_bits();
        inputs!($float).into_iter().all(agrees)
    }};
}

macro_rules! all_are_ours {
    ($($shape:ident: [$(($double:ident, $single:ident, $_method:ident, $_doc:literal),)*])*) => {
        true $($(&& is_ours!($shape, $double, f64) && is_ours!($shape, $single, f32))*)*
    };
}

/// Whether the C math symbols, as this executable or shared library sees them, are ours.
///
/// It calls each function on a few inputs, so ask once, at start-up. It is false in a Linux
/// plug-in whose host had loaded libm first, unless the plug-in was linked with
/// `-Wl,-Bsymbolic-functions`. It is always false on 32-bit MSVC, which widens `sinf` to `sin`
/// and so rounds twice.
///
/// ```
/// assert!(samebits_override::is_active(), "this build would fall out of step with its peers");
/// ```
#[must_use]
pub fn is_active() -> bool {
    let widens = cfg!(all(target_arch = "x86", target_env = "msvc"));
    !widens && samebits::__rounded_functions!(all_are_ours)
}
