//! Tells one call to `run` from the others, in a way that holds in another process too: by its
//! thread's name, and by how many came before it there.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::{Request, Statuses};

static JOURNALS: Mutex<BTreeMap<Option<String>, Journal>> = Mutex::new(BTreeMap::new());

/// The calls made by the threads of one name.
#[derive(Default)]
struct Journal {
    finished: Vec<Statuses>,
    running: usize,
    overlapped: bool,
}

pub struct Call {
    pub(super) thread: Option<String>,
    pub(super) identity: String,
    pub(super) ordinal: usize,
}

impl Call {
    pub fn begin(identity: String) -> Self {
        let thread = thread::current().name().map(str::to_owned);
        let mut call = Self { thread, identity, ordinal: 0 };
        call.ordinal = call.journal(|journal| {
            journal.running += 1;
            journal.overlapped |= journal.running > 1;
            journal.finished.len()
        });
        call
    }

    pub fn end(self, statuses: &Statuses) {
        self.journal(|journal| {
            journal.running -= 1;
            journal.finished.push(statuses.clone());
        });
    }

    /// Whether calls have run side by side under this name, so that their order is down to luck.
    pub(super) fn is_ambiguous(&self) -> bool {
        self.journal(|journal| journal.overlapped)
    }

    pub(super) fn request(&self, watched: Option<u64>) -> Request {
        let earlier = self.journal(|journal| journal.finished[..self.ordinal].to_vec());
        Request { thread: self.thread.clone(), identity: self.identity.clone(), earlier, watched }
    }

    fn journal<T>(&self, work: impl FnOnce(&mut Journal) -> T) -> T {
        let mut journals = JOURNALS.lock().unwrap_or_else(PoisonError::into_inner);
        work(journals.entry(self.thread.clone()).or_default())
    }
}
