//! Builds a cell's program and runs it: with this machine's tools, or with cross in a container.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::cell::Cell;
use super::container;
use super::job::Job;
use super::package::Package;
use super::recipe::Recipe;
use crate::error::{Error, Result};
use crate::process::{self, Finished, interrupt};
use crate::targets::cross::Cross;
use crate::targets::local::Local;
use crate::targets::machine::Driver;

/// Split into words as by a shell, and passed on to the engine's `run`.
const OPTIONS: &str = "CROSS_CONTAINER_OPTS";
const MOUNTED_VECTORS: &str = "/samebits-vectors";

pub struct Execution<'a> {
    pub cell: &'a Cell,
    pub package: &'a Package,
    pub recipe: &'a Recipe,
    pub job: &'a Job,
    /// Is told when it starts building and running.
    pub on_step: &'a dyn Fn(&str),
}

/// With this machine's tools. The program is copied into `folder`.
pub fn build(
    local: &Local,
    cell: &Cell,
    package: &Package,
    recipe: &Recipe,
    folder: &Path,
) -> Result<PathBuf> {
    let mut cargo = local.cargo(&cell.target);
    recipe.configure(cargo.arg("build"), &cell.target, &cell.flags);
    package.build(cargo, folder, &[])
}

impl Execution<'_> {
    pub fn with(&self, driver: &Driver) -> Result<Finished> {
        match driver {
            Driver::Local(local) => self.locally(local),
            Driver::Cross(cross) => self.in_container(cross),
        }
    }

    fn locally(&self, local: &Local) -> Result<Finished> {
        let Self { cell, package, recipe, job, on_step } = self;
        on_step("building");
        let scratch = package.scratch()?;
        let binary = build(local, cell, package, recipe, scratch.path())?;

        on_step("running");
        let (mut command, _wine) = local.runner.command(&binary, scratch.path(), &[])?;
        // A wasm program sees no folder but the current one.
        if let Some(vectors) = job.vectors() {
            command.current_dir(vectors);
        }
        process::run(command.args(job.arguments(cell, ".", false)), cell.limit)
    }

    fn in_container(&self, Cross { program, engine }: &Cross) -> Result<Finished> {
        let Self { cell, package, recipe, job, on_step } = self;
        // Images differ in their C library, so they cannot share build scripts.
        let folder = package.folder(&format!("cross-{}", cell.target))?;
        let scratch = package.scratch()?;
        let name = scratch.path().file_name().unwrap_or_default().display();
        let container = format!("samebits-{}-{name}", std::process::id());
        let mut options = format!("{} --name {container}", env::var(OPTIONS).unwrap_or_default());
        let mut mount = |folder: &Path, place: &str, mode: &str| {
            let volume = format!("{}:{place}:{mode}", folder.display()).replace('\'', r"'\''");
            options += &format!(" --volume '{volume}'");
        };
        if let Some(vectors) = job.vectors() {
            mount(&path::absolute(vectors).map_err(Error::could_not_run)?, MOUNTED_VECTORS, "ro,z");
        }
        for root in container::outer_workspaces(&package.root)? {
            mount(&root, &container::path_within(&root), "z");
        }
        let cross = |subcommand| {
            let mut command = Command::new(program);
            command.args(cell.toolchain.iter().map(|name| format!("+{name}"))).arg(subcommand);
            recipe.configure(&mut command, &cell.target, &cell.flags);
            // cross 0.2.5 would pass `--manifest-path` on unchanged, to where the path is another.
            command.arg("--target-dir").arg(&folder).current_dir(&package.root);
            command.env(OPTIONS, options.trim_start());
            command.envs(container::image(&package.root, &cell.target));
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
            process::clean_up(Command::new(engine).args(["rm", "--force", &container]));
        }
        result
    }
}
