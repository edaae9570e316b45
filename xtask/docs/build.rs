//! Makes each page of the manual the documentation of a module, so that its code is a doctest.

#[path = "src/pages.rs"]
mod pages;

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = pages::root();
    println!("cargo::rerun-if-changed=../../docs");
    let mut modules = String::new();
    for page in pages::pages(&root.join("docs")).into_iter().chain([root.join("README.md")]) {
        let name = page.strip_prefix(&root)?.to_string_lossy().to_lowercase();
        let name = name.replace(|c: char| !c.is_alphanumeric(), "_");
        writeln!(modules, "#[doc = include_str!({page:?})] mod {name} {{}}")?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("pages.rs"), modules)?)
}
