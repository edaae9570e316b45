//! The cells of a project's programs. Each is built for its target, and judged in this process.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use samebits_harness::__private::{Marks, hashes};
use samebits_harness::diff::Options;
use samebits_harness::{Backend, Tier};

use super::audited::Build;
use super::cell::Cell;
use super::judge;
use super::plan::{self, Overrides, Selection};
use super::workshop::{SPAN, Workshop};
use crate::error::{Error, Result};
use crate::output::{distinct, hex};
use crate::process::interrupt;
use crate::programs::{Bench, Project, Setup, is_portable};
use crate::project::config::Config;
use crate::report::{self, Status};
use crate::suites::catalog::Catalog;
use crate::suites::plan::Plan;
use crate::suites::window::{Chosen, samples};
use crate::targets::compilers::{impossibility, usual};
use crate::targets::machine::Choice;
use crate::targets::table::{HOST, Platform};
use crate::{files, words};

/// The targets that need no emulator on some machine, and so are not in the table.
const NATIVE_TARGETS: [&str; 8] = [
    "x86_64-unknown-linux-musl",
    "aarch64-unknown-linux-musl",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "i686-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    HOST,
];
/// How many fields the traces of a failure may have in all.
const MOST_FIELDS_TRACED: usize = 4_000_000;

pub struct Programs {
    project: Arc<Project>,
    pub cells: Vec<Cell>,
    /// One for each cell.
    pub benches: Vec<Result<Bench>>,
    /// The folder that the user has named for them.
    vectors: Option<PathBuf>,
    notes: Mutex<Vec<String>>,
}

impl Programs {
    /// Bad input is refused here, before anything is built.
    pub fn plan(
        args: &Selection,
        overrides: &Overrides,
        config: &Config,
        vectors: Option<&Path>,
    ) -> Result<(Self, Catalog)> {
        let project = Arc::new(Project::of(config)?);
        let catalog = Bench::new(&project, project.here())?.catalog(Tier::Quick, vectors);
        if args.driver.or(config.settings.driver) == Some(Choice::Cross) {
            return Err(bad_input!(
                "cross builds only Rust; programs use this machine's compilers"
            ));
        }
        let listed = Platform::all().map(|platform| platform.target).chain(NATIVE_TARGETS);
        let known = distinct(listed.map(String::from).chain(project.runners.keys().cloned()));
        let mut cells = plan::cells(args, overrides, config, HOST, &known, Some(&catalog))?;
        if cells.iter().any(|it| it.backend != Backend::Hardware || it.tier == Tier::Exhaustive) {
            return Err(bad_input!(
                "a program has no exhaustive tier, and no backend but hardware"
            ));
        }
        for cell in &mut cells {
            cell.toolchain = cell.toolchain.take().or(usual(&cell.target).map(String::from));
        }
        let (mut cells, mut notes) = without_the_impossible(cells);
        let names_targets = config.settings.groups().any(|group| group.targets.is_some());
        let may_drop =
            args.targets.is_empty() && (!names_targets || project.programs.iter().any(is_portable));
        notes.extend(keep_scripts_at_home(&project, &mut cells, may_drop));
        if cells.is_empty() {
            return Err(bad_input!("no cell is for this machine, and {}", notes.join(" ")));
        }

        let bench = |cell: &Cell| Bench::new(&project, cell.setup());
        let (benches, vectors) = (cells.iter().map(bench).collect(), vectors.map(PathBuf::from));
        Ok((Self { project, cells, benches, vectors, notes: notes.into() }, catalog))
    }

    /// What was left out, and what ran besides the suites.
    pub fn notes(&self) -> Option<String> {
        let notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        (!notes.is_empty()).then(|| distinct(notes.iter().cloned()).join("\n"))
    }

    fn verify(
        &self,
        bench: &Bench,
        cell: &Cell,
        on_step: &dyn Fn(&str),
    ) -> Result<Vec<report::SuiteReport>> {
        let Catalog { mut suites, origin } = bench.catalog(cell.tier, self.vectors.as_deref());
        suites.retain(|suite| cell.owed.iter().any(|name| name == suite.name()));
        if suites.is_empty() {
            return Err(could_not_run!(
                "nothing is built for this target, and a script runs only on this machine"
            ));
        }
        let (plan, store) =
            (Plan { suites, blocks: Vec::new() }, origin.store(self.vectors.as_deref())?);
        on_step("building");
        let built: Vec<_> = cell.owed.iter().map(|name| bench.build(name)).collect();
        // One complaint will do for a compiler that is missing.
        if let Some(Err(error)) = built.first().filter(|first| built.iter().all(|it| it == *first))
        {
            return Err(error.clone());
        }
        on_step("running");
        let pieces = plan.pieces(store, cell.tier, &origin.command());
        let reports: Vec<_> =
            pieces.iter().map(|it| it.run(store, cell.tier, None, &mut |_, _| {})).collect();
        let is_cut_short = reports.iter().any(|report| report.status == Status::Error);
        if is_cut_short { interrupt::check().map(|()| reports) } else { Ok(reports) }
    }

    /// The run that failed or passed, once more.
    fn again(&self, cell: usize, name: &str, ticks: &RangeInclusive<u64>) -> Result<Chosen> {
        let (bench, cell) = (self.benches[cell].as_ref().map_err(Clone::clone)?, &self.cells[cell]);
        let suites = bench.catalog(cell.tier, self.vectors.as_deref()).suites;
        let suite = suites.into_iter().find(|suite| suite.name() == name).expect("it has run");
        let notes = [
            ("target", cell.target.clone()),
            ("compiler", cell.tools().unwrap_or_default()),
            ("cflags", cell.flags.clone()),
        ];
        Ok(Chosen { suite, backend: Backend::Hardware, ticks: ticks.clone(), notes: notes.into() })
    }
}

impl Cell {
    pub fn setup(&self) -> Setup {
        let Self { target, toolchain: compiler, flags: cflags, cmake_options, limit, .. } =
            self.clone();
        Setup { target, compiler, cflags, cmake_options, limit, launcher: Vec::new() }
    }
}

impl Build {
    pub fn of(bench: &Bench, name: &str) -> Self {
        Self { files: bench.binaries(name), copy: bench.copy(name), ..Self::default() }
    }
}

/// A table of cells may cross gcc with wasm. Such a cell is dropped if its target has another.
fn without_the_impossible(all: Vec<Cell>) -> (Vec<Cell>, Vec<String>) {
    let obstacle =
        |cell: &Cell| impossibility(&cell.target, cell.toolchain.as_deref(), &cell.flags);
    let (mut cells, mut notes) = (Vec::new(), Vec::new());
    for cell in &all {
        let has_another =
            || all.iter().any(|it| it.target == cell.target && obstacle(it).is_none());
        match obstacle(cell).filter(|_| has_another()) {
            Some(cause) => notes.push(format!("Left out, since {cause}: {cell}")),
            None if cells.contains(cell) => {}
            None => cells.push(cell.clone()),
        }
    }
    (cells, notes)
}

/// An interpreter of this machine's says nothing about another target.
fn keep_scripts_at_home(project: &Project, cells: &mut Vec<Cell>, may_drop: bool) -> Vec<String> {
    let mut notes = Vec::new();
    for program in project.programs.iter().filter(|program| !is_portable(program)) {
        let name = program.name.get_ref();
        for cell in cells.iter_mut().filter(|it| it.target != HOST && it.owed.contains(name)) {
            cell.owed.retain(|owed| owed != name);
            let starter = words::join(&program.run[..1]);
            notes.push(format!(
                "{name} runs only on {HOST}, since it starts this machine's {starter}."
            ));
        }
    }
    cells.retain(|cell| !(may_drop && cell.owed.is_empty()));
    distinct(notes.into_iter())
}

impl Workshop for Programs {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.project.builds.join(name);
        files::create_folder(&folder).map(|()| folder)
    }

    fn home(&self) -> &Path {
        &self.project.folder
    }

    fn build(&self, cell: usize, suite: &str) -> Result<Build> {
        Ok(Build::of(self.benches[cell].as_ref().map_err(Clone::clone)?, suite))
    }

    fn rustc(&self) -> &str {
        ""
    }

    fn run(&self, index: usize, on_step: &dyn Fn(&str)) -> report::Cell {
        let (cell, bench) = (&self.cells[index], self.benches[index].as_ref());
        let suites =
            bench.map_err(Clone::clone).and_then(|bench| self.verify(bench, cell, on_step));
        let is_bad_input = suites.as_ref().is_err_and(|it| it.exit == crate::error::Exit::BadInput);
        let runner = bench.ok().filter(|_| suites.is_ok()).map(Bench::runner_name);
        let mut judged = judge::of_suites(cell, suites, runner, None, is_bad_input);
        if let Ok(bench) = bench {
            let notes = bench.amend(&mut judged);
            self.notes.lock().unwrap_or_else(PoisonError::into_inner).extend(notes);
        }
        judged
    }

    fn lacks_twins(&self) -> bool {
        true
    }

    fn hashes(&self, cell: usize, suite: &str, ticks: &RangeInclusive<u64>) -> Result<Vec<String>> {
        let Chosen { suite, backend, .. } = self.again(cell, suite, ticks)?;
        let hashes = hashes(&suite, backend, &mut samples(ticks)).map_err(Error::could_not_run)?;
        Ok(hashes.into_iter().map(hex).collect())
    }

    fn trace(&self, cell: usize, suite: &str, ticks: &RangeInclusive<u64>) -> Result<Vec<u8>> {
        let mut trace = Vec::new();
        self.again(cell, suite, ticks)?.trace(&mut trace, &mut |_, _| {}).map(|()| trace)
    }

    fn marks(&self, cell: usize, suite: &str, tick: u64) -> Result<Marks> {
        self.benches[cell].as_ref().map_err(Clone::clone)?.marks(
            suite,
            self.cells[cell].tier,
            tick,
            None,
        )
    }

    fn comparison(&self, cell: usize, suite: &str) -> (u64, Options) {
        let (fields, options) =
            self.benches[cell].as_ref().map(|it| it.comparison(suite)).unwrap_or_default();
        (SPAN.min((MOST_FIELDS_TRACED / fields.max(1)).saturating_sub(2) as u64), options)
    }
}
