//! The C symbols. None can recurse, since no function of `samebits` calls a libm.

/// What the symbols call.
mod ours {
    pub use samebits::*;

    /// As C's does, it leaves the sign in `signgam`.
    pub fn lgamma(x: f64) -> f64 {
        crate::signgam::keep_sign(lgamma_r(x))
    }

    pub fn lgammaf(x: f32) -> f32 {
        crate::signgam::keep_sign(lgammaf_r(x))
    }

    /// glibc's old header negates the result if the integer is negative. Ours has its sign already.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    pub fn gamma_r(x: f64) -> (f64, i32) {
        (tgamma(x), 0)
    }

    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    pub fn gammaf_r(x: f32) -> (f32, i32) {
        (tgammaf(x), 0)
    }

    #[cfg(target_vendor = "apple")]
    pub fn sincospi(x: f64) -> (f64, f64) {
        (sinpi(x), cospi(x))
    }

    #[cfg(target_vendor = "apple")]
    pub fn sincospif(x: f32) -> (f32, f32) {
        (sinpif(x), cospif(x))
    }
}

/// Apple's `__float2` and `__double2`: the sine, then the cosine.
#[cfg(target_vendor = "apple")]
#[repr(C)]
pub struct Pair<T>(T, T);

/// What `-u` names, to make a linker take this object file wherever the library stands in its
/// command. A math function's name will not do, since an earlier libm would answer to it.
#[unsafe(export_name = "samebits_override_anchor")]
static ANCHOR: u8 = 0;

/// A directive for the assembler of an ELF target.
macro_rules! on_elf {
    ($directive:expr) => {
        #[cfg(all(
            unix,
            not(target_vendor = "apple"),
            any(
                target_arch = "x86",
                target_arch = "x86_64",
                target_arch = "arm",
                target_arch = "aarch64",
                target_arch = "riscv64",
                target_arch = "loongarch64",
                target_arch = "s390x",
            ),
            not(target_os = "cygwin"),
        ))]
        core::arch::global_asm!($directive);
    };
}

// A program exports those of its symbols that one of its libraries defines too, and only exported
// ones reach an engine that it loads later. This mention keeps libm among those libraries.
on_elf!(".globl fegetround");

// Each symbol has the signature that C gives its name, which is what makes `no_mangle` sound. It
// is protected, or else the calls of a plug-in would go to the libm that its host had loaded. None can
// panic, but plain "C" would guard against that, with 300 KB of std in a C program.
macro_rules! export {
    // Every platform rounds a square root correctly, and on some ours is a call of this symbol.
    (sqrt, $($_rest:tt)*) => {};
    (sqrtf, $($_rest:tt)*) => {};
    ($symbol:ident, unary, $function:ident, $float:ty) => {
        export!(@define $symbol(x: $float) -> $float { ours::$function(x) });
    };
    ($symbol:ident, binary, $function:ident, $float:ty) => {
        export!(@define $symbol(x: $float, y: $float) -> $float { ours::$function(x, y) });
    };
    ($symbol:ident, returned_pair, $function:ident, $float:ty) => {
        export!(@define $symbol(x: $float) -> Pair<$float> {
            let (sine, cosine) = ours::$function(x);
            Pair(sine, cosine)
        });
    };
    ($symbol:ident, stored_pair, $function:ident, $float:ty) => {
        /// # Safety
        ///
        /// Both pointers must be valid for a write. They may be equal.
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $symbol(x: $float, sine: *mut $float, cosine: *mut $float) {
            let results = ours::$function(x);
            // SAFETY: the caller's promise.
            unsafe {
                sine.write(results.0);
                cosine.write(results.1);
            }
        }
        on_elf!(concat!(".protected ", stringify!($symbol)));
    };
    ($symbol:ident, stored_sign, $function:ident, $float:ty) => {
        /// # Safety
        ///
        /// The pointer must be valid for a write.
        #[unsafe(no_mangle)]
        pub unsafe extern "C-unwind" fn $symbol(x: $float, sign: *mut core::ffi::c_int) -> $float {
            let results = ours::$function(x);
            // SAFETY: the caller's promise.
            unsafe { sign.write(results.1 as _) };
            results.0
        }
        on_elf!(concat!(".protected ", stringify!($symbol)));
    };
    (@define $symbol:ident($($argument:ident: $float:ty),*) -> $result:ty $body:block) => {
        #[unsafe(no_mangle)]
        pub extern "C-unwind" fn $symbol($($argument: $float),*) -> $result $body
        on_elf!(concat!(".protected ", stringify!($symbol)));

        // C code that declares the function `dllimport`, as MSVC's headers do under /MD, calls
        // through this pointer, which the C runtime's import library would otherwise supply.
        #[cfg(all(windows, target_pointer_width = "64"))]
        const _: () = {
            #[unsafe(export_name = concat!("__imp_", stringify!($symbol)))]
            static IMPORT: extern "C-unwind" fn($($float),*) -> $result = $symbol;
        };
    };
}

macro_rules! export_functions {
    ($($shape:ident: [$(($double:ident, $single:ident, $_method:ident, $_doc:literal),)*])*) => {
        $($(
            export!($double, $shape, $double, f64);
            export!($single, $shape, $single, f32);
        )*)*
    };
}
samebits::__rounded_functions!(export_functions);

// Compilers merge a sine and a cosine of one angle into these.
export!(sincos, stored_pair, sincos, f64);
export!(sincosf, stored_pair, sincosf, f32);

macro_rules! export_aliases {
    ($_family:ident if ($targets:meta): [$(($($row:tt)*),)*]) => {
        $(#[cfg($targets)] export!($($row)*);)*
    };
}
crate::aliases::aliases!(export_aliases);
