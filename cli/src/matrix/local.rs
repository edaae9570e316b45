//! Builds and runs a cell with this machine's linkers and emulators.

use std::env;

use super::build;
use super::cell::Cell;
use super::driver::Job;
use super::package::Package;
use super::platform::{Platform, Tool};
use super::runner::Runner;
use super::toolchain::{Toolchain, target_variable};
use crate::process::{self, Finished};

/// The tools of one target, which are all there.
pub struct Local {
    pub toolchain: Toolchain,
    /// `None` leaves the choice to Cargo.
    linker: Option<Tool>,
    pub runner: Runner,
}

impl Local {
    /// Builds with the toolchain called `name`, or else with `default`.
    pub fn new(
        target: &str,
        default: &Toolchain,
        name: Option<&str>,
        custom_runner: &[String],
    ) -> Result<Self, String> {
        let toolchain = name.map_or_else(|| Ok(default.clone()), |name| default.sibling(name))?;
        let runner = Runner::choose(target, &toolchain.host, custom_runner)?;
        let has_linker =
            target == toolchain.host || env::var_os(target_variable(target, "LINKER")).is_some();
        let linker = Platform::of(target).and_then(Platform::linker).filter(|_| !has_linker);

        let mut tools: Vec<_> = linker.iter().cloned().chain(runner.tools()).collect();
        tools.dedup();
        let mut missing: Vec<_> =
            tools.iter().filter(|tool| !tool.is_installed()).map(Tool::advice).collect();
        if !toolchain.has_std(target)? {
            let option = name.map(|name| format!(" --toolchain {name}")).unwrap_or_default();
            let command = format!("rustup target add {target}{option}");
            missing.push(format!("Rust's std for this target is missing: {command}"));
        }
        if missing.is_empty() {
            Ok(Self { toolchain, linker, runner })
        } else {
            Err(missing.join("\n"))
        }
    }

    pub fn execute(
        &self,
        cell: &Cell,
        package: &Package,
        job: &Job,
        on_step: &dyn Fn(&str),
    ) -> Result<Finished, String> {
        on_step("building");
        let scratch = package.scratch()?;
        let mut cargo = self.toolchain.cargo();
        build::configure(
            cargo.arg("build"),
            &package.recipe,
            &cell.target,
            &cell.rustflags,
            cell.backend,
        );
        if let Some(linker) = &self.linker {
            cargo.env(target_variable(&cell.target, "LINKER"), &linker.program);
        }
        let binary = package.build(cargo, scratch.path())?;

        on_step("running");
        let (mut command, _wine) = self.runner.command(&binary, scratch.path())?;
        // A wasm program sees no folder but the current one.
        if let Some(vectors) = job.vectors() {
            command.current_dir(vectors);
        }
        process::run(command.args(job.arguments(cell, ".", false)), cell.limit)
    }
}
