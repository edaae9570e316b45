//! The game's job system.

use std::sync::mpsc;
use std::thread;

/// Runs a job for each item, and gives each result with its item's index, in order of arrival:
/// the calling thread's own, which are the last items', then the workers' as they finish.
pub fn as_they_arrive<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    job: impl Fn(&T) -> R + Sync,
) -> Vec<(usize, R)> {
    let numbered: Vec<_> = items.iter().enumerate().collect();
    let mut shares = numbered.chunks(items.len().div_ceil(threads).max(1));
    let own = shares.next_back().unwrap_or_default();
    let work = |&(index, item): &(usize, &T)| (index, job(item));
    let (sender, arrivals) = mpsc::channel();
    thread::scope(|scope| {
        for share in shares {
            let sender = sender.clone();
            scope.spawn(move || share.iter().try_for_each(|entry| sender.send(work(entry))));
        }
        drop(sender);
        own.iter().map(work).chain(arrivals).collect()
    })
}

/// Runs a job for each item, and gives the results in the items' order.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    threads: usize,
    job: impl Fn(&T) -> R + Sync,
) -> Vec<(usize, R)> {
    let mut results = as_they_arrive(items, threads, job);
    results.sort_by_key(|result| result.0);
    results
}
