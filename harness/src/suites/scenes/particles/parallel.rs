//! Shares a tick's batches among the threads of the rayon pool that the caller is in.

use std::sync::OnceLock;

/// `job(0)` to `job(count - 1)`, in that order whichever threads ran them.
pub(super) fn map<T: Send + Sync>(count: usize, job: &(dyn Fn(usize) -> T + Sync)) -> Vec<T> {
    let results: Vec<_> = (0..count).map(|_| OnceLock::new()).collect();
    for_each(count, &|index| {
        results[index].get_or_init(|| job(index));
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Not generic, so that rayon's machinery is compiled once and not for every backend.
///
/// Outside a pool it starts no thread: a game may not want any, and some emulators cannot.
fn for_each(count: usize, job: &(dyn Fn(usize) + Sync)) {
    #[cfg(feature = "rayon")]
    if rayon::current_thread_index().is_some() {
        use rayon::prelude::*;

        use crate::backend::Choice;
        let backend = Choice::current();
        return (0..count).into_par_iter().for_each(|index| {
            let _choice = Choice::of(backend);
            job(index);
        });
    }
    (0..count).for_each(job);
}
