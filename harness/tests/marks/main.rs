//! The stage that a report names, in a replay beside the soft twin and in the sync tests.

mod damage;
mod replay;
mod sync;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// One test's workers would be heard by the others.
fn turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}
