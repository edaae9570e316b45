//! `samebits verify`: runs suites here, against the vectors.

mod partition;
mod plan;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use samebits_harness::{Backend, Tier};

use self::partition::Partition;
use self::plan::Plan;
use crate::exit::{Error, Exit};
use crate::report::{Cell, Outputs, Report, SuiteReport};
use crate::store::Store;
use crate::{names, progress};

/// The flags that this program was compiled with.
const RUSTFLAGS: &str = env!("SAMEBITS_RUSTFLAGS");

#[derive(clap::Args)]
pub struct Args {
    /// Suites to run; `orbit` means `orbit-f32` and `orbit-f64`. In the exhaustive tier, also
    /// functions such as `sinf` [default: all]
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
    /// Run only the Ith of N shares of the work; `merge` joins their JSON reports
    #[arg(long, value_name = "I/N")]
    partition: Option<Partition>,
    /// A name for this machine, to tell it from others of its target in a merged report
    #[arg(long, value_name = "TEXT")]
    label: Option<String>,
    /// How many suites to run at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn run(args: &Args) -> Result<Exit, Error> {
    let plan = Plan::select(&args.suites, args.tier, args.backend)?;
    args.outputs.write(&verify(&plan, args)?)
}

fn verify(plan: &Plan, args: &Args) -> Result<Report, Error> {
    let store = match &args.vectors {
        None => Store::Embedded,
        Some(folder) if folder.is_dir() => Store::Folder(folder),
        Some(other) => {
            return Err(Error::bad_input(format!("{} is not a folder", other.display())));
        }
    };
    let mut pieces = plan.pieces(store, args.tier);
    let partition = args.partition.map(|part| part.keep_share(&mut pieces)).transpose()?;
    let reports = progress::run_each(&pieces, args.jobs, |piece, progress| {
        piece.run(store, args.tier, args.backend, progress)
    })?;

    let mut suites: Vec<SuiteReport> = Vec::new();
    for report in reports {
        match suites.last_mut() {
            Some(blocks) if blocks.name == report.name => blocks.absorb(report),
            _ => suites.push(report),
        }
    }
    let cell = Cell::new(env!("SAMEBITS_TARGET"), RUSTFLAGS, suites);
    let cell = Cell { partition, label: args.label.clone(), ..cell };
    Ok(Report { single: true, ..Report::new(args.tier.name(), args.backend.name(), vec![cell]) })
}
