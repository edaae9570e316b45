//! Keeps the tests of one process from disturbing each other through a game's globals.

use std::cell::Cell;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

static PLAYERS: RwLock<()> = RwLock::new(());

thread_local! {
    static IS_ALONE: Cell<bool> = const { Cell::new(false) };
}

/// For a golden test, whose game has all of its state in the simulation.
pub fn beside_others() -> Option<RwLockReadGuard<'static, ()>> {
    (!IS_ALONE.get()).then(|| PLAYERS.read().unwrap_or_else(PoisonError::into_inner))
}

/// For a sync test, which is there to find the state that is not.
#[cfg(feature = "trace")]
pub fn alone<T>(work: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_ALONE.set(self.0);
        }
    }
    let was_alone = Restore(IS_ALONE.replace(true));
    let _turn = (!was_alone.0).then(|| PLAYERS.write().unwrap_or_else(PoisonError::into_inner));
    work()
}
