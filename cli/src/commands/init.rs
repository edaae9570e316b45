//! `samebits init`: gives a package suites of its own, and a workflow that checks them.

use std::path::PathBuf;

use crate::error::{Exit, Result};
use crate::project::init::{self, source};

const EXAMPLES: &str = "Examples:
  samebits init                        In the package that holds your simulation
  samebits init my-game                A new package, if that folder has none
  samebits init --path ../samebits     Depend on that checkout of samebits
  samebits init --git URL --rev v0.1.0";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The package's folder [default: the nearest package, or else the current directory]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    #[command(flatten)]
    source: source::Args,
}

pub fn run(args: &Args) -> Result<Exit> {
    init::set_up(args.folder.as_deref(), args.source.named()?).map(|()| Exit::Success)
}
