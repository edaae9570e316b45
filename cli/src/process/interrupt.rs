//! Ctrl-C and its kin, which end the running cells but not the report.

use std::fs::File;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts;

use crate::error::{Error, Result};

/// How often whatever waits looks for an interruption.
pub const POLL: Duration = Duration::from_millis(100);
/// The reason given for a cell that was cut short, or never started.
pub const MESSAGE: &str = "interrupted";

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static DEADLINE: OnceLock<Instant> = OnceLock::new();

/// From now on these signals make [`check`] fail, and no longer end the program. SIGHUP is left
/// alone, so that `nohup` holds.
pub fn watch() -> Result {
    for signal in [consts::SIGINT, consts::SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))
            .map_err(|error| could_not_run!("cannot watch for Ctrl-C: {error}"))?;
    }
    Ok(())
}

pub fn error() -> Error {
    Error::could_not_run(MESSAGE)
}

/// From then on [`check`] fails, as after Ctrl-C.
#[cfg(feature = "standalone")]
pub fn stop_at(deadline: Instant) {
    _ = DEADLINE.set(deadline);
}

pub fn check() -> Result {
    let is_late = DEADLINE.get().is_some_and(|&deadline| Instant::now() >= deadline);
    if is_late || INTERRUPTED.load(Ordering::Relaxed) { Err(error()) } else { Ok(()) }
}

/// Waits for a lock that other threads and programs respect. Closing the file frees it.
pub fn lock(path: &Path) -> Result<File> {
    let failed = |error| could_not_run!("cannot lock {}: {error}", path.display());
    let file = File::create(path).map_err(failed)?;
    while !fs4::fs_std::FileExt::try_lock_exclusive(&file).map_err(failed)? {
        check()?;
        thread::sleep(POLL);
    }
    Ok(file)
}
