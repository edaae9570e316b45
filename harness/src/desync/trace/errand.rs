//! Work on one tick that goes on beside the game, if the state is large.

use std::sync::mpsc::sync_channel;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// With fewer fields, the work takes less than a few starts of a thread.
const FEWEST_FIELDS: usize = 30_000;

pub enum Errand<T> {
    Done(T),
    Running(Helper<T>),
}

/// A thread that ends before its owner does, since a game may unload the library next.
/// With the lock, what holds it is as safe to unwind past as what holds a `T`.
pub struct Helper<T>(Mutex<Option<JoinHandle<Option<T>>>>);

impl<T> Helper<T> {
    fn join(&mut self) -> Option<thread::Result<Option<T>>> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).take().map(JoinHandle::join)
    }
}

impl<T> Drop for Helper<T> {
    fn drop(&mut self) {
        self.join();
    }
}

impl<T: Send + 'static> Errand<T> {
    /// Where there is no second core or no thread, the work is done at once.
    pub fn start<F: FnOnce() -> T + Send + 'static>(fields: usize, work: F) -> Self {
        static HAS_CORES: LazyLock<bool> =
            LazyLock::new(|| thread::available_parallelism().is_ok_and(|cores| cores.get() > 1));
        if fields < FEWEST_FIELDS || !*HAS_CORES {
            return Self::Done(work());
        }
        // The work is sent afterwards, so that it is not lost with a thread that does not start.
        let (sender, receiver) = sync_channel::<F>(1);
        let helper = thread::Builder::new().name("samebits".into());
        match helper.spawn(move || receiver.recv().ok().map(|work| work())) {
            Ok(helper) => {
                _ = sender.send(work);
                Self::Running(Helper(Mutex::new(Some(helper))))
            }
            Err(_) => Self::Done(work()),
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done(_))
    }

    pub fn wait(self) -> T {
        match self {
            Self::Done(result) => result,
            Self::Running(mut helper) => match helper.join().transpose() {
                Ok(result) => result.flatten().expect("the work was sent"),
                Err(panic) => std::panic::resume_unwind(panic),
            },
        }
    }
}
