//! Works through the cells, several at a time.
//!
//! Cargo builds one cell at a time, on all cores. The others run meanwhile.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use samebits_harness::Tier;

use super::cell::Cell;
use super::execute::Execution;
use super::job::Job;
use super::judge::{self, Attempt};
use super::narrow;
use super::package::Package;
use super::plan::Plan;
use super::recipe::Recipe;
use crate::error::Result;
use crate::files;
use crate::output::{inert, printable};
use crate::process::family::Orphanage;
use crate::process::interrupt;
use crate::report::{self, Report, Status, outcome};

pub fn run(plan: &Plan, package: &Package, job: &Job) -> Result<Report> {
    let saved = package.folder("reports")?.join("latest.json");
    interrupt::watch()?;
    let _orphans = Orphanage::open();
    let progress = progress_bar(plan.cells.len());

    let waiting = Mutex::new(plan.cells.iter().enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let unfinished = |cell| judge::cell(cell, Attempt::none(interrupt::error()));
    let results = Mutex::new(plan.cells.iter().map(unfinished).collect::<Vec<_>>());
    let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
    let report = |results| judge::all(&plan.cells, results, &plan.machine.toolchain.version);
    // A copy that cannot be saved must not cost the report itself, so this may fail unheard.
    let save = |report: &Report| _ = files::write(&saved, report::json(report));
    save(&report(results().clone()));

    let work = || {
        while let Some((index, cell)) = next().filter(|_| interrupt::check().is_ok()) {
            let on_step = |step: &str| progress.set_message(format!("{step} {cell}"));
            let result = run_cell(cell, plan, package, job, &on_step);
            let mut results = results();
            progress.inc(1);
            if progress.is_hidden() {
                let (done, all, outcome) =
                    (progress.position(), plan.cells.len(), outcome(&result));
                let line = printable(&format!("[{done}/{all}] {outcome:9}  {cell}"));
                _ = io::stderr().write_all(inert(&line).as_bytes());
            }
            results[index] = result;
            save(&report(results.clone()));
        }
    };
    let jobs = plan.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    thread::scope(|scope| (0..jobs.min(plan.cells.len())).for_each(|_| _ = scope.spawn(work)));
    let mut report = report(results().clone());
    // The built-in suites all have twins.
    if package.own.is_some() && interrupt::check().is_ok() {
        let on_step = |step: &str| progress.set_message(step.to_owned());
        report.notes.extend(narrow::all(plan, package, &mut report.cells, &on_step));
        save(&report);
    }
    progress.finish_and_clear();
    Ok(report)
}

/// A cell of the built-in suites is first tried with the small runner. Only if that finds a
/// difference is the command built, with its soft replay, to say where and why.
fn run_cell(
    cell: &Cell,
    plan: &Plan,
    package: &Package,
    job: &Job,
    on_step: &dyn Fn(&str),
) -> report::Cell {
    let driver = match plan.machine.driver(&cell.target, cell.toolchain.as_deref()) {
        Ok(driver) => driver,
        Err(missing) => return judge::cell(cell, Attempt::none(missing)),
    };
    let run = |recipe: &Recipe| {
        let run = Execution { cell, package, recipe, job, on_step }.with(&driver);
        judge::cell(
            cell,
            Attempt { runner: Some(driver.runner_name()), rustc: driver.rustc(), run },
        )
    };
    let is_plain = package.own.is_none()
        && job.vectors().is_none()
        && cell.tier != Tier::Exhaustive
        && !cell.expects_divergence;
    let whole = || run(&package.recipe(cell.backend));
    match Recipe::runner(cell.backend).filter(|_| is_plain).map(|runner| run(&runner)) {
        Some(first) if first.status == Status::Diverged => judge::explained(first, whole()),
        first => first.unwrap_or_else(whole),
    }
}

/// Draws on standard error, and only if that is a terminal.
fn progress_bar(cells: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {pos}/{len} cells, {elapsed}  {wide_msg}");
    let bar = ProgressBar::new(cells as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
