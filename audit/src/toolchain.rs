//! Tells the code that comes with a compiler from the user's own.

use super::demangle::path;

/// Parts of the paths of system headers, and of the sources of the standard libraries.
const PLACES: [&str; 27] = [
    "/usr/include/",
    "/include/c++/",
    "/lib/gcc/",
    "/lib/gcc-cross/",
    "/lib/clang/",
    "/sysroot/include/",
    "-linux-gnu/include/",
    "-mingw32/include/",
    "/mingw64/include/",
    "/ucrt64/include/",
    "/mingw-w64/include/",
    "/mingw-w64-crt/",
    "/glibc-",
    "musl/src/",
    "/emscripten/system/",
    "/libc-bottom-half/",
    "/libstdc++-v3/",
    "/libcxx/",
    "/VC/Tools/MSVC/",
    "/Windows Kits/",
    "/rustc/",
    "/rust/deps/",
    "/library/core/src/",
    "/library/std/src/",
    "/library/alloc/src/",
    "mmintrin.h",
    "/arm_neon.h",
];

/// With the crates that Rust's std prints a backtrace with.
const NAMESPACES: [&str; 8] = [
    "std::",
    "__gnu_cxx::",
    "__cxxabiv1::",
    "core::",
    "alloc::",
    "compiler_builtins::",
    "addr2line::",
    "gimli::",
];

/// Parts of the names of generic code that is built around a function or an object of the user's.
const ADAPTERS: [&str; 11] = [
    "lambda",
    "$_",
    "_Bind",
    "__bind",
    "__invoke",
    "istream_iterator",
    "core::iter::",
    "core::ops::function::",
    "alloc::vec::",
    "std::thread::",
    "__rust_begin_short_backtrace",
];

const RESERVED: [&str; 6] = ["__", "_IO_", "_nl_", "_dl_", "_nss_", "_Unwind_"];
/// What compilers rename the user's code to.
const RENAMED: [&str; 5] = ["__original_main", "__main_", "__cxx_global_", "__wrap_", "__rust_"];

pub fn has_file(file: &str) -> bool {
    let file = format!("/{}", file.replace('\\', "/"));
    PLACES.iter().any(|place| file.contains(place))
}

/// Whether a demangled name is that of C++'s or Rust's standard library.
pub fn has_function(name: &str) -> bool {
    let path = if name.starts_with('<') { name.trim_start_matches('<').into() } else { path(name) };
    NAMESPACES.iter().any(|namespace| path.starts_with(namespace))
}

/// Whether such a function may have the user's code inlined into it.
pub fn is_adapter(name: &str) -> bool {
    ADAPTERS.iter().any(|adapter| name.contains(adapter))
}

/// Whether a symbol is one that only the C library may define.
pub fn is_reserved(symbol: &str) -> bool {
    let begins = |prefixes: &[&str]| prefixes.iter().any(|prefix| symbol.starts_with(prefix));
    begins(&RESERVED) && !begins(&RENAMED)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_of_the_users_may_have_a_familiar_name() {
        for file in [
            "/usr/bin/../lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/cmath",
            "/rustc/0123abc/library/core/src/num/f32.rs",
            r"C:\Program Files\Microsoft Visual Studio\2022\VC\Tools\MSVC\14.40\include\random",
        ] {
            assert!(has_file(file), "{file}");
        }
        for file in ["/game/include/sim.h", "/game/library/core/sim.c", "/usr/src/game/intrin.h"] {
            assert!(!has_file(file), "{file}");
        }
    }
}
