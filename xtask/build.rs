//! Compiles the benchmark's loops over SLEEF, whose vector arguments stable Rust cannot pass.

fn main() {
    println!("cargo::rerun-if-changed=src/bench/sleef.c");
    #[cfg(feature = "peers")]
    {
        for set in ["avx", "avx2", "avx512f"] {
            cc::Build::new()
                .file("src/bench/sleef.c")
                .flag(format!("-m{set}"))
                .compile(&format!("sleef_{set}"));
        }
        println!("cargo::rustc-link-lib=sleef");
    }
}
