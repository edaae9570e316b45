//! The commands that work on suites, where those are the programs of `samebits.toml`.

use std::sync::Arc;

use samebits_harness::Tier;

use super::{Shared, bless, matrix, record, verify};
use crate::cells::audited::{self, Build};
use crate::error::{Exit, Result};
use crate::process::family::Orphanage;
use crate::programs::{Bench, Project};
use crate::project::config::Config;

pub fn run(command: Shared, config: &Config) -> Result<Exit> {
    if let Shared::Matrix(args) = &command {
        return matrix::run_programs(args, config);
    }
    let project = Arc::new(Project::of(config)?);
    let bench = Bench::new(&project, project.here())?;
    let catalog = || bench.catalog(Tier::Standard, None);
    let _orphans = Orphanage::open();
    match command {
        Shared::Verify(args) => {
            let catalog = bench.catalog(args.tier, args.vectors.as_deref());
            verify::run(&args, catalog, |cell| {
                let notes = bench.amend(cell);
                audited::alone(cell, args.tier, &project.folder, |name| Build::of(&bench, name));
                notes
            })
        }
        Shared::Bless(args) => {
            bless::run(&args, catalog(), |it| bench.to_bless(it.name()).map(Some))
        }
        Shared::Record(args) => {
            let suite = args.stretch.suite(catalog().suites)?;
            let mut chosen = args.stretch.of(bench.to_record(suite.name(), args.stretch.to)?)?;
            chosen.notes.retain(|(key, _)| *key != "rustflags");
            record::run(&args, chosen)
        }
        other => other.run(catalog()),
    }
}
