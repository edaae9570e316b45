//! Works through the cells, several at a time.
//!
//! Cargo builds one cell at a time, on all cores. The others run meanwhile.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::build::Recipe;
use super::cell::Cell;
use super::driver::Job;
use super::judge::{self, Attempt};
use super::narrow;
use super::package::Package;
use super::plan::Plan;
use crate::process::family::Orphanage;
use crate::process::interrupt;
use crate::report::Report;

pub fn run(plan: &Plan, package: &Package, job: &Job) -> Result<Report, String> {
    let saved = package.folder("reports")?.join("latest.json");
    interrupt::watch()?;
    let _orphans = Orphanage::open();
    let progress = progress_bar(plan.cells.len());

    let waiting = Mutex::new(plan.cells.iter().enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let unfinished = |cell| judge::cell(cell, Attempt::none(interrupt::MESSAGE.into()));
    let results = Mutex::new(plan.cells.iter().map(unfinished).collect::<Vec<_>>());
    let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
    let report = |results| judge::all(&plan.cells, results, &plan.machine.toolchain.version);
    // A copy that cannot be saved must not cost the report itself, so `save` may fail unheard.
    _ = save(&report(results().clone()), &saved);

    let work = || {
        while let Some((index, cell)) = next().filter(|_| interrupt::check().is_ok()) {
            let on_step = |step: &str| progress.set_message(format!("{step} {cell}"));
            let result = judge::cell(cell, attempt(cell, plan, package, job, &on_step));
            let mut results = results();
            results[index] = result;
            _ = save(&report(results.clone()), &saved);
            progress.inc(1);
        }
    };
    let jobs = plan.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    thread::scope(|scope| (0..jobs.min(plan.cells.len())).for_each(|_| _ = scope.spawn(work)));
    let mut report = report(results().clone());
    // The built-in suites all have twins.
    if package.recipe != Recipe::BuiltIn && interrupt::check().is_ok() {
        let on_step = |step: &str| progress.set_message(step.to_owned());
        report.notes.extend(narrow::all(plan, package, &mut report.cells, &on_step));
        _ = save(&report, &saved);
    }
    progress.finish_and_clear();
    Ok(report)
}

fn attempt(
    cell: &Cell,
    plan: &Plan,
    package: &Package,
    job: &Job,
    on_step: &dyn Fn(&str),
) -> Attempt {
    match plan.machine.driver(&cell.target, cell.toolchain.as_deref()) {
        Ok(driver) => Attempt {
            runner: Some(driver.runner_name()),
            rustc: driver.rustc(),
            run: driver.execute(cell, package, job, on_step),
        },
        Err(missing) => Attempt::none(missing),
    }
}

/// Replaces the file in one step, so that it is whole whenever this program is killed.
fn save(report: &Report, path: &Path) -> io::Result<()> {
    crate::files::write_atomically(path, &serde_json::to_vec_pretty(report)?)
}

/// Draws on standard error, and only if that is a terminal.
fn progress_bar(cells: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {pos}/{len} cells, {elapsed}  {wide_msg}");
    let bar = ProgressBar::new(cells as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
