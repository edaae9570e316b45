//! A project's programs in one cell, as suites for the commands.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use samebits_harness::__private::{Marks, read_vector};
use samebits_harness::diff::Options;
use samebits_harness::{Suite, Tier};

use super::build::Site;
use super::launch::Launch;
use super::lengths;
use super::project::{Project, Setup};
use super::running::{Length, Running};
use crate::error::{Error, Exit, Result};
use crate::project::program::Program;
use crate::report::{self, Explained, Status, SuiteReport};
use crate::suites::catalog::{Catalog, Origin};
use crate::targets::compilers::Compilers;
use crate::targets::table::Tool;
use crate::{files, words};

pub struct Bench {
    site: Arc<Site>,
    launches: Vec<Arc<Launch>>,
}

impl Bench {
    /// Nothing is built until a suite runs.
    pub fn new(project: &Arc<Project>, setup: Setup) -> Result<Self> {
        let site = Arc::new(Site::new(Arc::clone(project), setup)?);
        let launch = |it: &Program| Arc::new(Launch::new(it.clone(), Arc::clone(&site)));
        Ok(Self { launches: project.programs.iter().map(launch).collect(), site })
    }

    fn launch(&self, name: &str) -> &Arc<Launch> {
        self.launches.iter().find(|it| it.name() == name).expect("suites are made of these")
    }

    pub fn runner_name(&self) -> String {
        self.site.runner.name()
    }

    /// What this machine lacks for the programs with these names.
    pub fn missing(&self, names: &[String]) -> Vec<Tool> {
        let programs: Vec<_> = names.iter().map(|name| &self.launch(name).program).collect();
        self.site.missing(&programs, true)
    }

    pub fn build(&self, name: &str) -> Result {
        self.launch(name).built().map(drop)
    }

    pub fn compilers(&self) -> &Compilers {
        &self.site.compilers
    }

    /// It holds all the cell's builds.
    pub fn folder(&self) -> &PathBuf {
        &self.site.folder
    }

    /// Runs the program's build, even if it has run before, and gives `{out}`.
    pub fn rebuild(&self, name: &str) -> Result<PathBuf> {
        Ok(self.site.build(&self.launch(name).program)?.out)
    }

    /// The program and the project's shared libraries, unless it is a script.
    pub fn binaries(&self, name: &str) -> Vec<PathBuf> {
        let launch = self.launch(name);
        let program = launch.words(None).ok().filter(|_| super::is_portable(&launch.program));
        let libraries = launch.built().into_iter().flat_map(|it| it.libraries.clone());
        program.map(|(file, _)| file).into_iter().chain(libraries).collect()
    }

    /// The copy of the repository that the program is built in, if any, and the repository.
    pub fn copy(&self, name: &str) -> Option<[PathBuf; 2]> {
        let (project, home) = (&self.site.project.folder, &self.launch(name).built().ok()?.home);
        let root = files::repository(project).unwrap_or(project);
        let depth = project.strip_prefix(root).ok()?.components().count();
        (home != project).then_some([home.ancestors().nth(depth)?.into(), root.into()])
    }

    /// One suite of the [`catalog`](Self::catalog), with more variables and a time limit of its own.
    pub fn varied(
        &self,
        name: &str,
        tier: Tier,
        variables: &[(&'static str, String)],
        limit: Duration,
    ) -> Result<Suite> {
        self.build(name)?;
        let launch = Arc::new(self.launch(name).with(variables, limit));
        Ok(lengths::suite(
            &launch,
            [0; 3],
            Length { asked: lengths::asked(&launch, tier), end: None },
        ))
    }

    /// As a run shows it.
    pub fn last_tick(&self, name: &str, tier: Tier) -> Result<u64> {
        let launch = self.launch(name);
        Ok(lengths::of_tier(launch, lengths::measured(launch)?, tier).ticks().of(tier))
    }

    /// The suites for a run of `tier` against the vectors in `named`, or else the project's.
    pub fn catalog(&self, tier: Tier, named: Option<&Path>) -> Catalog {
        let vectors = &self.site.project.vectors;
        let suite = |launch: &Arc<Launch>| {
            let file = named.unwrap_or(vectors).join(samebits_vectors::file_name(launch.name()));
            // Whoever compares with a vector says what is wrong with it.
            let vector = read_vector(&file, Tier::Quick).ok().flatten();
            let ends = lengths::stored(&launch.program, vector.as_ref());
            lengths::of_tier(launch, ends, tier)
        };
        let suites = self.launches.iter().map(suite).collect();
        Catalog { suites, origin: Origin::Programs(vectors.clone()) }
    }

    /// The suite whose vector is to be written. Its lengths are those of a run.
    pub fn to_bless(&self, name: &str) -> Result<Suite> {
        let launch = self.launch(name);
        let ends =
            lengths::measured(launch).and_then(|it| lengths::check_tiers(launch, it).map(|()| it));
        let ends = ends.map_err(|error| Error::new(error.exit, format!("{name}: {error}")))?;
        Ok(lengths::of_tier(launch, ends, Tier::Long))
    }

    /// A suite that reaches tick `to`, or else the end of the standard tier.
    pub fn to_record(&self, name: &str, to: Option<u64>) -> Result<Suite> {
        let launch = self.launch(name);
        launch.built()?;
        let Some(to) = to else {
            let ends = lengths::measured(launch)?;
            return Ok(lengths::of_tier(launch, ends, Tier::Standard));
        };
        let asked = launch.program.ticks.map(|_| to.saturating_add(1));
        Ok(lengths::suite(launch, [to; 3], Length { asked, end: Some(to) }))
    }

    /// The marks of one tick of a run of `tier`, which may be [`varied`](Self::varied).
    pub fn marks(
        &self,
        name: &str,
        tier: Tier,
        tick: u64,
        varied: Option<(&[(&'static str, String)], Duration)>,
    ) -> Result<Marks> {
        let varied =
            varied.map(|(variables, limit)| Arc::new(self.launch(name).with(variables, limit)));
        let launch = varied.as_ref().unwrap_or(self.launch(name));
        Running::marks(launch, lengths::asked(launch, tier), tick)
    }

    /// How many fields a state of the suite has at most, and how to compare two.
    pub fn comparison(&self, name: &str) -> (usize, Options) {
        let (launch, options) = (self.launch(name), Options::default());
        let (record, reading) = (launch.record(), &launch.program.reading);
        (record.most_fields, if record.is_typed { options } else { reading.untyped(options) })
    }

    /// Adds what the states do not tell. Gives notes for the report.
    pub fn amend(&self, cell: &mut report::Cell) -> Vec<String> {
        let (compilers, setup) = (&self.site.compilers, &self.site.setup);
        let ambient =
            || std::env::var("CXX").or(std::env::var("CC")).ok().filter(|it| !it.is_empty());
        let cflags = match compilers.is_ambient {
            true => words::join(
                compilers.flags[..2].iter().max_by_key(|it| it.len()).into_iter().flatten(),
            ),
            false => setup.cflags.clone(),
        };
        cell.rustflags.clear();
        cell.more.insert("compiler".into(), setup.compiler.clone().or_else(ambient).into());
        cell.more.insert(report::CFLAGS.into(), cflags.into());
        cell.suites.iter_mut().for_each(|suite| amend(self.launch(&suite.name), suite));
        cell.status = cell.suites.iter().map(|suite| suite.status).fold(cell.status, Status::max);
        let note = |suite: &SuiteReport| {
            let passed = self.launch(&suite.name).record().sync.passed.clone()?;
            Some(format!("The sync tests of {} on {}: {passed}", suite.name, setup.target))
        };
        cell.suites.iter().filter(|it| it.status == Status::Identical).filter_map(note).collect()
    }
}

fn amend(launch: &Launch, suite: &mut SuiteReport) {
    suite.bad_input |= launch.build_error().is_some_and(|error| error.exit == Exit::BadInput);
    let record = launch.record();
    if let Some(failure) = &record.failure {
        (suite.error, suite.digest) = (Some(failure.clone()), None);
    }
    if let Some((tick, field)) = record.sync.failure.as_ref().and_then(|it| it.place.as_ref()) {
        let mut found = Explained::of_sync_test(*tick, field);
        found.place.stage = record.sync.failure.as_ref().and_then(|it| it.stage.clone());
        suite.divergence.get_or_insert(found);
    }
    if record.overran || suite.divergence.is_some() {
        suite.status = Status::Diverged;
    }
}
