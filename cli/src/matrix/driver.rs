//! Builds and runs a cell with this machine's linkers and emulators.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use super::cell::Cell;
use super::package::Package;
use super::platform::{Platform, Tool};
use super::process::{self, Finished};
use super::runner::Runner;
use super::toolchain::{Toolchain, target_variable};

/// What each cell's program is asked to do.
pub struct Job {
    pub arguments: Vec<String>,
    /// Where to run. A wasm program sees no other folder.
    pub directory: Option<PathBuf>,
    pub limit: Duration,
    pub backend: samebits_harness::Backend,
}

/// A cell whose tools are all there.
pub struct LocalDriver<'a> {
    cell: &'a Cell,
    /// `None` leaves the choice to Cargo.
    linker: Option<Tool>,
    runner: Runner,
}

impl<'a> LocalDriver<'a> {
    /// Fails with every tool that is missing, and the commands that install them.
    pub fn new(cell: &'a Cell, toolchain: &Toolchain) -> Result<Self, String> {
        let target = &cell.target;
        let runner = Runner::choose(target, &toolchain.host)?;
        let has_linker =
            *target == toolchain.host || env::var_os(target_variable(target, "LINKER")).is_some();
        let linker = Platform::of(target).and_then(Platform::linker).filter(|_| !has_linker);

        let mut tools: Vec<_> = linker.iter().cloned().chain(runner.tools()).collect();
        tools.dedup();
        tools.retain(|tool| which::which(&tool.program).is_err());
        let mut missing: Vec<_> = tools.iter().map(install_advice).collect();
        if !toolchain.has_std(target)? {
            missing
                .push(format!("Rust's std for this target is missing: rustup target add {target}"));
        }
        if missing.is_empty() { Ok(Self { cell, linker, runner }) } else { Err(missing.join("\n")) }
    }

    pub fn runner_name(&self) -> String {
        self.runner.name()
    }

    /// Tells `on_step` when it starts building and running.
    pub fn execute(
        &self,
        package: &Package,
        job: &Job,
        on_step: impl Fn(&str),
    ) -> Result<Finished, String> {
        on_step("building");
        let scratch = package.scratch()?;
        let mut build = package.build_command(self.cell, job.backend);
        if let Some(linker) = &self.linker {
            build.env(target_variable(&self.cell.target, "LINKER"), &linker.program);
        }
        let binary = package.build(build, scratch.path())?;

        on_step("running");
        let mut command = self.runner.command(&binary, scratch.path())?;
        if let Some(directory) = &job.directory {
            command.current_dir(directory);
        }
        process::run(command.args(&job.arguments), job.limit)
    }
}

fn install_advice(tool: &Tool) -> String {
    let Tool { program, packages } = tool;
    format!("{program} is not on PATH; on Debian or Ubuntu: sudo apt-get install {packages}")
}
