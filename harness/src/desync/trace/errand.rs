//! Work on one tick that goes on beside the game, if the state is large.

pub enum Errand<T> {
    Done(T),
    // A WASI libc may lack even the symbols of threads.
    #[cfg(not(target_family = "wasm"))]
    Running(helper::Helper<T>),
}

impl<T: Send + 'static> Errand<T> {
    /// Where there is no second core or no thread, the work is done at once.
    #[cfg_attr(target_family = "wasm", allow(unused_variables))]
    pub fn start<F: FnOnce() -> T + Send + 'static>(fields: usize, work: F) -> Self {
        #[cfg(not(target_family = "wasm"))]
        let work = match helper::Helper::start(fields, work) {
            Ok(helper) => return Self::Running(helper),
            Err(work) => work,
        };
        Self::Done(work())
    }

    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done(_))
    }

    pub fn wait(self) -> T {
        match self {
            Self::Done(result) => result,
            #[cfg(not(target_family = "wasm"))]
            Self::Running(helper) => helper.wait(),
        }
    }
}

#[cfg(not(target_family = "wasm"))]
mod helper {
    use std::sync::mpsc::sync_channel;
    use std::sync::{LazyLock, Mutex, PoisonError};
    use std::thread::{self, JoinHandle};

    /// With fewer fields, the work takes less than a few starts of a thread.
    const FEWEST_FIELDS: usize = 30_000;

    /// A thread that ends before its owner does, since a game may unload the library next.
    /// With the lock, what holds it is as safe to unwind past as what holds a `T`.
    pub struct Helper<T>(Mutex<Option<JoinHandle<Option<T>>>>);

    impl<T: Send + 'static> Helper<T> {
        /// Gives the work back if it gets no thread.
        pub fn start<F: FnOnce() -> T + Send + 'static>(fields: usize, work: F) -> Result<Self, F> {
            static HAS_CORES: LazyLock<bool> =
                LazyLock::new(|| thread::available_parallelism().is_ok_and(|it| it.get() > 1));
            if fields < FEWEST_FIELDS || !*HAS_CORES {
                return Err(work);
            }
            // The work is sent afterwards, so that it is not lost with a thread that does not start.
            let (sender, receiver) = sync_channel::<F>(1);
            let run = move || receiver.recv().ok().map(|work| work());
            let Ok(thread) = thread::Builder::new().name("samebits".into()).spawn(run) else {
                return Err(work);
            };
            _ = sender.send(work);
            Ok(Self(Mutex::new(Some(thread))))
        }

        pub fn wait(mut self) -> T {
            match self.join().transpose() {
                Ok(result) => result.flatten().expect("the work was sent"),
                Err(panic) => std::panic::resume_unwind(panic),
            }
        }
    }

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
}
