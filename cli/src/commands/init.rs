//! `samebits init`: gives a project suites of its own, and a workflow that checks them.

use std::path::PathBuf;

use crate::error::{Exit, Result};
use crate::project::init::{self, source};

const EXAMPLES: &str = "Examples:
  samebits init                        In the Cargo package or CMake project that holds your simulation
  samebits init my-game                A new package, if that folder has none
  samebits init --cmake my-game        A new CMake project, likewise
  samebits init --path ../samebits     Depend on that checkout of samebits
  samebits init --git URL --rev v0.1.0";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The project's folder [default: the nearest project, or else the current directory]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Set up for CMake, in a folder that has no project yet, or has a Cargo.toml too
    #[arg(long)]
    cmake: bool,
    #[command(flatten)]
    source: source::Args,
}

pub fn run(args: &Args) -> Result<Exit> {
    init::set_up(args.folder.as_deref(), args.cmake, args.source.named()?).map(|()| Exit::Success)
}
