//! Runs the chosen checks in turn.

use std::env;
use std::panic::Location;
use std::path::Path;
use std::time::{Duration, Instant};

use super::baseline::Baseline;
use super::fresh::{self, Call};
use super::trial::{Trial, Tried, Watch};
use super::{
    Bug, Check, Finding, Report, Status, SyncTest, bytes, reload, replay, rollback, stages,
};
use crate::golden::{Observable, turns};
use crate::state::marks::apart;

const REPEATS: u32 = 3;
/// Plain runs that must agree before another check takes the blame. A map of two entries keeps
/// its order by luck half of the time.
const CONTROLS: u32 = 16;

impl<S: Observable> SyncTest<'_, S> {
    /// Runs the checks.
    ///
    /// [`Check::FreshProcess`] starts this program again, or just this test of it. In that process,
    /// the code before this call runs as usual, and this call never returns.
    #[track_caller]
    pub fn run(self) -> Report {
        run(self, Location::caller())
    }

    /// [Runs](Self::run) the checks, for `cargo test`. Prints the report, which `--nocapture` shows.
    ///
    /// # Panics
    ///
    /// With the report, unless it [passed](Report::passed).
    #[track_caller]
    pub fn assert(self) {
        let report = self.run();
        assert!(report.passed(), "the sync test failed\n\n{report}\n");
        println!("{report}");
    }
}

fn run<S: Observable>(mut test: SyncTest<S>, location: &Location) -> Report {
    let (seed, ticks) = (test.game.seed, test.game.ticks);
    let name = std::any::type_name::<S>();
    let call = Call::begin(format!("{name} at {location}, {ticks} ticks, seed {seed}"));
    let _thread = apart();
    let checks = fresh::serve(&call, &test.game).unwrap_or_else(|| {
        turns::alone(|| all(&mut test, &call)).unwrap_or_else(|reason| {
            chosen(&test).map(|check| (check, Status::NotRun(reason.clone()))).collect()
        })
    });
    call.end(&checks);
    Report { seed, ticks, checks }
}

fn chosen<S: Observable>(test: &SyncTest<S>) -> impl Iterator<Item = Check> {
    let wanted = |check: &Check| test.only.as_ref().is_none_or(|only| only.contains(check));
    Check::ALL.iter().copied().filter(wanted)
}

fn all<S: Observable>(test: &mut SyncTest<S>, call: &Call) -> Result<Vec<(Check, Status)>, String> {
    let scratch = scratch(test.scratch_dir.as_deref())?;
    let began = Instant::now();
    let mut baseline = Baseline::record(&test.game, scratch.path())?;
    test.process_timeout.get_or_insert(Duration::from_secs(60) + 10 * began.elapsed());

    let mut repeated = one(Check::Repeat, test, &mut baseline, call);
    let mut checks = Vec::new();
    for check in chosen(test).filter(|&check| check != Check::Repeat).collect::<Vec<_>>() {
        let status = if test.skipped.contains(&check) {
            Status::Skipped("left out by the test".into())
        } else if repeated.is_err() && has_hook(test, check) {
            unrepeatable()
        } else {
            let was_described = test.saves.is_described();
            let mut tried = one(check, test, &mut baseline, call);
            if test.saves.is_described() != was_described {
                tried = one(check, test, &mut baseline, call);
            }
            match tried {
                Ok(work) => Status::Passed(work),
                // The hook for threads may have left the job system changed.
                Err(Status::Failed(finding)) if check != Check::Threads => {
                    match control(test, &mut baseline, check, &finding) {
                        Ok(_) => Status::Failed(finding),
                        Err(status) => {
                            repeated = Err(status);
                            unrepeatable()
                        }
                    }
                }
                Err(Status::Skipped(reason)) if test.only.is_some() => Status::NotRun(reason),
                Err(status) => status,
            }
        };
        checks.push((check, status));
    }
    let wanted = chosen(test).any(|check| check == Check::Repeat);
    match repeated {
        Err(status) => checks.insert(0, (Check::Repeat, status)),
        Ok(work) if wanted => checks.insert(0, (Check::Repeat, Status::Passed(work))),
        Ok(_) => {}
    }
    // Last, so that these runs can change no verdict through a game's globals.
    for (check, status) in &mut checks {
        if let Status::Failed(finding) = status {
            add_stage(*check, finding, test, &mut baseline, call);
        }
    }
    Ok(checks)
}

fn add_stage<S: Observable>(
    check: Check,
    finding: &mut Finding,
    test: &mut SyncTest<S>,
    baseline: &mut Baseline,
    call: &Call,
) -> Option<()> {
    // These are found in a load, a clone or a save's bytes, or not in a state at all.
    let needs_no_step = [Bug::LostInSave, Bug::LostInClone, Bug::SharedClone, Bug::UnstableBytes];
    if needs_no_step.contains(&finding.bug) || finding.bug == Bug::Crash {
        return None;
    }
    let tick = finding.tick;
    let (right, expected) =
        stages::plain(test, baseline, check, tick).filter(|it| !it.1.is_empty())?;
    let (_, actual) = (0..stages::ATTEMPTS).find_map(|_| {
        let watch = &mut Watch { tick: Some(tick), ..Watch::default() };
        _ = watched(check, test, baseline, call, watch);
        watch.wrong.take().filter(|wrong| wrong.0 != right)
    })?;
    let control = &mut || stages::plain(test, baseline, check, tick).unwrap_or_default().1;
    stages::add(finding, expected, actual, control);
    Some(())
}

/// Its path is absolute, in case the game changes directory.
fn scratch(parent: Option<&Path>) -> Result<tempfile::TempDir, String> {
    let parent = match parent {
        Some(parent) => parent.to_owned(),
        // There `temp_dir` panics.
        None if cfg!(target_family = "wasm") => ".".into(),
        None => env::temp_dir(),
    };
    tempfile::Builder::new().prefix("samebits-sync-").tempdir_in(&parent).map_err(|error| {
        format!("cannot write in {}: {error}; choose a `scratch_dir`", parent.display())
    })
}

fn has_hook<S: Observable>(test: &SyncTest<S>, check: Check) -> bool {
    match check {
        Check::Reload | Check::SaveBytes => test.saves.if_usable().is_some(),
        Check::Rollback => test.copies.is_some(),
        Check::Join => test.snapshots.is_some() || has_hook(test, Check::Reload),
        Check::Render => test.render.is_some(),
        Check::Threads => test.threads.is_some(),
        _ => true,
    }
}

fn one<S: Observable>(
    check: Check,
    test: &mut SyncTest<S>,
    baseline: &mut Baseline,
    call: &Call,
) -> Tried<String> {
    watched(check, test, baseline, call, &mut Watch::default())
}

fn watched<S: Observable>(
    check: Check,
    test: &mut SyncTest<S>,
    baseline: &mut Baseline,
    call: &Call,
    watch: &mut Watch,
) -> Tried<String> {
    let directory = baseline.directory().to_owned();
    let trial = &mut Trial::new(&test.game, baseline);
    if let Some(tick) = watch.tick {
        trial.watch.tick = Some(tick);
        trial.last = trial.last.min(tick.saturating_add(test.rollback_depth));
    }
    let lacks = |hook| Status::Skipped(format!("the test has no `{hook}` hook"));
    let needs = |hook| Status::Skipped(format!("the game has only a view: give the test `{hook}`"));
    let saves = || test.saves.if_usable().ok_or_else(|| needs("saves"));
    let tried = match check {
        Check::Repeat => {
            trial.situation = "in another run in this process".into();
            replay::repeat(trial, REPEATS)
        }
        Check::FreshProcess => {
            let timeout = test.process_timeout.unwrap_or_default();
            fresh::check(call, &directory, timeout, &mut trial.watch)
        }
        Check::Reload => reload::reload(trial, saves()?),
        Check::SaveBytes => bytes::stable(trial, saves()?, test.exact_bytes),
        Check::Rollback => {
            let copies = test.copies.as_ref().ok_or_else(|| needs("copies"))?;
            rollback::rollback(trial, copies, test.rollback_depth)
        }
        Check::Join => {
            let snapshots = test.snapshots.as_ref().map_or_else(saves, Ok)?;
            reload::join(trial, snapshots, test.join_ticks.as_ref())
        }
        Check::Render => replay::render(trial, test.render.as_mut().ok_or(lacks("render"))?),
        Check::Threads => {
            let hook = test.threads.as_mut().ok_or(lacks("threads"))?;
            replay::threads(trial, hook, &test.thread_counts)
        }
    };
    *watch = std::mem::take(&mut trial.watch);
    tried
}

/// Makes sure that the game does not go wrong by the finding's tick when it is left alone.
fn control<S: Observable>(
    test: &SyncTest<S>,
    baseline: &mut Baseline,
    check: Check,
    finding: &Finding,
) -> Tried<String> {
    let mut trial = Trial::new(&test.game, baseline);
    trial.last = finding.tick;
    // The first runs agreed by luck, or else the check has changed a global for good.
    trial.situation = format!("in another run, once the `{check}` check had run");
    replay::repeat(&mut trial, CONTROLS)
}

fn unrepeatable() -> Status {
    Status::NotRun("`repeat` must pass first".into())
}
