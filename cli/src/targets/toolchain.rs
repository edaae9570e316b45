//! The Rust toolchains that build the cells. None is ever downloaded.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::Result;
use crate::process::output_of;

#[derive(Clone)]
pub struct Toolchain {
    rustc: OsString,
    cargo: OsString,
    /// As `rustc --version` prints it.
    pub version: String,
    pub host: String,
}

/// The default toolchain's Cargo.
pub fn cargo() -> OsString {
    env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}

fn ask(program: &OsString, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new(program);
    command.args(arguments).env("RUSTUP_AUTO_INSTALL", "0");
    Ok(output_of(&mut command, &format!("{} failed", program.display()))?.trim().to_owned())
}

impl Toolchain {
    /// The one in `CARGO` and `RUSTC`, or first on `PATH`.
    pub fn detect() -> Result<Self> {
        let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
        if which::which(&rustc).is_err() {
            return Err(could_not_run!(
                "{} is not on PATH; install Rust with rustup",
                rustc.display()
            ));
        }
        Self::new(rustc, cargo())
    }

    fn new(rustc: OsString, cargo: OsString) -> Result<Self> {
        let version = ask(&rustc, &["--version"])?;
        Ok(Self { host: ask(&rustc, &["--print", "host-tuple"])?, version, rustc, cargo })
    }

    /// The first of this one and those on `PATH` whose version is `name`, such as `1.95`, or else
    /// rustup's toolchain of that name.
    pub fn sibling(&self, name: &str) -> Result<Self> {
        if is_version(&self.version, name) {
            return Ok(self.clone());
        }
        let mut on_path = which::which_all("rustc").into_iter().flatten().map(OsString::from);
        let matches = |rustc: &_| ask(rustc, &["--version"]).is_ok_and(|it| is_version(&it, name));
        let from_rustup = || {
            let option = format!("--toolchain={name}");
            ask(&"rustup".into(), &["which", &option, "rustc"]).ok().map(OsString::from)
        };
        let rustc = (on_path.find(matches).or_else(from_rustup)).ok_or_else(|| {
            could_not_run!("Rust {name} is missing: rustup toolchain install {name}")
        })?;
        // Past rustup's proxy, which would choose again in each crate's folder.
        let programs = PathBuf::from(ask(&rustc, &["--print", "sysroot"])?).join("bin");
        let program = |name| which::which(programs.join(name)).map(OsString::from);
        Self::new(program("rustc").unwrap_or(rustc), program("cargo").unwrap_or_else(|_| cargo()))
    }

    pub fn cargo(&self) -> Command {
        let mut command = Command::new(&self.cargo);
        command.env("RUSTC", &self.rustc);
        command
    }

    /// Every target that it can compile for, installed or not.
    pub fn targets(&self) -> Result<Vec<String>> {
        Ok(ask(&self.rustc, &["--print", "target-list"])?.lines().map(String::from).collect())
    }

    pub fn has_std(&self, target: &str) -> Result<bool> {
        let folder = ask(&self.rustc, &["--print", "target-libdir", "--target", target])?;
        Ok(Path::new(&folder).is_dir())
    }
}

/// Whether `rustc 1.95.0 (...)` is version `1.95` or `1.95.0`. A nightly is neither.
fn is_version(printed: &str, name: &str) -> bool {
    let version = printed.split(' ').nth(1).unwrap_or_default();
    let minor = version.rsplit_once('.').filter(|(_, patch)| patch.parse::<u32>().is_ok());
    version == name || minor.is_some_and(|(minor, _)| minor == name)
}

/// The variable in which Cargo takes a target's `LINKER` or `RUNNER`.
pub fn target_variable(target: &str, key: &str) -> String {
    format!("CARGO_TARGET_{}_{key}", target.to_uppercase().replace(['-', '.'], "_"))
}

#[cfg(test)]
mod tests {
    use super::is_version;

    #[test]
    fn a_version_matches_whole_numbers_only() {
        let stable = "rustc 1.95.0 (59807616e 2026-04-14)";
        let matches = ["1.95", "1.95.0", "1.9", "1", "1.95.1"].map(|name| is_version(stable, name));
        assert_eq!(matches, [true, true, false, false, false]);
        assert!(!is_version("rustc 1.95.0-nightly (0 2026-01-01)", "1.95"));
    }
}
