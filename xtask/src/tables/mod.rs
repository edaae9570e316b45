//! `cargo xtask tables`: derives every constant of the math crate with MPFR.

mod arcsine;
mod arctangent;
mod circular;
mod erf;
mod exponential;
mod fit;
mod gamma;
mod logarithm;
mod odd;
mod precise;
mod roots;
mod series;
mod source;

use anyhow::Result;

/// Writes the tables, or compares them with the checked-in ones.
pub fn run(check: bool) -> Result<bool> {
    let modules = [
        ("arcsine", arcsine::generate()),
        ("arctangent", arctangent::generate()),
        ("circular", circular::generate()),
        ("erf", erf::generate()),
        ("exponential", exponential::generate()),
        ("gamma", gamma::generate()),
        ("logarithm", logarithm::generate()),
        ("odd", odd::generate()),
        ("roots", roots::generate()),
        ("series", series::generate()),
    ];
    let mut current = true;
    for (name, source) in modules {
        let path = format!("mathcore/src/tables/{name}.rs");
        current &= crate::generated::update(&path, source.text(), check)?;
    }
    Ok(current)
}
