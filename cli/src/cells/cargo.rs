//! The cells of Rust suites, ours or a package's.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use samebits_harness::__private::Marks;
use samebits_harness::Tier;

use super::audited::Build;
use super::cell::Cell;
use super::execute::{self, Execution};
use super::job::Job;
use super::judge::{self, Attempt};
use super::narrow::UNREADABLE;
use super::package::Package;
use super::plan::Plan;
use super::recipe::Recipe;
use super::workshop::Workshop;
use crate::error::{Error, Result};
use crate::process::Finished;
use crate::report::{self, Status};
use crate::suites::window::WINDOW;
use crate::targets::machine::Driver;

pub struct Cargo {
    pub plan: Plan,
    pub package: Package,
    pub job: Job,
}

impl Cargo {
    /// The cell's program is built already, so Cargo only has to find it again.
    fn window(&self, cell: usize, job: &Job) -> Result<String> {
        let (cell, package) = (&self.plan.cells[cell], &self.package);
        let driver = self.plan.machine.driver(&cell.target, cell.toolchain.as_deref())?;
        let recipe = &package.recipe(cell.backend);
        answer(cell, &Execution { cell, package, recipe, job, on_step: &|_| {} }.with(&driver)?)
    }
}

/// What a cell's program has printed for a [`Job::Window`].
pub fn answer(cell: &Cell, finished: &Finished) -> Result<String> {
    match finished.stdout.rsplit_once(WINDOW).filter(|_| finished.status.success()) {
        Some((_, answer)) => Ok(answer.trim().into()),
        None => Err(finished.complaint(&format!("the run on {cell} failed"))),
    }
}

impl Workshop for Cargo {
    fn cells(&self) -> &[Cell] {
        &self.plan.cells
    }

    fn folder(&self, name: &str) -> Result<PathBuf> {
        self.package.folder(name)
    }

    fn home(&self) -> &Path {
        &self.package.root
    }

    fn build(&self, index: usize, _: &str) -> Result<Build> {
        let (cell, package) = (&self.plan.cells[index], &self.package);
        let Driver::Local(local) =
            self.plan.machine.driver(&cell.target, cell.toolchain.as_deref())?
        else {
            return Err(could_not_run!("it is built in a container"));
        };
        let folder = package.folder(&format!("audited/cell{}", index + 1))?;
        let program =
            execute::build(&local, cell, package, &package.recipe(cell.backend), &folder)?;
        Ok(Build { files: vec![program], ..Build::default() })
    }

    fn rustc(&self) -> &str {
        &self.plan.machine.toolchain.version
    }

    /// A cell of the built-in suites is first tried with the small runner. Only if that finds a
    /// difference is the command built, with its soft replay, to say where and why.
    fn run(&self, cell: usize, on_step: &dyn Fn(&str)) -> report::Cell {
        let (Self { plan, package, job }, cell) = (self, &self.plan.cells[cell]);
        let driver = match plan.machine.driver(&cell.target, cell.toolchain.as_deref()) {
            Ok(driver) => driver,
            Err(missing) => return judge::cell(cell, Attempt::none(missing)),
        };
        let run = |recipe: &Recipe| {
            let run = Execution { cell, package, recipe, job, on_step }.with(&driver);
            judge::cell(
                cell,
                Attempt { runner: Some(driver.runner_name()), rustc: driver.rustc(), run },
            )
        };
        let is_plain = package.own.is_none()
            && job.vectors().is_none()
            && cell.tier != Tier::Exhaustive
            && !cell.expects_divergence;
        let whole = || run(&package.recipe(cell.backend));
        match Recipe::runner(cell.backend).filter(|_| is_plain).map(|runner| run(&runner)) {
            Some(first) if first.status == Status::Diverged => judge::explained(first, whole()),
            first => first.unwrap_or_else(whole),
        }
    }

    fn lacks_twins(&self) -> bool {
        self.package.own.is_some()
    }

    fn hashes(&self, cell: usize, suite: &str, ticks: &RangeInclusive<u64>) -> Result<Vec<String>> {
        Ok(self.window(cell, &Job::window(suite, ticks, true))?.lines().map(String::from).collect())
    }

    fn trace(&self, cell: usize, suite: &str, ticks: &RangeInclusive<u64>) -> Result<Vec<u8>> {
        from_hex(&self.window(cell, &Job::window(suite, ticks, false))?)
    }

    fn marks(&self, cell: usize, suite: &str, tick: u64) -> Result<Marks> {
        Ok(Marks::from_bytes(&from_hex(&self.window(cell, &Job::marks(suite, tick))?)?))
    }
}

pub fn from_hex(text: &str) -> Result<Vec<u8>> {
    let byte = |pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    text.as_bytes()
        .chunks(2)
        .map(byte)
        .collect::<Option<_>>()
        .ok_or(Error::could_not_run(UNREADABLE))
}
