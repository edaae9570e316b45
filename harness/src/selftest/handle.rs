//! Drives a test, on a thread of its own or a slice at a time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::Verdict;
use super::runner::Runner;

type Clock = Box<dyn FnMut() -> Duration + Send>;

/// In a browser, `Instant::now` panics.
const HAS_CLOCK: bool = !crate::host::IS_WEB;
/// What a step is taken to cost without a clock.
const NOMINAL_STEP: Duration = Duration::from_micros(20);
const FALLBACK_SLICE: Duration = Duration::from_millis(1);

/// A self-test that has started. Dropping it cancels the test, and does not wait.
#[must_use = "dropping the handle cancels the test"]
pub struct Handle {
    shared: Arc<Shared>,
    /// The test, while it is the caller's to drive.
    slices: Option<Slices>,
}

#[derive(Default)]
struct Shared {
    cancelled: AtomicBool,
    verdict: OnceLock<Verdict>,
    /// Holds the test on its way to the thread, so that it is not lost if there is no thread.
    parcel: Mutex<Option<Runner>>,
}

struct Slices {
    runner: Runner,
    length: Duration,
    clock: Clock,
    spent: Duration,
}

impl Handle {
    pub(super) fn in_background(runner: Runner) -> Self {
        if !HAS_CLOCK {
            let mut now = Duration::ZERO;
            let count_steps = move || {
                now += NOMINAL_STEP;
                now
            };
            return Self::in_slices(runner, FALLBACK_SLICE, Box::new(count_steps));
        }
        let start = Instant::now();
        let shared = Arc::new(Shared { parcel: Mutex::new(Some(runner)), ..Shared::default() });
        let theirs = Arc::clone(&shared);
        let spawned = std::thread::Builder::new().name("samebits".into()).spawn(move || {
            if let Some(mut runner) = theirs.take_parcel() {
                while !theirs.step(&mut runner, start.elapsed()) {}
            }
        });
        match spawned.err().and_then(|_| shared.take_parcel()) {
            Some(runner) => {
                Self::in_slices(runner, FALLBACK_SLICE, Box::new(move || start.elapsed()))
            }
            None => Self { shared, slices: None },
        }
    }

    pub(super) fn in_slices(runner: Runner, length: Duration, clock: Clock) -> Self {
        let slices = Slices { runner, length, clock, spent: Duration::ZERO };
        Self { shared: Arc::default(), slices: Some(slices) }
    }

    /// The verdict, once there is one. It never waits for the background thread. Without one, it
    /// does a slice of the work.
    pub fn poll(&mut self) -> Option<&Verdict> {
        if self.slices.as_mut().is_some_and(|slices| slices.run_one(&self.shared)) {
            self.slices = None;
        }
        self.shared.verdict.get()
    }

    /// Waits for the verdict, or without a thread, does all the remaining work.
    ///
    /// The verdict outlives the handle, so that `start().wait()` is one expression. For that, the
    /// process keeps a copy of each distinct one: a few hundred bytes.
    pub fn wait(&mut self) -> &'static Verdict {
        static KEPT: Mutex<Vec<&Verdict>> = Mutex::new(Vec::new());
        while self.slices.is_some() {
            self.poll();
        }
        let verdict = self.shared.verdict.wait();
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        kept.iter().copied().find(|&known| known == verdict).unwrap_or_else(|| {
            let lasting = &*Box::leak(Box::new(verdict.clone()));
            kept.push(lasting);
            lasting
        })
    }

    /// Asks the test to stop, and returns at once. A verdict on the work done so far follows, which
    /// is not a pass unless the quick checks were over.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl Shared {
    fn take_parcel(&self) -> Option<Runner> {
        self.parcel.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    /// Whether the test is over.
    fn step(&self, runner: &mut Runner, spent: Duration) -> bool {
        let cancelled = self.cancelled.load(Ordering::Relaxed);
        let verdict = if cancelled { Some(runner.finish()) } else { runner.step(spent) };
        verdict.is_some_and(|verdict| self.verdict.set(verdict).is_ok())
    }
}

impl Slices {
    /// Takes at least one step. Gives whether the test is over.
    fn run_one(&mut self, shared: &Shared) -> bool {
        let (start, spent_before) = ((self.clock)(), self.spent);
        while !shared.step(&mut self.runner, self.spent) {
            let elapsed = (self.clock)().saturating_sub(start);
            self.spent = spent_before.saturating_add(elapsed);
            if elapsed >= self.length {
                return false;
            }
        }
        true
    }
}
