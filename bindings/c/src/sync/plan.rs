//! A sync test's settings, and its run.

use std::env;
use std::io::{self, Write};
use std::time::Duration;

use samebits_harness::__private::{RECORD_MARK, with_frames, with_switch};
use samebits_harness::Simulation;
use samebits_harness::sync::{Check, Report, SyncTest};

use super::game::{Callbacks, Game, Load, Save, Threads, Visit};
use super::marks::{Listen, heard};

/// `None`, or an empty list, leaves the default.
#[derive(Default)]
pub struct Plan {
    pub snapshots: Option<(Save, Load)>,
    pub render: Option<Visit>,
    pub threads: Option<Threads>,
    pub listen: Option<Listen>,
    pub ticks: Option<u64>,
    pub seed: u64,
    pub rollback_depth: Option<u64>,
    pub exact_bytes: bool,
    pub process_timeout: Option<Duration>,
    pub join_ticks: Vec<u64>,
    pub thread_counts: Vec<usize>,
    pub skipped: Vec<Check>,
}

impl Plan {
    pub fn run(&self, callbacks: Callbacks) -> Report {
        let mut test = with_frames(SyncTest::new(move || Game::new(callbacks)), Game::frame)
            .inputs(move |tick, random| Some(callbacks.input(tick, random)))
            .seed(self.seed);
        let saver = |save| move |game: &Game| game.save(save);
        let loader = |load| move |bytes: &[u8]| Game::loaded(callbacks, load, bytes);
        let mut skipped = self.skipped.clone();
        match callbacks.saves {
            Some((save, load)) => test = test.saves(saver(save), loader(load)),
            None => skipped.extend([Check::Reload, Check::SaveBytes, Check::Rollback]),
        }
        match self.snapshots {
            Some((send, receive)) => test = test.snapshots(saver(send), loader(receive)),
            None => skipped.extend(callbacks.saves.is_none().then_some(Check::Join)),
        }
        if let Some(render) = self.render {
            // SAFETY: see `Callbacks`.
            test = test.render(move |game| _ = game.with(|it, state| unsafe { render(it, state) }));
        }
        if let Some(threads) = self.threads {
            test = test.threads(move |count, game, input| {
                // SAFETY: see `Callbacks`.
                game.with(|context, state| unsafe { threads(context, state, count) });
                game.step(input);
            });
        }
        if let Some(listen) = self.listen {
            // SAFETY: see `Callbacks`.
            test = with_switch(test, move |is_on| unsafe { listen(is_on.then_some(heard)) });
        }
        if cfg!(target_family = "wasm") || env::var_os("SAMEBITS_CANNOT_SPAWN").is_some() {
            skipped.push(Check::FreshProcess);
        }
        let report = skipped.into_iter().fold(self.sized(test), SyncTest::skip).run();
        if env::var_os("SAMEBITS_SUITE").is_some() {
            _ = io::stderr().write_all(records(&report).as_bytes());
        }
        report
    }

    fn sized<'a>(&self, mut test: SyncTest<'a, Game>) -> SyncTest<'a, Game> {
        fn listed<T: Clone>(list: &[T]) -> Option<Vec<T>> {
            (!list.is_empty()).then(|| list.to_vec())
        }
        test = self.ticks.into_iter().fold(test, SyncTest::ticks);
        test = self.rollback_depth.into_iter().fold(test, SyncTest::rollback_depth);
        test = self.process_timeout.into_iter().fold(test, SyncTest::process_timeout);
        test = listed(&self.join_ticks).into_iter().fold(test, SyncTest::join_ticks);
        test = listed(&self.thread_counts).into_iter().fold(test, SyncTest::thread_counts);
        test = env::var_os("SAMEBITS_OUT").into_iter().fold(test, SyncTest::scratch_dir);
        if self.exact_bytes { test.exact_bytes() } else { test }
    }
}

/// For the command that started this program, so that a failure counts whatever `main` returns.
fn records(report: &Report) -> String {
    let verdict = match report.findings().next() {
        Some((_, finding)) => {
            let field = finding.field.as_deref().unwrap_or_default();
            format!("failed {} {}", finding.tick, field.replace(char::is_control, " "))
        }
        None if report.passed() => "passed".into(),
        None => "error".into(),
    };
    let text = report.to_string();
    let lines: String = text.lines().map(|line| format!("{RECORD_MARK}report {line}\n")).collect();
    let stage = report.findings().next().and_then(|(_, finding)| finding.stage.as_ref());
    let stage =
        stage.map(|it| format!("{RECORD_MARK}stage {}\n", it.replace(char::is_control, " ")));
    let stage = stage.unwrap_or_default();
    format!("{lines}{stage}{RECORD_MARK}sync {verdict}\n")
}
