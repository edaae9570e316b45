//! Works through the cells, several at a time.
//!
//! One cell builds at a time, on all cores. The others run meanwhile.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::judge::{self, Attempt};
use super::workshop::Workshop;
use super::{audited, narrow};
use crate::error::Result;
use crate::files;
use crate::output::{inert, printable};
use crate::process::family::Orphanage;
use crate::process::interrupt;
use crate::report::{self, Report, outcome};

/// `arguments` are those that chose the cells.
pub fn run(
    workshop: &dyn Workshop,
    jobs: Option<NonZeroUsize>,
    arguments: &[String],
) -> Result<Report> {
    let cells = workshop.cells();
    let saved = workshop.folder("reports")?.join("latest.json");
    interrupt::watch()?;
    let _orphans = Orphanage::open();
    let progress = progress_bar(cells.len());

    let waiting = Mutex::new(cells.iter().enumerate());
    let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
    let unfinished = |cell| judge::cell(cell, Attempt::none(interrupt::error()));
    let results = Mutex::new(cells.iter().map(unfinished).collect::<Vec<_>>());
    let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
    let report = |results| judge::all(cells, results, workshop.rustc());
    // A copy that cannot be saved must not cost the report itself, so this may fail unheard.
    let save = |report: &Report| _ = files::write(&saved, report::json(report));
    save(&report(results().clone()));

    let work = || {
        while let Some((index, cell)) = next().filter(|_| interrupt::check().is_ok()) {
            let on_step = |step: &str| progress.set_message(format!("{step} {cell}"));
            let result = workshop.run(index, &on_step);
            let mut results = results();
            progress.inc(1);
            if progress.is_hidden() {
                let (done, all, outcome) = (progress.position(), cells.len(), outcome(&result));
                let line = printable(&format!("[{done}/{all}] {outcome:9}  {cell}"));
                _ = io::stderr().write_all(inert(&line).as_bytes());
            }
            results[index] = result;
            save(&report(results.clone()));
        }
    };
    let jobs = jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    thread::scope(|scope| (0..jobs.min(cells.len())).for_each(|_| _ = scope.spawn(work)));
    let mut report = report(results().clone());
    if workshop.lacks_twins() && interrupt::check().is_ok() {
        let on_step = |step: &str| progress.set_message(step.to_owned());
        report.notes.extend(narrow::all(workshop, &mut report.cells, &on_step));
        on_step("auditing");
        audited::all(workshop, &mut report.cells, arguments);
        save(&report);
    }
    progress.finish_and_clear();
    Ok(report)
}

/// Draws on standard error, and only if that is a terminal.
fn progress_bar(cells: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {pos}/{len} cells, {elapsed}  {wide_msg}");
    let bar = ProgressBar::new(cells as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
