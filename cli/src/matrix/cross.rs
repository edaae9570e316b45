//! Builds and runs a cell with cross, in a container.

use std::env;
use std::path::{self, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::build;
use super::cell::Cell;
use super::driver::Job;
use super::package::Package;
use super::platform::Platform;
use crate::process::interrupt;
use crate::process::{self, Finished};

const ENGINE_LIMIT: Duration = Duration::from_secs(15);
/// Split into words as by a shell, and passed on to the engine's `run`.
const OPTIONS: &str = "CROSS_CONTAINER_OPTS";
const MOUNTED_VECTORS: &str = "/samebits-vectors";

/// cross, with a container engine that answers.
pub struct Cross {
    program: PathBuf,
    pub engine: PathBuf,
}

impl Cross {
    /// Without cross, no engine is asked anything. The engine is chosen as cross chooses it.
    pub fn detect() -> Result<Self, String> {
        let program = which::which("cross")
            .map_err(|_| "cross is not on PATH: cargo install cross --locked")?;
        let engine = match env::var("CROSS_CONTAINER_ENGINE") {
            Ok(name) => which::which(&name)
                .map_err(|_| format!("CROSS_CONTAINER_ENGINE names {name}, which was not found"))?,
            Err(_) => which::which("docker").or_else(|_| which::which("podman")).map_err(|_| {
                "cross needs docker or podman; on Debian or Ubuntu: sudo apt-get install podman"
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
        matches!(Platform::of(target), Some(Platform::Linux { .. } | Platform::Windows))
    }

    pub fn execute(
        &self,
        cell: &Cell,
        package: &Package,
        job: &Job,
        on_step: &dyn Fn(&str),
    ) -> Result<Finished, String> {
        // Images differ in their C library, so they cannot share build scripts.
        let folder = package.folder(&format!("cross-{}", cell.target))?;
        let scratch = package.scratch()?;
        let name = scratch.path().file_name().unwrap_or_default().display();
        let container = format!("samebits-{}-{name}", std::process::id());
        let mut options = format!("{} --name {container}", env::var(OPTIONS).unwrap_or_default());
        if let Some(vectors) = job.vectors() {
            let vectors = path::absolute(vectors).map_err(|error| error.to_string())?;
            let quoted = vectors.display().to_string().replace('\'', r"'\''");
            options += &format!(" --volume '{quoted}:{MOUNTED_VECTORS}:ro,z'");
        }
        let cross = |subcommand| {
            let mut command = Command::new(&self.program);
            command.args(cell.toolchain.iter().map(|name| format!("+{name}"))).arg(subcommand);
            build::configure(
                &mut command,
                &package.recipe,
                &cell.target,
                &cell.rustflags,
                cell.backend,
            );
            // cross 0.2.5 would pass `--manifest-path` on unchanged, to where the path is another.
            command.arg("--target-dir").arg(&folder).current_dir(&package.root);
            command.env(OPTIONS, options.trim_start());
            command
        };

        // Held to the end, since all flag sets of a target link to one path.
        let _lock = interrupt::lock(&folder.join("matrix.lock"))?;
        on_step("building");
        let result = process::output_of(&mut cross("build"), "the build failed").and_then(|_| {
            on_step("running");
            let mut run = cross("run");
            // Threads can hang under the images' qemu.
            run.arg("--").args(job.arguments(cell, MOUNTED_VECTORS, true));
            process::run(&mut run, cell.limit)
        });
        // A container is the engine's child, so killing cross does not stop it.
        if !result.as_ref().is_ok_and(|finished| finished.status.success()) {
            process::clean_up(Command::new(&self.engine).args(["rm", "--force", &container]));
        }
        result
    }
}
