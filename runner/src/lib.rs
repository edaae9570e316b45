//! The small program that a cell of the matrix runs: `samebits verify --format json`, for the
//! built-in suites on one backend, at under half the cost of building.
//!
//! It tells only whether each suite has its vector's digest. If one has not, the matrix builds the
//! command itself for that cell, which says where and why.

use std::io::Write;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use samebits::{F32, F64, soft};
use samebits_harness::__private::{BareSuite, answers_to, bare_suites, host};
use samebits_vectors::{Tier, Vector};

/// Takes the arguments that the matrix gives to `verify`, and exits as that does.
pub fn run() -> ExitCode {
    host::show_panics();
    let mut suites = if cfg!(feature = "soft") {
        bare_suites::<soft::F32, soft::F64, false>()
    } else {
        bare_suites::<F32, F64, true>()
    };
    let (mut tier, mut names) = (Tier::Standard, Vec::new());
    let mut jobs = thread::available_parallelism().map_or(1, usize::from);
    let mut arguments = host::arguments().into_iter().skip(2).map(|it| it.display().to_string());
    while let Some(word) = arguments.next() {
        let value = word.starts_with("--").then(|| arguments.next().unwrap_or_default());
        match (&*word, value.as_deref()) {
            (_, None) => names.push(word),
            ("--format", Some("json")) | ("--backend", _) => {}
            ("--jobs", Some("1")) => jobs = 1,
            ("--tier", Some("quick")) => tier = Tier::Quick,
            ("--tier", Some("standard")) => tier = Tier::Standard,
            ("--tier", Some("long")) => tier = Tier::Long,
            (_, Some(value)) => {
                _ = writeln!(host::stderr(), "error: the runner does not take {word} {value}");
                return ExitCode::from(2);
            }
        }
    }
    suites.retain(|suite| names.is_empty() || names.iter().any(|it| answers_to(suite.name, it)));

    let (next, results) =
        (AtomicUsize::new(0), Vec::from_iter(suites.iter().map(|_| OnceLock::new())));
    let work = || {
        let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for place in places.take_while(|&place| place < suites.len()) {
            results[place].get_or_init(|| verify(&suites[place], tier));
        }
    };
    thread::scope(|scope| {
        // Where no thread can start, as on wasm, this one does it all.
        (1..jobs.min(suites.len()))
            .for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
        work();
    });

    let (passes, reports): (Vec<bool>, Vec<String>) =
        results.into_iter().filter_map(OnceLock::into_inner).unzip();
    let reports = reports.join(", ");
    _ = writeln!(host::stdout(), "{{\n  \"version\": 1,\n  \"suites\": [{reports}]\n}}");
    if passes.is_empty() || passes.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Whether the suite passed, and its JSON. That has only our own names and numbers, so it needs no
/// escaping.
fn verify(suite: &BareSuite, tier: Tier) -> (bool, String) {
    let (name, start) = (suite.name, host::now());
    let vector = samebits_vectors::embedded(name).and_then(|file| Vector::parse(file, tier).ok());
    let (Some(vector), Ok(digest)) = (vector, (suite.run)(suite.ticks, tier)) else {
        return (false, format!(r#"{{"name": "{name}", "status": "error"}}"#));
    };
    let passed = digest == suite.expected(&vector, tier);
    let report = format!(
        r#"{{"name": "{name}", "status": "{}", "digest": "{digest:016x}", "vector": "{:016x}", "ticks": {}, "microseconds": {}}}"#,
        if passed { "identical" } else { "diverged" },
        vector.checksum(),
        suite.ticks.of(tier),
        (host::now() - start).as_micros(),
    );
    (passed, report)
}
