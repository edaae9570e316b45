//! `samebits show`: what a run holds, or its state at one tick.

mod state;
mod summary;

use std::path::PathBuf;

use samebits_harness::diff::Options;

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
    /// A text log, a table, JSON, a trace or a desync report; `-` is standard input
    file: PathBuf,
    /// Print the state at this tick, not the summary
    #[arg(long, conflicts_with_all = ["from", "to"])]
    tick: Option<u64>,
    /// Print only this path and all inside it, with the wildcards of `diff --ignore`; repeatable
    #[arg(long, value_name = "PATH", requires = "tick")]
    only: Vec<String>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args) -> Result<Exit> {
    let reading = Reading { from: args.tick.or(args.reading.from), ..args.reading.clone() };
    let [mut source] = Source::open([&args.file], &reading)?;
    match args.tick {
        Some(tick) => {
            let only = args.only.iter().fold(Options::default(), Options::ignore);
            let only = if source.kind().is_dump() { reading.hints.untyped(only) } else { only };
            state::print(&state::frame(&mut source, tick)?, (&args.only, &only), args.format)?;
        }
        None => summary::print(source, args.format)?,
    }
    Ok(Exit::Success)
}
