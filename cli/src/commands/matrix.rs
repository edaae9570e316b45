//! `samebits matrix`: builds `verify` for many targets and flag sets, runs it, and compares.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use samebits_harness::{Suite, Tier};

use crate::cells::cell::Cell;
use crate::cells::job::Job;
use crate::cells::package::Package;
use crate::cells::plan::{Overrides, Plan, Selection};
use crate::cells::{judge, schedule};
use crate::error::{Error, Exit, Result};
use crate::output;
use crate::report::Outputs;
use crate::suites::names;
use crate::suites::program::Program;
use crate::suites::store::Store;

const EXAMPLES: &str = "Examples:
  samebits matrix                                  The cells of samebits.toml, or four targets
  samebits matrix --profile ci --report matrix.html
  samebits matrix --target wasm32-wasip1 --tier long orbit
  samebits matrix --target x86_64-unknown-linux-gnu --rustflags \"\" --rustflags -Ctarget-cpu=native";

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

    #[command(flatten)]
    outputs: Outputs,
}

pub fn run(args: &Args, program: &Program) -> Result<Exit> {
    let store = program.origin.store(args.vectors.as_deref())?;
    let mut plan = Plan::new(&args.selection, &args.overrides, Some(program))?;
    plan.jobs = args.jobs.or(plan.jobs);
    if args.list {
        let line = |cell: &Cell| format!("{cell}   ({}, {})\n", cell.tier.name(), cell.backend);
        return output::print(&plan.cells.iter().map(line).collect::<String>())
            .map(|()| Exit::Success);
    }
    let package = match program.origin.home() {
        None => Package::ours(args.selection.manifest_path.as_deref()),
        Some(home) => check_vectors(&plan, program, store).and_then(|()| Package::own(home)),
    };
    let package = package.map_err(Error::bad_input)?;
    let job = Job::Verify(match store {
        Store::Folder(folder) => Some(folder.into()),
        Store::Embedded(_) => None,
    });
    let mut report = schedule::run(&plan, &package, &job)?;
    report.notes.extend(store.orphans(&program.suites));
    args.outputs.write(&report).map(|_| judge::exit(&report))
}

/// A vector that is missing or damaged should not take a build for every target to find.
fn check_vectors(plan: &Plan, program: &Program, store: Store) -> Result {
    let is_run = |suite: &&_| plan.cells.iter().any(|it| names::is_asked_for(suite, &it.suites));
    let writer = format!("{} bless", program.origin.command());
    let load = |name| store.load(name, Tier::Quick, &writer).map(drop);
    program.suites.iter().filter(is_run).map(Suite::name).try_for_each(load)
}
