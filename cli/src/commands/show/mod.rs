//! `samebits show`: what a run holds, or its state at one tick.

mod state;
mod summary;

use std::path::PathBuf;

use crate::dumps::{Reading, Source};
use crate::error::{Exit, Result};
use crate::output::Format;

const EXAMPLES: &str = "\
Examples:
  samebits show run.trace
  samebits show run.trace --tick 120
  samebits show server.jsonl --tick 120 --only 'ships[3]' --only '*.hull' --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A trace, a desync report, or JSON Lines
    file: PathBuf,
    /// Print the state at this tick, not the summary
    #[arg(long, conflicts_with_all = ["from", "to"])]
    tick: Option<u64>,
    /// Print only this path and all inside it, with the wildcards of `diff --ignore`; repeatable
    #[arg(long, value_name = "PATH", requires = "tick")]
    only: Vec<String>,
    #[command(flatten)]
    reading: Reading,
    /// The form of the output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args) -> Result<Exit> {
    match args.tick {
        Some(tick) => state::print(
            &state::frame(&args.file, args.reading.f32, tick)?,
            &args.only,
            args.format,
        )?,
        None => summary::print(Source::open(&args.file, &args.reading)?, args.format)?,
    }
    Ok(Exit::Success)
}
