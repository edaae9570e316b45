//! `samebits record`: a stretch of a suite's run as a trace.

use std::path::PathBuf;

use samebits_harness::__private::replace_file;
use samebits_harness::Progress;

use crate::error::{Error, Exit, Result};
use crate::suites::window::{Chosen, Stretch};
use crate::{output, progress};

const EXAMPLES: &str = "Examples:
  samebits record orbit-f32 --output linux.trace             The standard tier
  samebits record battle-f32 --from 900 --to 1000 -o a.trace
  samebits record battle-f32 --from 900 --to 1000 -o b.trace --backend std
  samebits diff a.trace b.trace";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub stretch: Stretch,
    /// Write the trace to this file
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(args: &Args, chosen: Chosen) -> Result<Exit> {
    let (chosen, file) = ([chosen], args.output.display());
    if args.output.exists() && !args.output.is_file() {
        return Err(bad_input!("{file}: it is not a regular file"));
    }
    let write = |chosen: &Chosen, progress: Progress| {
        replace_file(&args.output, |output| chosen.trace(output, progress))
            .unwrap_or_else(|error| Err(could_not_run!("cannot write it: {error}")))
            .map_err(|error| Error { message: format!("{file}: {}", error.message), ..error })
    };
    progress::run_each(&chosen, None, write)?.into_iter().collect::<Result<(), _>>()?;
    let [Chosen { suite, ticks, .. }] = &chosen;
    let (name, from, to) = (suite.name(), ticks.start(), ticks.end());
    output::print(&format!("recorded ticks {from} to {to} of {name} in {file}\n"))?;
    Ok(Exit::Success)
}
