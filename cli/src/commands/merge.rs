//! `samebits merge`: joins the reports of partitions, machines and matrices into one verdict.

use std::path::PathBuf;

use crate::error::{Error, Exit, Result};
use crate::output::printable;
use crate::report::Outputs;
use crate::report::merge::{merge, sources};

const EXAMPLES: &str = "Examples:
  samebits merge linux.json macos.json windows.json
  samebits merge reports --min-cells 6 --report verdict.html    Every .json file in a folder";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// JSON reports of `verify`, `matrix` or `merge`, or folders that hold them
    #[arg(value_name = "REPORT", required = true)]
    reports: Vec<PathBuf>,
    /// Fail if there are fewer cells than this, as when a machine left no report
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_cells: usize,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let report = sources(&args.reports, |file| args.outputs.will_replace(file))
        .and_then(|sources| merge(&sources, args.min_cells));
    args.outputs.write(&report.map_err(|error| Error::bad_input(printable(&error.message)))?)
}
