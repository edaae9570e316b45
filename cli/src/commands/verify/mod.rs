//! `samebits verify`: runs suites here, against the vectors.

#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use samebits_harness::{Backend, Tier};

use crate::error::{Exit, Result};
use crate::progress;
use crate::report::{Cell, Outputs, Report, SuiteReport};
use crate::suites::catalog::{Catalog, Origin};
use crate::suites::partition::Partition;
use crate::suites::plan::Plan;
use crate::suites::{RUSTFLAGS, names};

const EXAMPLES: &str = "Examples:
  samebits verify                              Every suite, in the standard tier
  samebits verify --tier quick orbit           One suite, in milliseconds
  samebits verify --backend soft               The same results, from integers alone
  samebits verify --partition 2/4 --report part-2.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Suites to run; `orbit` means `orbit-f32` and `orbit-f64`. In the exhaustive tier, also
    /// functions such as `sinf` [default: all]
    #[arg(value_name = "SUITE")]
    suites: Vec<String>,
    /// How much of each suite to run
    #[arg(long, default_value = "standard", value_parser = names::tier(), ignore_case = true)]
    pub tier: Tier,
    /// Whose arithmetic and functions to use [default: hardware, or the one that a suite has]
    #[arg(long, value_parser = names::backend(), ignore_case = true)]
    backend: Option<Backend>,
    /// Read the vectors from this folder [default: your package's, or those built into samebits]
    #[arg(long, value_name = "DIR")]
    pub vectors: Option<PathBuf>,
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

/// `amend` has the last word on the cell, and gives notes.
pub fn run(
    args: &Args,
    Catalog { suites, origin }: Catalog,
    amend: impl Fn(&mut Cell) -> Vec<String>,
) -> Result<Exit> {
    let orphans = origin.store(args.vectors.as_deref())?.orphans(&suites);
    let plan = match origin {
        Origin::BuiltIn(_) => Plan::select(suites, &args.suites, args.tier, args.backend)?,
        _ => Plan { suites: names::select(suites, &args.suites)?, blocks: Vec::new() },
    };
    let mut report = verify(&plan, args, &origin)?;
    report.notes.extend(amend(&mut report.cells[0]).into_iter().chain(orphans));
    report.status = report.cells[0].verdict();
    args.outputs.write(&report)
}

/// For a package's program that `samebits` has started, and so can audit and blame.
#[cfg(feature = "tools")]
pub fn run_audited(args: &Args, catalog: Catalog) -> Result<Exit> {
    use crate::cells::audited::{self, Build};
    let home = catalog.origin.home().map(|it| it.folder.clone());
    let build =
        |_: &str| Build { files: Vec::from_iter(std::env::current_exe()), ..Build::default() };
    run(args, catalog, |cell| {
        home.iter().for_each(|home| audited::alone(cell, args.tier, home, build));
        Vec::new()
    })
}

fn verify(plan: &Plan, args: &Args, origin: &Origin) -> Result<Report> {
    let store = origin.store(args.vectors.as_deref())?;
    let mut pieces = plan.pieces(store, args.tier, &origin.command());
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
    Ok(Report {
        single: true,
        ..Report::new(args.tier.name(), &plan.backends(args.backend), vec![cell])
    })
}
