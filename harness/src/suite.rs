//! A named thing to run on several backends.

use std::sync::Arc;

use crate::backend::HAS_BUILT_INS;
use crate::functions::{self, Operation};
use crate::replay::Twin;
use crate::run::{self, Load, Script, Start};
use crate::{Backend, Diagnosis, Divergence, Error, Outcome, Simulation, Tier, Vector, timeline};

/// Is told now and then how much work is done, and how much there is in all.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// The length of each tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticks([u64; 3]);

impl Ticks {
    /// Tiers of these lengths.
    ///
    /// # Panics
    ///
    /// Unless `0 < quick <= standard <= long`.
    pub const fn new(quick: u64, standard: u64, long: u64) -> Self {
        assert!(0 < quick && quick <= standard && standard <= long, "tiers must not get shorter");
        Self([quick, standard, long])
    }

    /// The length of one tier.
    pub const fn of(self, tier: Tier) -> u64 {
        match tier {
            Tier::Quick => self.0[0],
            Tier::Standard => self.0[1],
            _ => self.0[2],
        }
    }
}

enum Job {
    Scene(Start),
    Functions(&'static [Operation]),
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
    jobs: Vec<(Backend, Job)>,
    /// Makes the soft simulation from another backend's state.
    load_soft: Option<Load>,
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
        }
    }

    /// Sets the simulation that stands for `backend`. Each tick gets the default input.
    ///
    /// [`Backend::Hardware`] is the simulation as it ships, on whichever floats. One that is written
    /// over [`samebits::Real`] can have a twin on [`Backend::Soft`], which lets a single machine find
    /// the first wrong tick.
    #[must_use]
    pub fn on<S: Simulation + Send + 'static>(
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
    pub fn on_scripted<S: Simulation + Send + 'static>(
        self,
        backend: Backend,
        new: impl Fn() -> S + Send + Sync + 'static,
        script: impl Fn(u64) -> S::Input + Send + Sync + 'static,
    ) -> Self {
        self.add(backend, new, Some(Arc::new(script)))
    }

    fn add<S: Simulation + Send + 'static>(
        mut self,
        backend: Backend,
        new: impl Fn() -> S + Send + Sync + 'static,
        script: Script<S>,
    ) -> Self {
        if backend == Backend::Soft {
            self.load_soft = Some(run::load::<S>(script.clone()));
        }
        self.jobs.retain(|(other, _)| *other != backend);
        self.jobs.push((backend, Job::Scene(run::start(new, script))));
        self
    }

    pub(crate) fn from_starts(
        name: &str,
        description: &str,
        ticks: Ticks,
        starts: Vec<(Backend, Start)>,
        load_soft: Load,
    ) -> Self {
        let jobs = starts.into_iter().map(|(backend, start)| (backend, Job::Scene(start)));
        let load_soft = Some(load_soft);
        Self { jobs: jobs.collect(), load_soft, ..Self::new(name, description, ticks) }
    }

    pub(crate) fn from_tables(
        name: &str,
        description: &str,
        tables: Vec<(Backend, &'static [Operation])>,
    ) -> Self {
        let jobs = tables.into_iter().map(|(backend, table)| (backend, Job::Functions(table)));
        Self { jobs: jobs.collect(), ..Self::new(name, description, functions::CALLS) }
    }

    /// What is verified unless another is named: hardware, or else its first that is not soft.
    #[doc(hidden)]
    pub fn default_backend(&self) -> Backend {
        let backends = self.jobs.iter().map(|&(backend, _)| backend);
        let rank = |backend: &Backend| (*backend != Backend::Hardware, *backend == Backend::Soft);
        backends.min_by_key(rank).unwrap_or(Backend::Hardware)
    }

    /// What is blessed: soft, if it has that.
    #[doc(hidden)]
    pub fn reference_backend(&self) -> Backend {
        self.job(Backend::Soft).map_or(self.default_backend(), |_| Backend::Soft)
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
        match self.job(backend)? {
            Job::Scene(start) => timeline::record(start, self.ticks, tier, &mut vector, progress)?,
            Job::Functions(_) if !HAS_BUILT_INS => unreachable!("only built-in suites are tables"),
            Job::Functions(table) => {
                vector.digests = functions::record(table, backend, tier, progress)
            }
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
        let tier = tier.min(Tier::Long);
        let soft = self.job(Backend::Soft).ok().filter(|_| backend != Backend::Soft);
        let mut outcome = match self.job(backend)? {
            Job::Scene(start) => {
                let twin = match (soft, &self.load_soft) {
                    (Some(Job::Scene(start)), Some(load)) => Some(Twin { start, load }),
                    _ => None,
                };
                timeline::verify(start, twin, self.ticks, tier, expected, progress)?
            }
            Job::Functions(_) if !HAS_BUILT_INS => unreachable!("only built-in suites are tables"),
            Job::Functions(table) => {
                let mut outcome =
                    functions::verify(table, backend, tier, &expected.digests, progress)?;
                if let (Some(Divergence::Functions(found)), Some(Job::Functions(soft))) =
                    (&mut outcome.divergence, soft)
                {
                    outcome.diagnosis = functions::explain(table, backend, soft, found);
                }
                outcome
            }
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

    #[cfg(feature = "trace")]
    pub(crate) fn start(&self, backend: Backend) -> Result<&Start, Error> {
        match self.job(backend)? {
            Job::Scene(start) => Ok(start),
            Job::Functions(_) => Err(Error::NotASimulation),
        }
    }

    fn job(&self, backend: Backend) -> Result<&Job, Error> {
        let found = self.jobs.iter().find(|(other, _)| *other == backend);
        found.map(|(_, job)| job).ok_or(Error::MissingBackend(backend))
    }
}
