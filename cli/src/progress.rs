//! Runs suites side by side, with a progress bar if standard error is a terminal.

use std::num::NonZeroUsize;

use rayon::prelude::*;
use samebits_harness::Progress;

use crate::error::Result;

/// Each suite's share of the bar.
const STEPS: u64 = 1000;

/// The result of `job` for each suite, in order, on `jobs` threads or one for each core.
pub fn run_each<S: Sync, T: Send>(
    suites: &[S],
    jobs: Option<NonZeroUsize>,
    job: impl Fn(&S, Progress) -> T + Sync,
) -> Result<Vec<T>> {
    let advance = bar(suites.len() as u64 * STEPS);
    let run = |suite: &S| {
        let mut shown = 0;
        job(suite, &mut |done, total| {
            let steps = done * STEPS / total;
            advance(steps - shown);
            shown = steps;
        })
    };
    // One job starts no thread at all, which some emulators need.
    let threads = jobs.map(|jobs| jobs.get().min(suites.len()));
    if suites.len() <= 1 || threads == Some(1) {
        return Ok(suites.iter().map(run).collect());
    }
    let in_parallel = || suites.par_iter().with_max_len(1).map(run).collect();
    match threads {
        // Where there are no threads, rayon's global pool is the calling thread.
        None => Ok(in_parallel()),
        Some(threads) => match rayon::ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => Ok(pool.install(in_parallel)),
            Err(error) => Err(could_not_run!("cannot start {threads} threads: {error}")),
        },
    }
}

/// A function that moves the bar on. Dropping it clears the bar.
#[cfg(feature = "tools")]
fn bar(length: u64) -> impl Fn(u64) + Sync {
    use indicatif::{ProgressBar, ProgressStyle};

    let style = ProgressStyle::with_template("{bar:40} {percent:>3}%  {elapsed}");
    let bar = ProgressBar::new(length).with_style(style.expect("the template is valid"));
    move |steps| bar.inc(steps)
}

#[cfg(not(feature = "tools"))]
fn bar(_length: u64) -> impl Fn(u64) + Sync {
    |_| {}
}
