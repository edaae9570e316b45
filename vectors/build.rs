//! Lists the files of `golden/` for `include_bytes!`, so that nobody keeps that list by hand.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=golden");
    let mut suites = Vec::new();
    for entry in fs::read_dir("golden")? {
        let name = entry?.file_name();
        suites
            .extend(name.to_str().and_then(|name| name.strip_suffix(".vector")).map(String::from));
    }
    suites.sort();
    let row = |suite: &String| {
        let path = format!("/golden/{suite}.vector");
        format!("({suite:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),\n")
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(
        out.join("golden.rs"),
        format!("&[\n{}]\n", suites.iter().map(row).collect::<String>()),
    )
}
