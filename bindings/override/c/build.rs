//! Makes the shared library depend on glibc's libm, although it calls nothing there.
//!
//! In a program that names `-lm` first, our own references to `sin` bind to glibc's, which is an
//! IFUNC. Without the dependency the loader runs its resolver before libm is relocated, and crashes.

fn main() {
    let target = |key| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux" && target("ENV") == "gnu" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,--push-state,--no-as-needed,-lm,--pop-state");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
