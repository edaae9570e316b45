//! Finds cross, and a container engine for it.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::table::Platform;
use crate::error::Result;
use crate::process;

/// The last release, 0.2.5, misreads the list of rustup 1.28 and later, and so updates the toolchain
/// at every run. `scripts/github-action` has this revision too.
pub const INSTALL_CROSS: &str = "cargo install cross --locked --git https://github.com/cross-rs/cross \
    --rev e281947ca900da425e4ecea7483cfde646c8a1ea";
const ENGINE_LIMIT: Duration = Duration::from_secs(15);

/// cross, with a container engine that answers.
pub struct Cross {
    pub program: PathBuf,
    pub engine: PathBuf,
}

impl Cross {
    /// Without cross, no engine is asked anything. The engine is chosen as cross chooses it.
    pub fn detect() -> Result<Self> {
        let program = which::which("cross")
            .map_err(|_| could_not_run!("cross is not on PATH: {INSTALL_CROSS}"))?;
        let engine = match env::var("CROSS_CONTAINER_ENGINE") {
            Ok(name) => which::which(&name).map_err(|_| {
                could_not_run!("CROSS_CONTAINER_ENGINE names {name}, which was not found")
            })?,
            Err(_) => which::which("docker").or_else(|_| which::which("podman")).map_err(|_| {
                could_not_run!(
                    "cross needs docker or podman; on Debian or Ubuntu: sudo apt-get install podman"
                )
            })?,
        };
        let answer = process::run(Command::new(&engine).arg("info"), ENGINE_LIMIT)?;
        if !answer.status.success() {
            return Err(answer.complaint(&format!("{} does not answer", engine.display())));
        }
        Ok(Self { program, engine })
    }

    /// Whether cross is known to publish an image that can run this target's programs.
    pub fn has_image(target: &str) -> bool {
        Platform::of(target).is_some_and(|platform| !platform.is_wasm())
    }
}
