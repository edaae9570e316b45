//! Chooses how each cell is built and run.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use samebits_harness::Backend;

use super::cell::Cell;
use super::cross::Cross;
use super::local::Local;
use super::package::Package;
use super::plan::Runners;
use super::runner::Runner;
use super::toolchain::Toolchain;
use crate::process::Finished;
use crate::record;

/// The value of `--driver`. The host's own target is built here under all of them.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Choice {
    /// cross where it has an image and a container engine answers, otherwise local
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

/// What a cell's program is asked to do.
pub enum Job {
    /// With the folder of vectors, unless it embeds them.
    Verify(Option<PathBuf>),
    /// With the arguments of a [`record::Window`].
    Window(Vec<String>),
}

impl Job {
    /// The hashes of these ticks, or else their trace.
    pub fn window(suite: &str, ticks: &RangeInclusive<u64>, hashes: bool) -> Self {
        let (from, to) = (format!("--from={}", ticks.start()), format!("--to={}", ticks.end()));
        let words = [record::WINDOW.into(), suite.into(), from, to];
        Self::Window(words.into_iter().chain(hashes.then(|| "--hashes".into())).collect())
    }

    pub fn vectors(&self) -> Option<&Path> {
        match self {
            Self::Verify(vectors) => vectors.as_deref(),
            Self::Window(_) => None,
        }
    }

    /// The command line of `cell`, which sees the folder of vectors, if any, at `vectors`.
    pub fn arguments(&self, cell: &Cell, vectors: &str, one_thread: bool) -> Vec<String> {
        let mut words = Vec::new();
        match self {
            Self::Window(window) => words.extend(window.iter().map(String::as_str)),
            Self::Verify(folder) => {
                words.extend(["verify", "--format", "json", "--tier", cell.tier.name()]);
                words.extend(folder.iter().flat_map(|_| ["--vectors", vectors]));
                words.extend(cell.suites.iter().map(String::as_str));
                words.extend(if one_thread { &["--jobs", "1"][..] } else { &[] });
            }
        }
        // Unnamed, it stands for whichever backend a suite has.
        if cell.backend != Backend::Hardware {
            words.extend(["--backend", cell.backend.name()]);
        }
        words.into_iter().map(String::from).collect()
    }
}

/// What this machine has to build and run with.
pub struct Machine {
    pub toolchain: Toolchain,
    choice: Choice,
    runners: Runners,
    cross: OnceLock<Result<Cross, String>>,
}

pub enum Driver<'a> {
    Local(Local),
    Cross(&'a Cross),
}

impl Machine {
    pub fn new(toolchain: Toolchain, choice: Choice, runners: Runners) -> Self {
        Self { toolchain, choice, runners, cross: OnceLock::new() }
    }

    pub fn cross(&self) -> Result<&Cross, String> {
        if self.choice == Choice::Local {
            return Err("cross is not used, since the driver is local".into());
        }
        self.cross.get_or_init(Cross::detect).as_ref().map_err(String::clone)
    }

    /// Fails with a line for each tool that is missing, and the command that installs it.
    pub fn driver(&self, target: &str, toolchain: Option<&str>) -> Result<Driver<'_>, String> {
        let custom = Runner::custom_command(target, &self.runners);
        let is_local = target == self.toolchain.host || target.starts_with("wasm");
        match self.choice {
            _ if is_local || !custom.is_empty() => {}
            Choice::Cross => return self.cross().map(Driver::Cross),
            Choice::Auto if Cross::has_image(target) => {
                if let Ok(cross) = self.cross() {
                    return Ok(Driver::Cross(cross));
                }
            }
            Choice::Auto | Choice::Local => {}
        }
        Local::new(target, &self.toolchain, toolchain, &custom).map(Driver::Local)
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

    /// Tells `on_step` when it starts building and running.
    pub fn execute(
        &self,
        cell: &Cell,
        package: &Package,
        job: &Job,
        on_step: &dyn Fn(&str),
    ) -> Result<Finished, String> {
        match self {
            Self::Local(local) => local.execute(cell, package, job, on_step),
            Self::Cross(cross) => cross.execute(cell, package, job, on_step),
        }
    }
}
