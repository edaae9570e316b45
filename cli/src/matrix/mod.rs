//! `samebits matrix`: builds `verify` for many targets and flag sets, runs it, and compares.

mod agreement;
mod build;
mod cell;
mod config;
mod cross;
mod driver;
mod inventory;
mod judge;
mod local;
mod package;
mod plan;
mod platform;
mod runner;
mod schedule;
mod toolchain;
mod wine;

use std::num::NonZeroUsize;
use std::path::PathBuf;

pub use self::inventory::{Inventory, TargetTools};
pub use self::plan::Selection;

use self::driver::Job;
use self::package::Package;
use self::plan::{Overrides, Plan};
use crate::exit::{Error, Exit};
use crate::output;
use crate::report::Outputs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    #[command(flatten)]
    overrides: Overrides,

    /// Read the vectors from this folder [default: those that each cell embeds]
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

pub fn run(args: &Args) -> Result<Exit, Error> {
    if let Some(other) = args.vectors.as_ref().filter(|folder| !folder.is_dir()) {
        return Err(Error::bad_input(format!("{} is not a folder", other.display())));
    }
    let mut plan = Plan::new(&args.selection, &args.overrides)?;
    plan.jobs = args.jobs.or(plan.jobs);
    if args.list {
        let line =
            |cell: &cell::Cell| format!("{cell}   ({}, {})\n", cell.tier.name(), cell.backend);
        return output::print(&plan.cells.iter().map(line).collect::<String>())
            .map(|()| Exit::Success);
    }
    let package =
        Package::locate(args.selection.manifest_path.as_deref()).map_err(Error::bad_input)?;
    let job = Job { vectors: args.vectors.clone() };
    let report = schedule::run(&plan, &package, &job).map_err(Error::could_not_run)?;
    args.outputs.write(&report).map(|_| judge::exit(&report))
}
