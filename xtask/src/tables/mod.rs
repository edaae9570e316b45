//! `cargo xtask tables`: derives every constant of the math crate with MPFR.

mod arctangent;
mod circular;
mod exponential;
mod fit;
mod logarithm;
mod precise;
mod series;
mod source;

use anyhow::Result;

/// Writes the tables, or compares them with the checked-in ones.
pub fn run(check: bool) -> Result<bool> {
    let modules = [
        ("arctangent", arctangent::generate()),
        ("circular", circular::generate()),
        ("exponential", exponential::generate()),
        ("logarithm", logarithm::generate()),
        ("series", series::generate()),
    ];
    let mut current = true;
    for (name, source) in modules {
        let path = format!("mathcore/src/tables/{name}.rs");
        current &= crate::generated::update(&path, source.text(), check)?;
    }
    Ok(current)
}
