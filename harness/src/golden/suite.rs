//! A named thing to run on several backends.

use std::sync::Arc;

use samebits_vectors::{Tier, Vector};

use super::replay::Twin;
use super::run::{Load, Run, Start};
use super::scripted::{Script, Scripted};
use super::{Diagnosis, Observable, Outcome, Progress, Ticks, timeline};
use crate::backend::{Backend, Choice};
use crate::error::Error;
use crate::state::Edition;
use crate::state::marks::{Marks, apart};

/// What a suite runs on one backend.
pub enum Job {
    Frames(Start),
    Calls(Box<dyn Calls>),
}

/// Work that has digests in its vector, and no states.
pub trait Calls: Send + Sync {
    fn record(&self, tier: Tier, vector: &mut Vector, progress: Progress);

    fn verify(&self, tier: Tier, vector: &Vector, progress: Progress) -> Result<Outcome, Error>;
}

/// A simulation, or a table of functions, with a name and tiers, on one or more backends.
///
/// ```
/// use samebits::{F32, Real, soft};
/// use samebits_harness::{Backend, Simulation, Suite, Ticks, Tier};
///
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// #[serde(bound = "")]
/// struct Spiral<R: Real>(R);
///
/// impl<R: Real> Simulation for Spiral<R> {
///     type Input = ();
///
///     fn step(&mut self, _: &()) {
///         self.0 = self.0.cos();
///     }
/// }
///
/// let suite = Suite::new("spiral", "The cosine's fixed point", Ticks::new(10, 50, 100))
///     .on(Backend::Hardware, || Spiral(F32::ONE))
///     .on(Backend::Soft, || Spiral(soft::F32::ONE));
///
/// let vector = suite.record(Backend::Soft, Tier::Long, &mut |_, _| {})?;
/// let outcome = suite.verify(Backend::Hardware, Tier::Standard, &vector, &mut |_, _| {})?;
/// assert_eq!(outcome.divergence, None);
/// # Ok::<(), samebits_harness::Error>(())
/// ```
pub struct Suite {
    name: String,
    description: String,
    ticks: Ticks,
    pub(crate) jobs: Vec<(Backend, Job)>,
    /// Makes the soft simulation from another backend's state.
    pub(crate) load_soft: Option<Load>,
    /// Of the vectors that it records. The first does for the built-in scenes, whose types are fixed.
    pub(crate) edition: Edition,
}

impl Suite {
    /// A suite that runs on no backend until [`on`](Self::on) gives it one.
    ///
    /// The name is also a file's, so it is made of letters, digits, `-`, `_` and `.`.
    pub fn new(name: &str, description: &str, ticks: Ticks) -> Self {
        Self {
            name: name.into(),
            description: description.into(),
            ticks,
            jobs: Vec::new(),
            load_soft: None,
            edition: Edition::Second,
        }
    }

    /// Sets the [`Simulation`](crate::Simulation) or [`Observable`] game that stands for `backend`.
    /// Each tick gets the default input.
    ///
    /// [`Backend::Hardware`] is the simulation as it ships, on whichever floats. One that is written
    /// over [`samebits::Real`] can have a twin on [`Backend::Soft`], which lets a single machine find
    /// the first wrong tick.
    #[must_use]
    pub fn on<S: Observable + Send + 'static>(
        self,
        backend: Backend,
        new: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        self.add(backend, new, None)
    }

    /// As [`on`](Self::on), where `script` gives the input that leads to each tick, from 1.
    ///
    /// A replay asks for a tick's input again, so it must depend on nothing but the tick.
    ///
    /// ```
    /// use samebits_harness::{Backend, Simulation, Suite, Ticks, Tier, Value};
    ///
    /// #[derive(Clone, serde::Serialize, serde::Deserialize)]
    /// struct Score(u64);
    ///
    /// impl Simulation for Score {
    ///     type Input = u64;
    ///
    ///     fn step(&mut self, points: &u64) {
    ///         self.0 += points;
    ///     }
    /// }
    ///
    /// let suite = Suite::new("score", "Rising stakes", Ticks::new(3, 10, 100))
    ///     .on_scripted(Backend::Hardware, || Score(0), |tick| 10 * tick);
    /// let vector = suite.record(Backend::Hardware, Tier::Quick, &mut |_, _| {})?;
    /// assert_eq!(vector.states[0].fields[0].value, Value::Integer(10 + 20 + 30));
    /// # Ok::<(), samebits_harness::Error>(())
    /// ```
    #[must_use]
    pub fn on_scripted<S: Observable + Send + 'static>(
        self,
        backend: Backend,
        new: impl Fn() -> S + Send + Sync + 'static,
        script: impl Fn(u64) -> S::Input + Send + Sync + 'static,
    ) -> Self {
        self.add(backend, new, Some(Arc::new(script)))
    }

    fn add<S: Observable + Send + 'static>(
        mut self,
        backend: Backend,
        new: impl Fn() -> S + Send + Sync + 'static,
        script: Script<S>,
    ) -> Self {
        if backend == Backend::Soft {
            self.load_soft = Some(Scripted::<S>::load(script.clone()));
        }
        self.jobs.retain(|(other, _)| *other != backend);
        self.jobs.push((backend, Job::Frames(Scripted::<S>::start(new, script))));
        self
    }

    /// The name, which is also that of its vector.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it runs, in a line.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The length of each tier: ticks of a simulation, or calls of each function.
    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// Runs up to the end of `tier`, and gives what it computed as a vector.
    ///
    /// # Errors
    ///
    /// If the suite lacks that backend, or its state cannot be serialised.
    pub fn record(
        &self,
        backend: Backend,
        tier: Tier,
        progress: Progress,
    ) -> Result<Vector, Error> {
        let (mut vector, tier) = (Vector::new(&self.name), tier.min(Tier::Long));
        let _thread = (Choice::of(backend), apart());
        match self.job(backend)? {
            Job::Frames(start) => {
                timeline::record(start, self.ticks, tier, self.edition, &mut vector, progress)?
            }
            Job::Calls(calls) => calls.record(tier, &mut vector, progress),
        }
        Ok(vector)
    }

    /// Runs up to the end of `tier`, and compares with `expected` on the way.
    ///
    /// A difference is replayed beside the soft backend, if the suite has one, to find the first wrong
    /// tick or call. Then the probes of [`causes`](crate::causes) run on this thread.
    ///
    /// # Errors
    ///
    /// As [`record`](Self::record), and if the vector is another suite's or does not cover the tier.
    pub fn verify(
        &self,
        backend: Backend,
        tier: Tier,
        expected: &Vector,
        progress: Progress,
    ) -> Result<Outcome, Error> {
        if expected.suite != self.name {
            let (found, name) = (expected.suite.escape_debug(), &self.name);
            return Err(Error::UnfitVector(format!("the vector is that of {found}, not {name}")));
        }
        let (tier, _thread) = (tier.min(Tier::Long), (Choice::of(backend), apart()));
        let soft = self.job(Backend::Soft).ok().filter(|_| backend != Backend::Soft);
        let mut outcome = match self.job(backend)? {
            Job::Frames(start) => {
                let twin = match (soft, &self.load_soft) {
                    (Some(Job::Frames(start)), Some(load)) => Some(Twin { start, load }),
                    _ => None,
                };
                timeline::verify(start, twin, self.ticks, tier, expected, progress)?
            }
            Job::Calls(calls) => calls.verify(tier, expected, progress)?,
        };
        if outcome.divergence.is_some() {
            outcome.diagnosis.get_or_insert_with(|| match backend {
                Backend::Soft => Diagnosis::SoftDisagrees,
                _ if soft.is_none() => Diagnosis::probe_without_twin(),
                _ => Diagnosis::probe(backend),
            });
        }
        Ok(outcome)
    }

    /// A run from tick 0, with the choice to keep while it is stepped.
    pub(crate) fn run(&self, backend: Backend) -> Result<(Run, Choice), Error> {
        let choice = Choice::of(backend);
        match self.job(backend)? {
            Job::Frames(start) => Ok((Run::start(start, self.edition)?, choice)),
            Job::Calls(_) => Err(Error::NotASimulation),
        }
    }

    fn job(&self, backend: Backend) -> Result<&Job, Error> {
        let found = self.jobs.iter().find(|(other, _)| *other == backend);
        found.map(|(_, job)| job).ok_or(Error::MissingBackend(backend))
    }
}

/// What is verified unless another is named: hardware, or else the suite's first that is not soft.
pub fn default_backend(suite: &Suite) -> Backend {
    let backends = suite.jobs.iter().map(|&(backend, _)| backend);
    let rank = |backend: &Backend| (*backend != Backend::Hardware, *backend == Backend::Soft);
    backends.min_by_key(rank).unwrap_or(Backend::Hardware)
}

/// What is blessed: soft, if the suite has that.
pub fn reference_backend(suite: &Suite) -> Backend {
    suite.job(Backend::Soft).map_or(default_backend(suite), |_| Backend::Soft)
}

/// The hash of all states up to each of `ticks`, which rise.
pub fn hashes(
    suite: &Suite,
    backend: Backend,
    ticks: &mut dyn Iterator<Item = u64>,
) -> Result<Vec<u64>, Error> {
    let (mut run, _choice) = suite.run(backend)?;
    ticks.map(|tick| Ok(run.advance_to(tick)?.whole())).collect()
}

/// The marks on the way to `tick` from the one before it.
pub fn marks(suite: &Suite, backend: Backend, tick: u64) -> Result<Marks, Error> {
    let Job::Frames(start) = suite.job(backend)? else { return Err(Error::NotASimulation) };
    let _choice = Choice::of(backend);
    Ok(Run::marked(start, suite.edition, tick)?.1)
}

/// A suite's name without its width, and with it. A user may type either.
pub fn spellings(suite: &str) -> [&str; 2] {
    [suite.strip_suffix("-f32").or(suite.strip_suffix("-f64")).unwrap_or(suite), suite]
}

/// Whether `typed` names the suite called `suite`.
pub fn answers_to(suite: &str, typed: &str) -> bool {
    spellings(suite).iter().any(|spelling| spelling.eq_ignore_ascii_case(typed))
}
