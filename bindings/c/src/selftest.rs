//! The self-test, as one opaque object. Results are read by key, so that more can be added.

use std::ffi::{CString, c_void};
use std::mem;
use std::time::Duration;

use samebits_harness::selftest::{Handle, SelfTest, Status as Outcome, Verdict};

use crate::declaration::Section;
use crate::pointers::{self, Char, check, create, destroy, object, slice, store};
use crate::simulation::{self, Callback, Foreign, Source};
use crate::status::{ERROR_ARGUMENT, ERROR_NULL, ERROR_STATE, Fallible, Status, guarded};

constants! {
    /// Outcome: there is no verdict yet.
    SELFTEST_RUNNING = 0;
    /// Outcome: the quick checks finished, and everything that ran was right.
    SELFTEST_PASSED = 1;
    /// Outcome: this machine or this build computes differently.
    SELFTEST_FAILED = 2;
    /// Outcome: nothing was wrong, but it was cancelled before the quick checks finished.
    SELFTEST_CANCELLED = 3;
    /// Outcome: nothing was wrong, but a check could not run.
    SELFTEST_ERROR = 4;
    /// Text: a sentence for the player, in English.
    TEXT_SENTENCE = 1;
    /// Text: the report for the developer, with the first wrong operation and its cause.
    TEXT_REPORT = 2;
    /// Text: the fingerprint for the lobby, if the quick checks finished.
    TEXT_FINGERPRINT = 3;
    /// Number: the SAMEBITS_FAULT_ bits of every thread that was checked.
    NUMBER_FAULTS = 101;
    /// Number: how many calls and ticks were found right.
    NUMBER_COVERAGE = 102;
    /// Number: the fingerprint's scheme. Compare only hashes of one scheme.
    NUMBER_FINGERPRINT_SCHEME = 103;
    /// Number: the fingerprint's hash.
    NUMBER_FINGERPRINT_HASH = 104;
    /// The most hashes that one simulation may have.
    SELFTEST_MOST_TICKS = 100_000;
}

type Probes = Option<extern "C" fn() -> u32>;

c_names! {
    Test = "samebits_selftest", Probes = "samebits_probes_fn", Option<Source> = "samebits_u64_fn",
}

enum Stage {
    Planned(SelfTest),
    Running(Box<Handle>),
    Over(Box<Verdict>),
}

struct Test {
    stage: Stage,
    /// The texts that C has pointers into, with their keys.
    texts: Vec<(u32, CString)>,
}

impl Test {
    fn take_plan(&mut self) -> Fallible<SelfTest> {
        match &mut self.stage {
            Stage::Planned(plan) => Ok(mem::take(plan)),
            _ => Err(ERROR_STATE),
        }
    }

    fn plan(&mut self, change: impl FnOnce(SelfTest) -> SelfTest) -> Fallible {
        self.start(|plan| Stage::Planned(change(plan)))
    }

    fn start(&mut self, start: impl FnOnce(SelfTest) -> Stage) -> Fallible {
        self.stage = start(self.take_plan()?);
        Ok(())
    }

    fn outcome(&mut self, ask: fn(&mut Handle) -> Option<&Verdict>) -> Fallible<u32> {
        if let Stage::Running(handle) = &mut self.stage {
            let Some(verdict) = ask(handle) else { return Ok(SELFTEST_RUNNING) };
            self.stage = Stage::Over(Box::new(verdict.clone()));
        }
        Ok(match self.verdict()?.status() {
            Outcome::Passed => SELFTEST_PASSED,
            Outcome::Failed => SELFTEST_FAILED,
            Outcome::Cancelled => SELFTEST_CANCELLED,
            _ => SELFTEST_ERROR,
        })
    }

    fn cancel(&self) -> Fallible {
        match &self.stage {
            Stage::Planned(_) => return Err(ERROR_STATE),
            Stage::Running(handle) => handle.cancel(),
            Stage::Over(_) => {}
        }
        Ok(())
    }

    fn verdict(&self) -> Fallible<&Verdict> {
        match &self.stage {
            Stage::Over(verdict) => Ok(verdict),
            _ => Err(ERROR_STATE),
        }
    }

    fn text(&mut self, key: u32) -> Fallible<*const Char> {
        if let Some((_, text)) = self.texts.iter().find(|(known, _)| *known == key) {
            return Ok(text.as_ptr().cast());
        }
        let verdict = self.verdict()?;
        let text = match key {
            TEXT_SENTENCE => verdict.sentence().into(),
            TEXT_REPORT => verdict.to_string(),
            TEXT_FINGERPRINT => verdict.fingerprint().ok_or(ERROR_STATE)?.to_string(),
            _ => return Err(ERROR_ARGUMENT),
        };
        self.texts.push((key, CString::new(text.replace('\0', " ")).unwrap_or_default()));
        self.text(key)
    }

    fn number(&self, key: u32) -> Fallible<u64> {
        let verdict = self.verdict()?;
        let fingerprint = verdict.fingerprint().ok_or(ERROR_STATE);
        match key {
            NUMBER_FAULTS => Ok(verdict.faults().bits().into()),
            NUMBER_COVERAGE => Ok(verdict.coverage()),
            NUMBER_FINGERPRINT_SCHEME => Ok(fingerprint?.scheme().into()),
            NUMBER_FINGERPRINT_HASH => Ok(fingerprint?.hash()),
            _ => Err(ERROR_ARGUMENT),
        }
    }
}

impl Drop for Test {
    /// Unlike Rust's handle it waits, since the game is about to free what its callbacks use.
    fn drop(&mut self) {
        if let Stage::Running(handle) = &mut self.stage {
            handle.cancel();
            handle.wait();
        }
    }
}

pub const SECTION: Section = Section {
    introduction: "The self-test. Make one, add to it, start it in one of three ways, poll or wait \
        until there is a verdict, read that, and free it.",
    typedefs: "typedef struct samebits_selftest samebits_selftest;\n\
        typedef uint32_t (*samebits_probes_fn)(void);\n\
        typedef uint64_t (*samebits_u64_fn)(void *context);",
    constants: CONSTANTS,
    functions: &[exports! {
        /// Makes the quick test, and does not start it.
        fn selftest_new(test: *mut *mut Test) -> Status {
            let new = Test { stage: Stage::Planned(SelfTest::new()), texts: Vec::new() };
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { create(test, new) })
        }

        /// Cancels the test, waits for the step that is under way, and frees the test and its texts.
        /// No callback runs after this returns.
        fn selftest_free(test: *mut Test) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { destroy(test) })
        }

        /// Lets the test go on to longer checks for this long. The quick checks always finish.
        fn selftest_set_budget(test: *mut Test, microseconds: u64) -> Status {
            let budget = Duration::from_micros(microseconds);
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(test) }?.plan(|plan| plan.budget(budget)))
        }

        /// Adds a function that returns samebits_probes_run() of samebits_probes.h, compiled with the
        /// engine's flags. It is called on the starting thread and on the test's.
        fn selftest_add_probes(test: *mut Test, probes: Probes) -> Status {
            guarded(|| {
                let probes = probes.ok_or(ERROR_NULL)?;
                // SAFETY: the header's rule for pointers.
                unsafe { object(test) }?.plan(|plan| plan.c_probes(probes))
            })
        }

        /// Adds the game's own simulation. `tick(context)` advances it and returns the hash of its
        /// state, on the test's thread. `hashes` has the `count` right answers, at least one, and is
        /// copied. The first `quick_count` ticks always run, and the rest as the budget allows.
        fn selftest_add_simulation(
            test: *mut Test,
            name: *const Char,
            tick: Option<Source>,
            context: *mut c_void,
            hashes: *const u64,
            count: usize,
            quick_count: usize,
        ) -> Status {
            // SAFETY: the header's rules for pointers and callbacks.
            guarded(|| unsafe {
                let (test, name) = (object(test)?, pointers::text(name)?);
                let tick = Callback::new(tick.ok_or(ERROR_NULL)?, context);
                let counts = 1..=SELFTEST_MOST_TICKS as usize;
                if name.is_empty() || !counts.contains(&count) || quick_count > count {
                    return Err(ERROR_ARGUMENT);
                }
                let vector = simulation::vector(&name, slice(hashes, count)?, quick_count);
                test.plan(|plan| plan.simulation(move || Foreign::new(tick), vector.to_string()))
            })
        }

        /// Checks the calling thread, and leaves the rest to a background thread.
        fn selftest_start(test: *mut Test) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(test) }?.start(|plan| Stage::Running(plan.start().into())))
        }

        /// Starts without a thread: each poll works for one slice. `clock(context)` returns the
        /// microseconds since any fixed moment.
        fn selftest_start_in_slices(
            test: *mut Test,
            slice_microseconds: u64,
            clock: Option<Source>,
            context: *mut c_void,
        ) -> Status {
            let slice = Duration::from_micros(slice_microseconds);
            // SAFETY: the header's rules for pointers and callbacks.
            guarded(|| unsafe {
                let clock = Callback::new(clock.ok_or(ERROR_NULL)?, context);
                let now = move || Duration::from_micros(clock.call());
                object(test)?.start(|plan| Stage::Running(plan.in_slices(slice, now).into()))
            })
        }

        /// Instead of starting, checks only the calling thread's mode and runs the probes on it. The
        /// verdict is there at once, and has no fingerprint. Do this on each thread that simulates.
        fn selftest_check_thread(test: *mut Test) -> Status {
            let check = |plan: SelfTest| Stage::Over(Box::new(plan.check_thread()));
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(test) }?.start(check))
        }

        /// Gives a SAMEBITS_SELFTEST_ outcome. It never waits for the background thread.
        fn selftest_poll(test: *mut Test, outcome: *mut u32) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                check(outcome, 1)?;
                store(outcome, object(test)?.outcome(Handle::poll)?)
            })
        }

        /// Waits for the outcome, or without a thread, does all the remaining work.
        fn selftest_wait(test: *mut Test, outcome: *mut u32) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                check(outcome, 1)?;
                store(outcome, object(test)?.outcome(|handle| Some(handle.wait()))?)
            })
        }

        /// Asks the test to stop, and returns at once. A verdict on the work so far follows.
        fn selftest_cancel(test: *mut Test) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { object(test) }?.cancel())
        }

        /// Gives a SAMEBITS_TEXT_ of the verdict, once a poll or a wait has seen one. The text lasts
        /// until the test is freed.
        fn selftest_text(test: *mut Test, key: u32, text: *mut *const Char) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { store(text, object(test)?.text(key)?) })
        }

        /// Gives a SAMEBITS_NUMBER_ of the verdict, once a poll or a wait has seen one.
        fn selftest_number(test: *mut Test, key: u32, number: *mut u64) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { store(number, object(test)?.number(key)?) })
        }
    }],
};
