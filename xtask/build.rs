//! Compiles the benchmark's loops over SLEEF, whose vector arguments stable Rust cannot pass.

fn main() {
    println!("cargo::rerun-if-changed=src/bench/sleef.c");
    #[cfg(feature = "peers")]
    {
        cc::Build::new().file("src/bench/sleef.c").flag("-mavx").compile("sleef_loops");
        println!("cargo::rustc-link-lib=sleef");
    }
}
