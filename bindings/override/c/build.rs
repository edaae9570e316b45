//! How the shared library is linked on Linux.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        // With a soname, CMake can put it first in a command by its path. For the symbol, see
        // src/loader.rs.
        for option in
            ["-soname,libsamebits_override_c.so", "--defsym=samebits_is_shared=samebits_yes"]
        {
            println!("cargo::rustc-link-arg-cdylib=-Wl,{option}");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
