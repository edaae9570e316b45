//! `samebits verify`: runs suites here, against the vectors.

mod report;
#[cfg(test)]
mod tests;
mod text;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use samebits_harness::{Backend, Outcome, Progress, Suite, Tier};

use crate::exit::{Error, Exit};
use crate::output::{self, Format};
use crate::store::Store;
use crate::{names, progress};
use report::{Report, SuiteReport};

#[derive(clap::Args)]
pub struct Args {
    /// Suites to run; `orbit` means `orbit-f32` and `orbit-f64` [default: all]
    #[arg(value_name = "SUITE")]
    suites: Vec<String>,
    /// How much of each suite to run
    #[arg(long, default_value = "standard", value_parser = names::tier(), ignore_case = true)]
    tier: Tier,
    /// Whose arithmetic and functions to use
    #[arg(long, default_value = "hardware", value_parser = names::backend(), ignore_case = true)]
    backend: Backend,
    /// Read the vectors from this folder [default: those built into the program]
    #[arg(long, value_name = "DIR")]
    vectors: Option<PathBuf>,
    /// How many suites to run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args) -> Result<Exit, Error> {
    let report = verify(&names::select(samebits_harness::suites(), &args.suites)?, args)?;
    match args.format {
        Format::Text => output::print(&text::render(&report))?,
        Format::Json => output::print_json(&report)?,
    }
    Ok(report.exit())
}

fn verify(suites: &[Suite], args: &Args) -> Result<Report, Error> {
    let store = match &args.vectors {
        None => Store::Embedded,
        Some(folder) if folder.is_dir() => Store::Folder(folder),
        Some(other) => {
            return Err(Error::bad_input(format!("{} is not a folder", other.display())));
        }
    };
    let reports = progress::run_each(suites, args.jobs, |suite, progress| {
        let start = Instant::now();
        let result = verify_suite(suite, store, args, progress);
        SuiteReport::new(suite, args.tier, result, start.elapsed())
    })?;
    Ok(Report::new(args.tier, args.backend, reports))
}

fn verify_suite(
    suite: &Suite,
    store: Store,
    args: &Args,
    progress: Progress,
) -> Result<Outcome, Error> {
    let name = suite.name();
    let vector = store.load(name, args.tier).map_err(Error::bad_input)?.ok_or_else(|| {
        let place = store.place(name);
        Error::bad_input(format!("{place}: no such file; `samebits bless {name}` writes one"))
    })?;
    suite.verify(args.backend, args.tier, &vector, progress).map_err(|error| match error {
        samebits_harness::Error::UnfitVector(cause) => {
            Error::bad_input(format!("{}: {cause}", store.place(name)))
        }
        other => Error::could_not_run(other.to_string()),
    })
}
