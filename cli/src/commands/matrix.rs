//! `samebits matrix`: builds `verify` for many targets and flag sets, runs it, and compares.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use samebits_harness::{Suite, Tier};

use crate::cells::cargo::Cargo;
use crate::cells::cell::Cell;
use crate::cells::job::Job;
use crate::cells::package::Package;
use crate::cells::plan::{Overrides, Plan, Selection};
use crate::cells::{judge, schedule};
use crate::error::{Error, Exit, Result};
use crate::output;
use crate::report::Outputs;
use crate::suites::catalog::Catalog;
use crate::suites::names;
use crate::suites::store::Store;
#[cfg(feature = "standalone")]
use crate::{cells::programs::Programs, project::config::Config};

const EXAMPLES: &str = "Examples:
  samebits matrix                                  The cells of samebits.toml, or four targets
  samebits matrix --profile ci --report matrix.html
  samebits matrix --target wasm32-wasip1 --tier long orbit
  samebits matrix --target x86_64-unknown-linux-gnu --rustflags \"\" --rustflags -Ctarget-cpu=native
  samebits matrix --compiler gcc --compiler clang --cflags -O0    For programs";

/// The arguments that `blame` shares.
#[derive(clap::Args)]
pub struct Cells {
    #[command(flatten)]
    pub selection: Selection,

    #[command(flatten)]
    pub overrides: Overrides,

    /// Read the vectors from this folder [default: your package's, or those built into samebits]
    #[arg(long, value_name = "DIR")]
    pub vectors: Option<PathBuf>,

    /// How many cells to have under way at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,

    /// Print the cells, one a line with its target first, and build nothing
    #[arg(long, overrides_with = "list")]
    pub list: bool,
}

impl Cells {
    /// The words that choose the same cells again, without the suites' names.
    pub fn arguments(&self) -> Vec<String> {
        let vectors = self.vectors.iter().map(|it| format!("--vectors={}", it.display()));
        self.selection
            .arguments()
            .into_iter()
            .chain(self.overrides.arguments())
            .chain(vectors)
            .collect()
    }
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub cells: Cells,

    /// Print what the cells of programs lack, as PROGRAM=DEBIAN-PACKAGE, for scripts/matrix
    #[arg(long, hide = true)]
    list_needs: bool,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn run(args: &Args, catalog: &Catalog) -> Result<Exit> {
    let store = catalog.origin.store(args.cells.vectors.as_deref())?;
    let plan = Plan::new(&args.cells.selection, &args.cells.overrides, Some(catalog))?;
    if args.cells.list || args.list_needs {
        return list(if args.cells.list { &plan.cells } else { &[] });
    }
    let package = match catalog.origin.home() {
        None => Package::ours(args.cells.selection.manifest_path.as_deref()),
        Some(home) => check_vectors(&plan.cells, catalog, store)
            .and_then(|()| Package::own(&home.folder, home.package, home.binary)),
    };
    let package = package.map_err(Error::bad_input)?;
    let job = Job::Verify(match store {
        Store::Folder(folder) => Some(folder.into()),
        Store::Embedded(_) => None,
    });
    let jobs = args.cells.jobs.or(plan.jobs);
    let mut report = schedule::run(&Cargo { plan, package, job }, jobs, &args.cells.arguments())?;
    report.notes.extend(store.orphans(&catalog.suites));
    args.outputs.write(&report).map(|_| judge::exit(&report))
}

#[cfg(feature = "standalone")]
pub fn run_programs(args: &Args, config: &Config) -> Result<Exit> {
    let vectors = args.cells.vectors.as_deref();
    let (programs, catalog) =
        Programs::plan(&args.cells.selection, &args.cells.overrides, config, vectors)?;
    if args.cells.list {
        return list(&programs.cells);
    } else if args.list_needs {
        let cells = programs.cells.iter().zip(&programs.benches);
        let tools =
            cells.flat_map(|(cell, bench)| bench.iter().flat_map(|it| it.missing(&cell.owed)));
        let needs = tools.flat_map(|tool| {
            let packages = tool.packages.split_whitespace();
            packages.map(|package| format!("{}={package}\n", tool.program)).collect::<Vec<_>>()
        });
        return output::print(&needs.collect::<String>()).map(|()| Exit::Success);
    }
    let report = of_programs(&args.cells, config, &programs, &catalog)?;
    args.outputs.write(&report).map(|_| judge::exit(&report))
}

#[cfg(feature = "standalone")]
pub fn of_programs(
    args: &Cells,
    config: &Config,
    programs: &Programs,
    catalog: &Catalog,
) -> Result<crate::report::Report> {
    let store = catalog.origin.store(args.vectors.as_deref())?;
    check_vectors(&programs.cells, catalog, store)?;
    let mut report =
        schedule::run(programs, args.jobs.or(config.settings.jobs), &args.arguments())?;
    report.notes.extend(programs.notes().into_iter().chain(store.orphans(&catalog.suites)));
    Ok(report)
}

pub fn list(cells: &[Cell]) -> Result<Exit> {
    let line = |cell: &Cell| format!("{cell}   ({}, {})\n", cell.tier.name(), cell.backend);
    output::print(&cells.iter().map(line).collect::<String>()).map(|()| Exit::Success)
}

/// A vector that is missing or damaged should not take a build for every target to find.
fn check_vectors(cells: &[Cell], catalog: &Catalog, store: Store) -> Result {
    let is_run = |suite: &&_| cells.iter().any(|it| names::is_asked_for(suite, &it.suites));
    let writer = format!("{} bless", catalog.origin.command());
    let load = |name| store.load(name, Tier::Quick, &writer).map(drop);
    catalog.suites.iter().filter(is_run).map(Suite::name).try_for_each(load)
}
