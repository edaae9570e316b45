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

/// The address at which to call a symbol, given its name with a final zero, and our own address.
type Find<'a> = &'a dyn Fn(&str, *const ()) -> *const ();

// `black_box` makes each call go to the address that the symbol was bound to. A direct call
// could be inlined, and would then always be ours.
macro_rules! bound {
    ($find:ident, $symbol:ident, $type:ty) => {{
        let address = $find(concat!(stringify!($symbol), "\0"), exports::$symbol as *const ());
        // SAFETY: the promise of whoever gave `find`.
        unsafe { core::mem::transmute::<*const (), $type>(black_box(address)) }
    }};
}

macro_rules! is_ours {
    ($_find:ident, $_shape:ident, sqrt, $_float:ident) => {
        true
    };
    ($_find:ident, $_shape:ident, sqrtf, $_float:ident) => {
        true
    };
    ($find:ident, unary, $symbol:ident, $float:ident) => {{
        let bound = bound!($find, $symbol, extern "C-unwind" fn($float) -> $float);
        inputs!($float).into_iter().all(|x| bound(x).to_bits() == soft::$symbol(x).to_bits())
    }};
    ($find:ident, binary, $symbol:ident, $float:ident) => {{
        let bound = bound!($find, $symbol, extern "C-unwind" fn($float, $float) -> $float);
        let agrees = |x| bound(x, 1.7).to_bits() == soft::$symbol(x, 1.7).to_bits();
        inputs!($float).into_iter().all(agrees)
    }};
    ($find:ident, stored_sign, $symbol:ident, $float:ident) => {{
        let bound = bound!($find, $symbol, extern "C-unwind" fn($float, &mut i32) -> $float);
        let agrees = |x| bound(x, &mut 0).to_bits() == soft::$symbol(x).0.to_bits();
        inputs!($float).into_iter().all(agrees)
    }};
}

macro_rules! define_check {
    ($($shape:ident: [$(($double:ident, $single:ident, $_method:ident, $_doc:literal),)*])*) => {
        /// Whether every function gives our results, at the address that `find` has for it.
        ///
        /// # Safety
        ///
        /// Each address must be that of a function with the signature that C gives the name.
        #[doc(hidden)]
        pub unsafe fn __are_ours(find: Find) -> bool {
            // With mingw these two have other names: see aliases.rs.
            #[cfg(not(all(windows, target_env = "gnu")))]
            if !(is_ours!(find, stored_sign, lgamma_r, f64) && is_ours!(find, stored_sign, lgammaf_r, f32)) {
                return false;
            }
            true $($(
                && is_ours!(find, $shape, $double, f64) && is_ours!(find, $shape, $single, f32)
            )*)*
        }
    };
}
samebits::__rounded_functions!(define_check);

/// Whether the C math symbols, as this executable or shared library sees them, are ours.
///
/// It calls each function on a few inputs, and so sets `signgam`: ask once, at start-up. It is always
/// false on 32-bit MSVC, which widens `sinf` to `sin` and so rounds twice.
///
/// ```
/// assert!(samebits_override::is_active(), "this build would fall out of step with its peers");
/// ```
#[must_use]
pub fn is_active() -> bool {
    let widens = cfg!(all(target_arch = "x86", target_env = "msvc"));
    // SAFETY: the addresses are our own.
    !widens && unsafe { __are_ours(&|_, own| own) }
}
