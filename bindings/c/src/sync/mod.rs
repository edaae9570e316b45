//! The sync tests.

mod game;
mod marks;
mod plan;

use std::ffi::{CString, c_void};
use std::time::Duration;

use samebits_harness::sync::{Check, Report, Status as Outcome};

use self::game::{Bytes, Callbacks, Create, Describe, Inputs, Load, Save, Step, Threads, Visit};
use self::marks::Listen;
use self::plan::Plan;
use crate::declaration::Section;
use crate::pointers::{Char, check, create, destroy, object, slice, store, store_both};
use crate::status::{ERROR_ARGUMENT, ERROR_NULL, ERROR_STATE, Fallible, Status, guarded};
use crate::trace::c_string;

constants! {
    /// Check: runs again in this process. It cannot be skipped.
    CHECK_REPEAT = 1;
    /// Check: starts this program again, with its arguments, and plays there.
    CHECK_FRESH_PROCESS = 2;
    /// Check: saves and loads at every tick.
    CHECK_RELOAD = 3;
    /// Check: a save that is loaded and saved again has the same bytes.
    CHECK_SAVE_BYTES = 4;
    /// Check: at every tick, loads an earlier save, mispredicts, loads it again and catches up.
    CHECK_ROLLBACK = 5;
    /// Check: joins in mid-game, and plays to the end.
    CHECK_JOIN = 6;
    /// Check: renders at several rates.
    CHECK_RENDER = 7;
    /// Check: steps on several numbers of threads.
    CHECK_THREADS = 8;
    /// Outcome: no difference was found.
    SYNC_PASSED = 1;
    /// Outcome: a difference was found.
    SYNC_FAILED = 2;
    /// Outcome: a check could not run. That is no pass.
    SYNC_ERROR = 3;
    /// Outcome of one check: it was left out, or the test lacks its callbacks.
    SYNC_SKIPPED = 4;
    /// Setting: how many steps a run takes. The default is 600.
    SYNC_TICKS = 301;
    /// Setting: decides the checks' choices, and the `random` of inputs. The default is 0.
    SYNC_SEED = 302;
    /// Setting: the most ticks to roll back. The default is 8.
    SYNC_ROLLBACK_DEPTH = 303;
    /// Setting: if not 0, even a change of order in a save's bytes fails.
    SYNC_EXACT_BYTES = 304;
    /// Setting: how many seconds the fresh process may take.
    SYNC_PROCESS_SECONDS = 305;
    /// Setting: adds a tick to join at. With none, there is one in each eighth of the run.
    SYNC_JOIN_TICK = 306;
    /// Setting: adds a number of threads to try. With none, they are 1, 2, 3 and 8.
    SYNC_THREAD_COUNT = 307;
}

struct Test {
    callbacks: Callbacks,
    plan: Plan,
    report: Option<Report>,
    /// What C has pointers into.
    text: CString,
    field: CString,
    stage: CString,
}

c_names! {
    Test = "samebits_sync", Bytes = "samebits_bytes", Option<Create> = "samebits_create_fn",
    Option<Visit> = "samebits_state_fn", Option<Step> = "samebits_step_fn",
    Option<Describe> = "samebits_describe_fn", Option<Save> = "samebits_save_fn",
    Option<Load> = "samebits_load_fn", Option<Inputs> = "samebits_inputs_fn",
    Option<Threads> = "samebits_threads_fn", Option<Listen> = "samebits_listen_fn",
}

fn check_of(key: u32) -> Fallible<Check> {
    Ok(match key {
        CHECK_REPEAT => Check::Repeat,
        CHECK_FRESH_PROCESS => Check::FreshProcess,
        CHECK_RELOAD => Check::Reload,
        CHECK_SAVE_BYTES => Check::SaveBytes,
        CHECK_ROLLBACK => Check::Rollback,
        CHECK_JOIN => Check::Join,
        CHECK_RENDER => Check::Render,
        CHECK_THREADS => Check::Threads,
        _ => return Err(ERROR_ARGUMENT),
    })
}

fn set(plan: &mut Plan, key: u32, value: u64) -> Fallible {
    match key {
        SYNC_TICKS => plan.ticks = Some(value),
        SYNC_SEED => plan.seed = value,
        SYNC_ROLLBACK_DEPTH => plan.rollback_depth = Some(value),
        SYNC_EXACT_BYTES => plan.exact_bytes = value != 0,
        SYNC_PROCESS_SECONDS => plan.process_timeout = Some(Duration::from_secs(value)),
        SYNC_JOIN_TICK => plan.join_ticks.push(value),
        SYNC_THREAD_COUNT => plan.thread_counts.push(value.try_into().or(Err(ERROR_ARGUMENT))?),
        _ => return Err(ERROR_ARGUMENT),
    }
    Ok(())
}

/// Sets a callback, or a pair of them, which must not be null.
///
/// # Safety
///
/// As [`object`].
unsafe fn hook<T>(
    test: *mut Test,
    new: Option<T>,
    place: fn(&mut Test) -> &mut Option<T>,
) -> Status {
    guarded(|| {
        // SAFETY: promised by the caller.
        *place(unsafe { object(test) }?) = Some(new.ok_or(ERROR_NULL)?);
        Ok(())
    })
}

pub const SECTION: Section = Section {
    introduction: "Sync tests: they play a game again while doing what must not matter, and name \
        the first tick and field that differ. A state is whatever `create` returns, if not null. \
        `describe` adds its fields to an empty frame. `load` replaces what a state holds, and \
        returns 0 to refuse the bytes. Inputs and saves are not aligned.",
    typedefs: "typedef struct samebits_sync samebits_sync;\n\
        typedef struct samebits_bytes samebits_bytes;\n\
        typedef void *(*samebits_create_fn)(void *context);\n\
        typedef void (*samebits_state_fn)(void *context, void *state);\n\
        typedef void (*samebits_step_fn)(void *context, void *state, const void *input, size_t size);\n\
        typedef void (*samebits_describe_fn)(void *context, void *state, samebits_frame *frame);\n\
        typedef void (*samebits_save_fn)(void *context, void *state, samebits_bytes *save);\n\
        typedef uint32_t (*samebits_load_fn)(void *context, void *state, const void *save, size_t size);\n\
        typedef void (*samebits_inputs_fn)(void *context, uint64_t tick, uint64_t random, samebits_bytes *input);\n\
        typedef void (*samebits_threads_fn)(void *context, void *state, size_t count);\n\
        typedef void (*samebits_hear_fn)(const char *stage, const void *names, size_t names_size, const void *values, size_t values_size);\n\
        typedef void (*samebits_listen_fn)(samebits_hear_fn hear);",
    constants: CONSTANTS,
    functions: &[exports! {
        /// Appends to the save or the input that a callback was asked for.
        fn bytes_write(bytes: *mut Bytes, data: *const c_void, size: usize) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                object(bytes)?.0.extend_from_slice(slice(data.cast(), size)?);
                Ok(())
            })
        }

        /// Makes a test. `free_state` may be null, as for a game whose state is global.
        fn sync_new(
            test: *mut *mut Test,
            context: *mut c_void,
            create_state: Option<Create>,
            free_state: Option<Visit>,
            step: Option<Step>,
            describe: Option<Describe>,
        ) -> Status {
            guarded(|| {
                let callbacks = Callbacks {
                    context,
                    create: create_state.ok_or(ERROR_NULL)?,
                    destroy: free_state,
                    step: step.ok_or(ERROR_NULL)?,
                    describe: describe.ok_or(ERROR_NULL)?,
                    saves: None,
                    inputs: None,
                };
                let (plan, report, text, field, stage) = Default::default();
                // SAFETY: the header's rule for pointers.
                unsafe { create(test, Test { callbacks, plan, report, text, field, stage }) }
            })
        }

        /// Frees a test and its texts.
        fn sync_free(test: *mut Test) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe { destroy(test) })
        }

        /// The game's saves. Without them, the checks that load are skipped.
        fn sync_set_saves(test: *mut Test, save: Option<Save>, load: Option<Load>) -> Status {
            // SAFETY: the header's rule for pointers.
            unsafe { hook(test, save.zip(load), |it| &mut it.callbacks.saves) }
        }

        /// What a late joiner is sent, if that is not a save.
        fn sync_set_snapshots(test: *mut Test, send: Option<Save>, receive: Option<Load>) -> Status {
            // SAFETY: the header's rule for pointers.
            unsafe { hook(test, send.zip(receive), |it| &mut it.plan.snapshots) }
        }

        /// `inputs` writes the input that leads to `tick`, from 1, and depends only on its
        /// arguments. A wrong guess is an earlier input, or as many zeros as tick 1's has bytes.
        fn sync_set_inputs(test: *mut Test, inputs: Option<Inputs>) -> Status {
            // SAFETY: the header's rule for pointers.
            unsafe { hook(test, inputs, |it| &mut it.callbacks.inputs) }
        }

        /// What the game does with a state between ticks: drawing, sound and the interface.
        fn sync_set_render(test: *mut Test, render: Option<Visit>) -> Status {
            // SAFETY: the header's rule for pointers.
            unsafe { hook(test, render, |it| &mut it.plan.render) }
        }

        /// `threads` makes the state's next step use `count` threads.
        fn sync_set_threads(test: *mut Test, threads: Option<Threads>) -> Status {
            // SAFETY: the header's rule for pointers.
            unsafe { hook(test, threads, |it| &mut it.plan.threads) }
        }

        /// Has a failed check name the stage, too. `listen` is samebits_suite_listen, of
        /// samebits_suite.h, which has the marks.
        fn sync_set_marks(test: *mut Test, listen: Option<Listen>) -> Status {
            // SAFETY: the header's rule for pointers.
            unsafe { hook(test, listen, |it| &mut it.plan.listen) }
        }

        /// Changes a SAMEBITS_SYNC_ setting.
        fn sync_set(test: *mut Test, key: u32, value: u64) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| set(&mut unsafe { object(test) }?.plan, key, value))
        }

        /// Leaves out a SAMEBITS_CHECK_.
        fn sync_skip(test: *mut Test, key: u32) -> Status {
            guarded(|| {
                // SAFETY: the header's rule for pointers.
                unsafe { object(test) }?.plan.skipped.push(check_of(key)?);
                Ok(())
            })
        }

        /// Runs the checks. `outcome` gets SAMEBITS_SYNC_PASSED, _FAILED or _ERROR, and `report` a
        /// text that lasts until the next run. In the fresh process, the code before this call runs
        /// as usual, and this call does not return.
        fn sync_run(test: *mut Test, outcome: *mut u32, report: *mut *const Char) -> Status {
            // SAFETY: the header's rules for pointers and callbacks.
            guarded(|| unsafe {
                let test = check(outcome, 1).and(check(report, 1)).and(object(test))?;
                let found = test.report.insert(test.plan.run(test.callbacks));
                test.text = c_string(&found);
                let verdict = match found.findings().next() {
                    Some(_) => SYNC_FAILED,
                    None if found.passed() => SYNC_PASSED,
                    None => SYNC_ERROR,
                };
                store_both(outcome, report, (verdict, test.text.as_ptr().cast()))
            })
        }

        /// After a run, one SAMEBITS_CHECK_'s outcome. If it failed, this gives its first tick and
        /// field, and otherwise 0 and an empty text. The text lasts until this is called again.
        fn sync_result(
            test: *mut Test,
            key: u32,
            outcome: *mut u32,
            tick: *mut u64,
            field: *mut *const Char,
        ) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let test = check(outcome, 1).and(object(test))?;
                let status = test.report.as_ref().ok_or(ERROR_STATE)?.status(check_of(key)?);
                let (verdict, finding) = match status {
                    Some(Outcome::Passed(_)) => (SYNC_PASSED, None),
                    Some(Outcome::Failed(finding)) => (SYNC_FAILED, Some(finding)),
                    Some(Outcome::Skipped(_)) => (SYNC_SKIPPED, None),
                    _ => (SYNC_ERROR, None),
                };
                test.field = c_string(finding.and_then(|it| it.field.as_deref()).unwrap_or_default());
                store_both(tick, field, (finding.map_or(0, |it| it.tick), test.field.as_ptr().cast()))?;
                store(outcome, verdict)
            })
        }

        /// After a run, the first stage after which one SAMEBITS_CHECK_ differed, or else an empty
        /// text. The text lasts until this is called again.
        fn sync_stage(test: *mut Test, key: u32, stage: *mut *const Char) -> Status {
            // SAFETY: the header's rule for pointers.
            guarded(|| unsafe {
                let test = check(stage, 1).and(object(test))?;
                test.stage = match test.report.as_ref().ok_or(ERROR_STATE)?.status(check_of(key)?) {
                    Some(Outcome::Failed(finding)) => c_string(finding.stage.as_deref().unwrap_or("")),
                    _ => CString::default(),
                };
                store(stage, test.stage.as_ptr().cast())
            })
        }
    }],
};
