//! A table of operations as a suite.

use samebits_vectors::{Tier, Vector};

use super::batch::{self, Kernels};
use super::{Operation, digests, replay};
use crate::backend::Backend;
use crate::error::Error;
use crate::golden::suite::{Calls, Job};
use crate::golden::{Outcome, Progress, Suite};
use crate::state::Divergence;

type Table = &'static [Operation];

pub fn suite(name: &str, description: &str, tables: Vec<(Backend, Table)>) -> Suite {
    let mut suite = Suite::new(name, description, digests::CALLS);
    let soft = tables.iter().find(|(backend, _)| *backend == Backend::Soft).map(|it| it.1);
    for (backend, table) in tables {
        let soft = soft.filter(|_| backend != Backend::Soft);
        let kernels = match backend {
            Backend::Hardware if cfg!(feature = "backend-hardware") => batch::HARDWARE,
            _ => None,
        };
        suite.jobs.push((backend, Job::Calls(Box::new(Functions { table, kernels, soft }))));
    }
    suite
}

struct Functions {
    table: Table,
    kernels: Kernels,
    /// What a wrong digest's calls are repeated beside.
    soft: Option<Table>,
}

impl Calls for Functions {
    fn record(&self, tier: Tier, vector: &mut Vector, progress: Progress) {
        vector.digests = digests::record(self.table, self.kernels, tier, progress);
    }

    fn verify(&self, tier: Tier, vector: &Vector, progress: Progress) -> Result<Outcome, Error> {
        let Self { table, kernels, soft } = *self;
        let mut outcome = digests::verify(table, kernels, tier, &vector.digests, progress)?;
        if let (Some(Divergence::Functions(found)), Some(soft)) = (&mut outcome.divergence, soft) {
            outcome.diagnosis = replay::explain(table, kernels, soft, found);
        }
        Ok(outcome)
    }
}
