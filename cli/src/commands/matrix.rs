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

const EXAMPLES: &str = "Examples:
  samebits matrix                                  The cells of samebits.toml, or four targets
  samebits matrix --profile ci --report matrix.html
  samebits matrix --target wasm32-wasip1 --tier long orbit
  samebits matrix --target x86_64-unknown-linux-gnu --rustflags \"\" --rustflags -Ctarget-cpu=native
  samebits matrix --compiler gcc --compiler clang --cflags -O0    For programs";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub selection: Selection,

    #[command(flatten)]
    overrides: Overrides,

    /// Read the vectors from this folder [default: your package's, or those built into samebits]
    #[arg(long, value_name = "DIR")]
    vectors: Option<PathBuf>,

    /// How many cells to have under way at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Print the cells, one a line with its target first, and build nothing
    #[arg(long, overrides_with = "list")]
    list: bool,

    /// Print what the cells of programs lack, as PROGRAM=DEBIAN-PACKAGE, for scripts/matrix
    #[arg(long, hide = true)]
    list_needs: bool,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn run(args: &Args, catalog: &Catalog) -> Result<Exit> {
    let store = catalog.origin.store(args.vectors.as_deref())?;
    let plan = Plan::new(&args.selection, &args.overrides, Some(catalog))?;
    if args.list || args.list_needs {
        return list(if args.list { &plan.cells } else { &[] });
    }
    let package = match catalog.origin.home() {
        None => Package::ours(args.selection.manifest_path.as_deref()),
        Some(home) => check_vectors(&plan.cells, catalog, store).and_then(|()| Package::own(home)),
    };
    let package = package.map_err(Error::bad_input)?;
    let job = Job::Verify(match store {
        Store::Folder(folder) => Some(folder.into()),
        Store::Embedded(_) => None,
    });
    let jobs = args.jobs.or(plan.jobs);
    let mut report = schedule::run(&Cargo { plan, package, job }, jobs)?;
    report.notes.extend(store.orphans(&catalog.suites));
    args.outputs.write(&report).map(|_| judge::exit(&report))
}

#[cfg(feature = "standalone")]
pub fn run_programs(args: &Args, config: &crate::project::config::Config) -> Result<Exit> {
    let vectors = args.vectors.as_deref();
    let (programs, catalog) =
        crate::cells::programs::Programs::plan(&args.selection, &args.overrides, config, vectors)?;
    if args.list {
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
    let store = catalog.origin.store(vectors)?;
    check_vectors(&programs.cells, &catalog, store)?;
    let mut report = schedule::run(&programs, args.jobs.or(config.settings.jobs))?;
    report.notes.extend(programs.notes().into_iter().chain(store.orphans(&catalog.suites)));
    args.outputs.write(&report).map(|_| judge::exit(&report))
}

fn list(cells: &[Cell]) -> Result<Exit> {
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
