//! A named thing to run on several backends.

use crate::functions::{self, Operation};
use crate::run::{self, Start};
use crate::{Backend, Error, Outcome, Simulation, Tier, Vector, timeline};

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
}

impl Suite {
    /// A suite that runs on no backend until [`on`](Self::on) gives it one.
    pub fn new(name: &str, description: &str, ticks: Ticks) -> Self {
        Self { name: name.into(), description: description.into(), ticks, jobs: Vec::new() }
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
        self
    }

    pub(crate) fn from_starts<const N: usize>(
        name: &str,
        description: &str,
        ticks: Ticks,
        starts: [(Backend, Start); N],
    ) -> Self {
        let jobs = starts.map(|(backend, start)| (backend, Job::Scene(start))).into();
        Self { jobs, ..Self::new(name, description, ticks) }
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
        let mut vector = Vector::new(&self.name);
        match self.job(backend)? {
            Job::Scene(start) => timeline::record(start, self.ticks, tier, &mut vector, progress)?,
            Job::Functions(table) => vector.digests = functions::record(table, tier, progress),
        }
        Ok(vector)
    }

    /// Runs up to the end of `tier`, and compares with `expected` on the way.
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
        match self.job(backend)? {
            Job::Scene(start) => timeline::verify(start, self.ticks, tier, expected, progress),
            Job::Functions(table) => functions::verify(table, tier, &expected.digests, progress),
        }
    }

    fn job(&self, backend: Backend) -> Result<&Job, Error> {
        let found = self.jobs.iter().find(|(other, _)| *other == backend);
        found.map(|(_, job)| job).ok_or(Error::MissingBackend(backend))
    }
}
