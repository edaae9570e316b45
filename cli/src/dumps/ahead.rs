//! Reads a dump on a thread of its own, so that two are read at once.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

/// To hand over less at a time would take longer than to read it.
const BATCH_WEIGHT: usize = 1 << 13;
const BATCHES_AHEAD: usize = 4;

pub struct Ahead<T> {
    batches: Receiver<Vec<T>>,
    batch: std::vec::IntoIter<T>,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Ahead<T> {
    pub fn new(items: impl Iterator<Item = T> + Send + 'static, weigh: fn(&T) -> usize) -> Self {
        let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
        let thread = thread::spawn(move || {
            let (mut batch, mut weight) = (Vec::new(), 0);
            for item in items {
                weight += weigh(&item);
                batch.push(item);
                if weight >= BATCH_WEIGHT {
                    let Ok(()) = sender.send(std::mem::take(&mut batch)) else { return };
                    // A heavy batch takes the places of several, so that no other waits beside it.
                    for _ in 1..(std::mem::take(&mut weight) / BATCH_WEIGHT).min(BATCHES_AHEAD + 1)
                    {
                        _ = sender.send(Vec::new());
                    }
                }
            }
            _ = sender.send(batch);
        });
        Self { batches, batch: Vec::new().into_iter(), thread: Some(thread) }
    }
}

impl<T> Iterator for Ahead<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        while self.batch.len() == 0 {
            let Ok(batch) = self.batches.recv() else {
                // A reader that panicked must not look like the end of its file.
                self.thread.take()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                return None;
            };
            self.batch = batch.into_iter();
        }
        self.batch.next()
    }
}
