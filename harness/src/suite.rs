//! A named thing to run on several backends.

use crate::functions::{self, Operation};
use crate::replay::Twin;
use crate::run::{self, Load, Start};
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
    #[must_use]
    pub fn on<S: Simulation + Send + 'static>(
        mut self,
        backend: Backend,
        new: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        self.jobs.retain(|(other, _)| *other != backend);
        self.jobs.push((backend, Job::Scene(run::start(new))));
        if backend == Backend::Soft {
            self.load_soft = Some(run::load::<S>);
        }
        self
    }

    pub(crate) fn from_starts<const N: usize>(
        name: &str,
        description: &str,
        ticks: Ticks,
        starts: [(Backend, Start); N],
        load_soft: Load,
    ) -> Self {
        let jobs = starts.map(|(backend, start)| (backend, Job::Scene(start))).into();
        Self { jobs, load_soft: Some(load_soft), ..Self::new(name, description, ticks) }
    }

    pub(crate) fn from_tables<const N: usize>(
        name: &str,
        description: &str,
        tables: [(Backend, &'static [Operation]); N],
    ) -> Self {
        let jobs = tables.map(|(backend, table)| (backend, Job::Functions(table))).into();
        Self { jobs, ..Self::new(name, description, functions::CALLS) }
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
                let twin = match (soft, self.load_soft) {
                    (Some(Job::Scene(start)), Some(load)) => Some(Twin { start, load }),
                    _ => None,
                };
                timeline::verify(start, twin, self.ticks, tier, expected, progress)?
            }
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
                _ => Diagnosis::probe(backend),
            });
        }
        Ok(outcome)
    }

    fn job(&self, backend: Backend) -> Result<&Job, Error> {
        let found = self.jobs.iter().find(|(other, _)| *other == backend);
        found.map(|(_, job)| job).ok_or(Error::MissingBackend(backend))
    }
}
