//! What `verify` is asked to run, in pieces that can go to any thread or machine.

use std::sync::Arc;

use samebits_harness::__private::exhaustive::{self, Block};
use samebits_harness::__private::{default_backend, host};
use samebits_harness::{Backend, Outcome, Progress, Suite, Tier, Vector};

use super::names;
use super::store::Store;
use crate::error::{self, Error, Exit, Result};
use crate::output::hex;
use crate::report::{Explained, Status, SuiteReport};

pub struct Plan {
    pub suites: Vec<Suite>,
    pub blocks: Vec<Block>,
}

/// A whole suite, or one block of the exhaustive one.
pub struct Piece<'a> {
    work: Work<'a>,
    /// With its checksum. The error names the file.
    vector: Arc<Result<(Vector, u64)>>,
    /// The functions whose blocks were left out of its suite.
    left_out: Vec<&'static str>,
}

#[derive(Clone, Copy)]
enum Work<'a> {
    Suite(&'a Suite),
    Block(&'a Block),
}

impl Plan {
    /// The exhaustive tier has its own suite, and of the others only those that are named.
    pub fn select(
        suites: Vec<Suite>,
        names: &[String],
        tier: Tier,
        backend: Option<Backend>,
    ) -> Result<Self> {
        let backend = backend.unwrap_or(Backend::Hardware);
        let mut blocks =
            exhaustive::blocks(backend).map_err(|error| Error::could_not_run(error.to_string()))?;
        let answers_to = |block: &Block, name: &String| {
            let spellings = ["exhaustive", exhaustive::SUITE, block.function(), &block.name()];
            spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(name))
        };
        let (of_blocks, of_suites): (Vec<_>, Vec<_>) =
            names.iter().cloned().partition(|name| blocks.iter().any(|b| answers_to(b, name)));

        if tier != Tier::Exhaustive {
            if let Some(name) = of_blocks.first() {
                return Err(bad_input!("`{name}` runs only with --tier exhaustive"));
            }
            return Ok(Self { suites: names::select(suites, names)?, blocks: Vec::new() });
        }
        blocks.retain(|block| names.is_empty() || of_blocks.iter().any(|n| answers_to(block, n)));
        let suites = if of_suites.is_empty() { vec![] } else { names::select(suites, &of_suites)? };
        Ok(Self { suites, blocks })
    }

    /// The names of the backends that it runs on, for the report.
    pub fn backends(&self, named: Option<Backend>) -> String {
        let defaults = self.suites.iter().map(default_backend);
        let used: Vec<_> = named.map_or_else(|| defaults.collect(), |named| vec![named]);
        let names = Backend::ALL.iter().filter(|it| used.contains(it)).map(|it| it.name());
        match names.collect::<Vec<_>>() {
            names if names.is_empty() => Backend::Hardware.name().into(),
            names => names.join(" and "),
        }
    }

    /// `command` is what starts this program, for the advice where a vector is missing.
    pub fn pieces(&self, store: Store, tier: Tier, command: &str) -> Vec<Piece<'_>> {
        let with_checksum = |vector: Vector| {
            let checksum = vector.checksum();
            (vector, checksum)
        };
        let suites = self.suites.iter().map(|suite| {
            let writer = format!("{command} bless {}", suite.name());
            let vector = store.load(suite.name(), tier, &writer).map(with_checksum);
            Piece { work: Work::Suite(suite), vector: Arc::new(vector), left_out: Vec::new() }
        });
        let mut pieces: Vec<_> = suites.collect();
        if !self.blocks.is_empty() {
            let vector = store.load(exhaustive::SUITE, tier, "cargo xtask exhaustive");
            let uncovered = |vector| exhaustive::uncovered(&self.blocks, vector);
            let mut left_out = vector.as_ref().map(uncovered).unwrap_or_default();
            // With nothing left to run, the blocks stay, and fail for want of their digests.
            if self.blocks.iter().all(|block| left_out.contains(&block.function())) {
                left_out.clear();
            }
            let vector = Arc::new(vector.map(with_checksum));
            let blocks = self.blocks.iter().filter(|block| !left_out.contains(&block.function()));
            pieces.extend(blocks.map(|block| Piece {
                work: Work::Block(block),
                vector: Arc::clone(&vector),
                left_out: left_out.clone(),
            }));
        }
        pieces
    }
}

impl Piece<'_> {
    pub fn name(&self) -> String {
        match self.work {
            Work::Suite(suite) => suite.name().into(),
            Work::Block(block) => block.name(),
        }
    }

    pub fn vector_checksum(&self) -> Option<u64> {
        self.vector.as_ref().as_ref().ok().map(|&(_, checksum)| checksum)
    }

    pub fn run(
        &self,
        store: Store,
        tier: Tier,
        backend: Option<Backend>,
        progress: Progress,
    ) -> SuiteReport {
        let (name, ticks) = match self.work {
            Work::Suite(suite) => (suite.name(), suite.ticks().of(tier)),
            Work::Block(block) => (exhaustive::SUITE, block.calls()),
        };
        let start = host::now();
        let run = || self.outcome(&store.place(name), tier, backend, progress);
        let result = error::contained(name, run);
        let report = SuiteReport {
            name: name.into(),
            vector: self.vector_checksum().map(hex),
            ticks,
            microseconds: (host::now() - start).as_micros() as u64,
            ..SuiteReport::default()
        };
        match result {
            Ok(Outcome { digest, divergence, diagnosis, uncovered, .. }) => SuiteReport {
                status: if divergence.is_some() { Status::Diverged } else { Status::Identical },
                digest: Some(hex(digest)),
                divergence: divergence.map(|d| Explained::new(&d, diagnosis, super::RUSTFLAGS)),
                uncovered: uncovered.iter().chain(&self.left_out).map(|&it| it.into()).collect(),
                ..report
            },
            Err(Error { exit, message }) => SuiteReport {
                status: Status::Error,
                error: Some(message),
                bad_input: exit == Exit::BadInput,
                ..report
            },
        }
    }

    fn outcome(
        &self,
        file: &str,
        tier: Tier,
        backend: Option<Backend>,
        progress: Progress,
    ) -> Result<Outcome> {
        let (vector, _) = self.vector.as_ref().as_ref().map_err(Error::bad_input)?;
        let outcome = match self.work {
            Work::Suite(suite) => {
                suite.verify(backend.unwrap_or(default_backend(suite)), tier, vector, progress)
            }
            Work::Block(block) => block.expected(vector).map(|hash| block.verify(hash, progress)),
        };
        outcome.map_err(|error| match error {
            samebits_harness::Error::UnfitVector(cause) => {
                bad_input!("{file}: {cause}")
            }
            other => Error::could_not_run(other.to_string()),
        })
    }
}
