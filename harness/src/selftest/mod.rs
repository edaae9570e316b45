//! A test that a game runs at start-up: does this machine compute what every other one does?
//!
//! ```
//! use samebits_harness::selftest;
//!
//! let mut test = selftest::start();
//! // Load the game, calling `test.poll()` now and then. Before joining a lobby:
//! let verdict = test.wait();
//! println!("{}", verdict.sentence());
//! if let Some(fingerprint) = verdict.fingerprint() {
//!     println!("tell the other players {fingerprint}");
//! }
//! ```
//!
//! [`SelfTest`] adds a budget, the engine's C probes and the game's own simulation, and runs
//! without threads. It reads no file, and embeds only its own short list of hashes.

mod check;
mod handle;
mod operation;
mod runner;
mod scene;
mod scheme;
mod thread;
mod verdict;

// On the x87, the probes of primitive floats rightly fail every test.
#[cfg(test)]
samebits::__on_ieee_hardware!(
    mod tests;
);

use std::time::Duration;

pub use handle::Handle;
pub use verdict::{Fingerprint, Status, Verdict};

use crate::golden::Observable;
use check::Open;
use runner::Runner;
use thread::CProbes;
use verdict::Evidence;

/// The text of `samebits_probes.h`, for a build script to write where the C compiler finds it.
pub const C_HEADER: &str = include_str!("../../include/samebits_probes.h");

/// Starts the quick test on a background thread: `SelfTest::new().start()`.
pub fn start() -> Handle {
    SelfTest::new().start()
}

/// Checks the calling thread alone: `SelfTest::new().check_thread()`.
pub fn check_thread() -> Verdict {
    SelfTest::new().check_thread()
}

/// A self-test that has not started yet.
///
/// ```
/// use std::time::{Duration, Instant};
/// use samebits_harness::selftest::SelfTest;
///
/// let launch = Instant::now();
/// let test = SelfTest::new().budget(Duration::from_millis(20));
/// let mut test = test.in_slices(Duration::from_millis(2), move || launch.elapsed());
/// while test.poll().is_none() {
///     // Draw a frame.
/// }
/// ```
#[derive(Default)]
#[must_use = "nothing runs until the test is started"]
pub struct SelfTest {
    budget: Duration,
    c_probes: Vec<CProbes>,
    simulations: Vec<Open>,
}

impl SelfTest {
    /// The quick test.
    pub fn new() -> Self {
        Self::default()
    }

    /// Goes on to longer checks until this much time has passed, or none is left. The quick checks
    /// always finish, however small the budget is.
    pub fn budget(mut self, budget: Duration) -> Self {
        self.budget = budget;
        self
    }

    /// Adds a C or C++ function that returns `samebits_probes_run()` of [`C_HEADER`], compiled with
    /// the engine's own flags. Add one for each set of flags. It is called on several threads.
    pub fn c_probes(mut self, probes: extern "C" fn() -> u32) -> Self {
        self.c_probes.push(probes);
        self
    }

    /// Adds the game's own simulation, with the text of the [`Vector`](crate::Vector) that
    /// [`Suite::record`](crate::Suite::record) made of it. The inputs are those in the vector.
    ///
    /// The vector's quick tier always runs, and the rest has the first claim on the budget. The
    /// test can only stop between ticks, so keep them short.
    pub fn simulation<S: Observable + Send + 'static>(
        mut self,
        new: impl FnOnce() -> S + Send + 'static,
        vector: impl AsRef<[u8]> + Send + 'static,
    ) -> Self {
        self.simulations.push(Box::new(move || scene::of_the_game(new, vector.as_ref())));
        self
    }

    /// Checks the calling thread's FPU mode, and runs the Rust and C probes on it. That takes
    /// microseconds. Call it on each thread that simulates. The verdict has no fingerprint.
    pub fn check_thread(&self) -> Verdict {
        let mut evidence = Evidence::default();
        thread::inspect("this thread", &self.c_probes, &mut evidence);
        Verdict::new(evidence)
    }

    /// Checks the calling thread, and leaves the rest to a background thread. If there can be none,
    /// as in a browser, each [`poll`](Handle::poll) does about a millisecond of the work.
    pub fn start(self) -> Handle {
        Handle::in_background(self.into_runner())
    }

    /// Uses no thread: each [`poll`](Handle::poll) works for one `slice`, and only that time counts
    /// against the budget. `clock` gives the time since any fixed moment, as `performance.now()` does.
    pub fn in_slices(
        self,
        slice: Duration,
        clock: impl FnMut() -> Duration + Send + 'static,
    ) -> Handle {
        Handle::in_slices(self.into_runner(), slice, Box::new(clock))
    }

    fn into_runner(self) -> Runner {
        Runner::new(self.budget, self.c_probes, self.simulations)
    }
}
