//! Chooses how each cell is built and run.

use std::sync::OnceLock;

use super::cross::Cross;
use super::local::Local;
use super::runner::{Runner, Runners};
use super::table::system_runner;
use super::toolchain::Toolchain;
use crate::error::Result;

/// The value of `--driver`. The host's own target is built here under all of them.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Choice {
    /// This machine's tools where it has them, otherwise cross
    #[default]
    Auto,
    /// This machine's linkers, with qemu, Wine or a wasm runtime
    Local,
    /// cross, for all but wasm
    Cross,
}

impl Choice {
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Local => "local",
            Self::Cross => "cross",
        }
    }
}

/// What this machine has to build and run with.
pub struct Machine {
    pub toolchain: Toolchain,
    choice: Choice,
    runners: Runners,
    cross: OnceLock<Result<Cross>>,
}

pub enum Driver<'a> {
    Local(Box<Local>),
    Cross(&'a Cross),
}

impl Machine {
    pub fn new(toolchain: Toolchain, choice: Choice, runners: Runners) -> Self {
        Self { toolchain, choice, runners, cross: OnceLock::new() }
    }

    pub fn cross(&self) -> Result<&Cross> {
        if self.choice == Choice::Local {
            return Err(could_not_run!("cross is not used, since the driver is local"));
        }
        self.cross.get_or_init(Cross::detect).as_ref().map_err(Clone::clone)
    }

    /// Fails with a line for each tool that is missing, and the command that installs it.
    pub fn driver(&self, target: &str, toolchain: Option<&str>) -> Result<Driver<'_>> {
        let custom = Runner::custom_command(target, &self.runners);
        let is_local = system_runner(target, &self.toolchain.host).is_some()
            || target.starts_with("wasm")
            || !custom.is_empty();
        if self.choice == Choice::Cross && !is_local {
            return self.cross().map(Driver::Cross);
        }
        match Local::new(target, &self.toolchain, toolchain, &custom) {
            Ok(local) => Ok(Driver::Local(local.into())),
            Err(missing) if is_local || !Cross::has_image(target) => Err(missing),
            Err(missing) => self.cross().map(Driver::Cross).or(Err(missing)),
        }
    }
}

impl Driver<'_> {
    /// For the report, so that nobody takes an emulator for the real machine.
    pub fn runner_name(&self) -> String {
        match self {
            Self::Local(local) => local.runner.name(),
            Self::Cross(_) => "cross".into(),
        }
    }

    /// The compiler's version, where it is known.
    pub fn rustc(&self) -> Option<String> {
        match self {
            Self::Local(local) => Some(local.toolchain.version.clone()),
            Self::Cross(_) => None,
        }
    }
}
