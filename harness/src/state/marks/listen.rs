//! Hears the marks of one tick, in a process where other runs may be stepping too.
//!
//! A thread that steps a run marks for that run alone. Any other may be a worker of any run's, so
//! all listeners hear it, and the comparison finds out whether to believe it.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use samebits::__private::{Listener, set_listener};

use super::{Marks, view};
use crate::state::Frame;

type Log = Arc<Mutex<Marks>>;

static LOGS: Mutex<Vec<Log>> = Mutex::new(Vec::new());
static LISTENER: Listener = Listener(|stage, it| hear(stage, || view::frame(it)));

#[derive(Clone, Default)]
enum Role {
    #[default]
    Unknown,
    /// It steps a run to which nobody listens.
    Apart,
    Listening(Log),
}

thread_local! {
    static ROLE: RefCell<Role> = const { RefCell::new(Role::Unknown) };
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts a thread's earlier role back: one of rayon's may take up another suite while it waits.
#[must_use]
pub struct Turn(Role);

impl Drop for Turn {
    fn drop(&mut self) {
        if let Role::Listening(log) = ROLE.replace(std::mem::take(&mut self.0)) {
            let mut logs = lock(&LOGS);
            logs.retain(|other| !Arc::ptr_eq(other, &log));
            set_listener((!logs.is_empty()).then_some(&LISTENER));
        }
    }
}

/// While it lives, this thread is not taken for a worker of another run's.
pub fn apart() -> Turn {
    Turn(ROLE.replace(Role::Apart))
}

/// Does `work`, and gives what was marked meanwhile.
pub fn listen<T>(work: impl FnOnce() -> T) -> (T, Marks) {
    let log = Log::default();
    let turn = Turn(ROLE.replace(Role::Listening(Arc::clone(&log))));
    {
        let mut logs = lock(&LOGS);
        logs.push(Arc::clone(&log));
        set_listener(Some(&LISTENER));
    }
    let done = work();
    drop(turn);
    (done, std::mem::take(&mut lock(&log)))
}

/// Takes a mark of this thread's. Its view is built only if somebody listens.
pub fn hear(stage: &str, view: impl FnOnce() -> Result<Frame, String>) {
    let (logs, is_elsewhere) = match ROLE.try_with(|role| role.borrow().clone()) {
        Ok(Role::Unknown) => (lock(&LOGS).clone(), true),
        Ok(Role::Listening(log)) => (vec![log], false),
        Ok(Role::Apart) | Err(_) => return,
    };
    if let [others @ .., last] = &logs[..] {
        // A view is rarely built, so its panic would be a surprise, and perhaps another test's.
        let view = std::panic::catch_unwind(std::panic::AssertUnwindSafe(view));
        let view = view.unwrap_or_else(|_| Err("its view panicked".into()));
        others.iter().for_each(|log| lock(log).add(stage, is_elsewhere, view.clone()));
        lock(last).add(stage, is_elsewhere, view);
    }
}
