//! Tells the binary which target and flags it was built with, so that its reports can say.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = std::env::var("TARGET").expect("cargo sets TARGET");
    println!("cargo::rustc-env=SAMEBITS_TARGET={target}");
    let flags = std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    println!("cargo::rustc-env=SAMEBITS_RUSTFLAGS={}", flags.replace(char::is_control, " "));
    // For `init`. Only a crate that `cargo package` made has this file.
    let is_packaged = std::path::Path::new("Cargo.toml.orig").exists();
    println!("cargo::rustc-env=SAMEBITS_PACKAGED={is_packaged}");
}
