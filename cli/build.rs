//! Tells the binary which target it was built for, so that its reports can say.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = std::env::var("TARGET").expect("cargo sets TARGET");
    println!("cargo::rustc-env=SAMEBITS_TARGET={target}");
}
