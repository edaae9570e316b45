//! What `verify` is asked to run, in pieces that can go to any thread or machine.

use std::sync::Arc;
use std::time::Instant;

use samebits_harness::exhaustive::{self, Block};
use samebits_harness::{Backend, Outcome, Progress, Suite, Tier, Vector};

use crate::exit::{self, Error, Exit};
use crate::names;
use crate::report::{Divergence, Status, SuiteReport, hex};
use crate::store::Store;

pub struct Plan {
    pub suites: Vec<Suite>,
    pub blocks: Vec<Block>,
}

/// A whole suite, or one block of the exhaustive one.
pub struct Piece<'a> {
    work: Work<'a>,
    /// With its checksum. The error names the file.
    vector: Arc<Result<(Vector, u64), String>>,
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
    ) -> Result<Self, Error> {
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
                return Err(Error::bad_input(format!("`{name}` runs only with --tier exhaustive")));
            }
            return Ok(Self { suites: names::select(suites, names)?, blocks: Vec::new() });
        }
        blocks.retain(|block| names.is_empty() || of_blocks.iter().any(|n| answers_to(block, n)));
        let suites = if of_suites.is_empty() { vec![] } else { names::select(suites, &of_suites)? };
        Ok(Self { suites, blocks })
    }

    /// The names of the backends that it runs on, for the report.
    pub fn backends(&self, named: Option<Backend>) -> String {
        let defaults = self.suites.iter().map(Suite::default_backend);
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
            let vector = load(store, suite.name(), tier, &writer).map(with_checksum);
            Piece { work: Work::Suite(suite), vector: Arc::new(vector) }
        });
        let mut pieces: Vec<_> = suites.collect();
        if !self.blocks.is_empty() {
            let vector = load(store, exhaustive::SUITE, tier, "cargo xtask exhaustive");
            let vector = Arc::new(vector.map(with_checksum));
            let piece = |block| Piece { work: Work::Block(block), vector: Arc::clone(&vector) };
            pieces.extend(self.blocks.iter().map(piece));
        }
        pieces
    }
}

pub fn load(store: Store, suite: &str, tier: Tier, writer: &str) -> Result<Vector, String> {
    let missing = || format!("{}: no such file; `{writer}` writes one", store.place(suite));
    store.load(suite, tier)?.ok_or_else(missing)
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
        let start = Instant::now();
        let run = || self.outcome(&store.place(name), tier, backend, progress);
        let result = exit::contained(name, run);
        let report = SuiteReport {
            name: name.into(),
            vector: self.vector_checksum().map(hex),
            ticks,
            microseconds: start.elapsed().as_micros() as u64,
            ..SuiteReport::default()
        };
        match result {
            Ok(Outcome { digest, divergence, diagnosis, .. }) => SuiteReport {
                status: if divergence.is_some() { Status::Diverged } else { Status::Identical },
                digest: Some(hex(digest)),
                divergence: divergence.map(|d| Divergence::new(d, diagnosis, super::RUSTFLAGS)),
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
    ) -> Result<Outcome, Error> {
        let (vector, _) = self.vector.as_ref().as_ref().map_err(Error::bad_input)?;
        let outcome = match self.work {
            Work::Suite(suite) => {
                suite.verify(backend.unwrap_or(suite.default_backend()), tier, vector, progress)
            }
            Work::Block(block) => block.expected(vector).map(|hash| block.verify(hash, progress)),
        };
        outcome.map_err(|error| match error {
            samebits_harness::Error::UnfitVector(cause) => {
                Error::bad_input(format!("{file}: {cause}"))
            }
            other => Error::could_not_run(other.to_string()),
        })
    }
}
