//! The Rust toolchain that builds the cells: the one in `CARGO` and `RUSTC`, or on `PATH`.

use std::env;
use std::path::Path;
use std::process::Command;

use super::process::output_of;

pub struct Toolchain {
    /// As `rustc --version` prints it.
    pub version: String,
    pub host: String,
    /// Every target that this rustc can compile for, installed or not.
    pub targets: Vec<String>,
}

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

fn ask_rustc(arguments: &[&str]) -> Result<String, String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    Ok(output_of(rustc.args(arguments), "rustc failed")?.trim().to_owned())
}

impl Toolchain {
    pub fn detect() -> Result<Self, String> {
        Ok(Self {
            version: ask_rustc(&["--version"])?,
            host: ask_rustc(&["--print", "host-tuple"])?,
            targets: ask_rustc(&["--print", "target-list"])?.lines().map(String::from).collect(),
        })
    }

    pub fn has_std(&self, target: &str) -> Result<bool, String> {
        Ok(Path::new(&ask_rustc(&["--print", "target-libdir", "--target", target])?).is_dir())
    }
}

/// The variable in which Cargo takes a target's `LINKER` or `RUNNER`.
pub fn target_variable(target: &str, key: &str) -> String {
    format!("CARGO_TARGET_{}_{key}", target.to_uppercase().replace(['-', '.'], "_"))
}
