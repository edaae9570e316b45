//! This machine's own linkers and emulators.

use std::env;
use std::process::Command;

use super::runner::Runner;
use super::table::{self, Platform, Tool};
use super::toolchain::{Toolchain, target_variable};
use crate::error::{Error, Result};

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
    ) -> Result<Self> {
        let toolchain = name.map_or_else(|| Ok(default.clone()), |name| default.sibling(name))?;
        let runner = Runner::choose(target, &toolchain.host, custom_runner)?;
        let has_linker = table::system_runner(target, &toolchain.host).is_some()
            || env::var_os(target_variable(target, "LINKER")).is_some();
        let linker = Platform::of(target).and_then(|it| it.linker).filter(|_| !has_linker);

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
            Err(Error::could_not_run(missing.join("\n")))
        }
    }

    /// A Cargo that can link for `target`.
    pub fn cargo(&self, target: &str) -> Command {
        let mut cargo = self.toolchain.cargo();
        if let Some(linker) = &self.linker {
            cargo.env(target_variable(target, "LINKER"), &linker.program);
        }
        cargo
    }
}
