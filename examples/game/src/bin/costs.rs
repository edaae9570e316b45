//! Measures the guard and the self-test. CPU time and memory are read from Linux's `/proc`.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use samebits::fpenv;
use samebits_harness::selftest::SelfTest;

const CHECKS: u32 = 20_000_000;
const BUDGET: Duration = Duration::from_secs(2);

/// The first number after `key` in a file.
fn number(path: &str, key: &str) -> Result<u64, Box<dyn Error>> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let word = text.split_once(key).and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(word.ok_or(format!("{path} has no {key}"))?.parse()?)
}

fn cpu_time(work: impl FnOnce()) -> Result<Duration, Box<dyn Error>> {
    let now = || {
        // The kernel brings the count up to date when the thread sleeps.
        std::thread::sleep(Duration::from_micros(1));
        number("/proc/thread-self/schedstat", "")
    };
    let start = now()?;
    work();
    Ok(Duration::from_nanos(now()? - start))
}

fn main() -> Result<(), Box<dyn Error>> {
    let memory_before = number("/proc/self/status", "VmRSS:")?;
    let launch = Instant::now();
    let quick = cpu_time(|| {
        let mut test = SelfTest::new().in_slices(Duration::MAX, move || launch.elapsed());
        assert!(test.wait().passed());
    })?;
    println!("quick test, first run: {quick:?} of CPU time");

    let mut test = None;
    let start = cpu_time(|| test = Some(SelfTest::new().start()))?;
    println!("start: {start:?} of the caller's CPU time");
    drop(test);

    let start = Instant::now();
    let verdict = SelfTest::new().budget(BUDGET).start().wait().clone();
    let overrun = start.elapsed().saturating_sub(BUDGET);
    println!("budget of {BUDGET:?}: over by {overrun:?} of wall time\n{verdict}");
    let memory = number("/proc/self/status", "VmHWM:")? - memory_before;
    println!("peak resident memory grew by {memory} KiB");

    let guard = cpu_time(|| (0..CHECKS).for_each(|_| _ = black_box(fpenv::check())))?;
    println!("fpenv::check: {:.1} ns of CPU time", guard.as_secs_f64() * 1e9 / f64::from(CHECKS));
    Ok(())
}
