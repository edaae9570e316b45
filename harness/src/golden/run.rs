//! The one loop that steps a source and hashes its states.

use std::panic::{self, AssertUnwindSafe};

use crate::error::Error;
use crate::state::marks::{Marks, listen};
use crate::state::{Chain, Digests, Edition, Frame, Source};

/// Starts a source at tick 0.
pub type Start = Box<dyn Fn() -> Result<Box<dyn Source>, Error> + Send + Sync>;

/// Makes a source from what [`Source::save`] gave, on whichever backend.
pub type Load = Box<dyn Fn(&[u8]) -> Option<Box<dyn Source>> + Send + Sync>;

/// A source in progress.
pub struct Run<S: ?Sized = dyn Source> {
    pub source: Box<S>,
    tick: u64,
    chain: Chain,
}

impl<S: Digests + ?Sized> Run<S> {
    pub fn new(source: Box<S>, edition: Edition) -> Result<Self, Error> {
        let mut chain = Chain::new(edition);
        chain.add(source.digest(edition)?);
        Ok(Self { chain, source, tick: 0 })
    }

    /// Steps up to `tick`, and gives the hashes of every state so far.
    pub fn advance_to(&mut self, tick: u64) -> Result<Chain, Error> {
        while self.tick < tick {
            self.tick += 1;
            self.source.step(self.tick)?;
            self.chain.add(self.source.digest(self.chain.edition())?);
        }
        Ok(self.chain)
    }
}

impl Run {
    pub fn start(start: &Start, edition: Edition) -> Result<Self, Error> {
        Self::new(start()?, edition)
    }

    /// Runs from the start to `tick`, and gives the hashes with the marks of the last step, or else
    /// those of the set-up.
    pub fn marked(start: &Start, edition: Edition, tick: u64) -> Result<(Chain, Marks), Error> {
        let (chain, marks) = match tick.checked_sub(1) {
            None => {
                let (run, marks) = listen(|| Self::start(start, edition));
                (run?.advance_to(0), marks)
            }
            Some(before) => {
                let mut run = Self::start(start, edition)?;
                run.advance_to(before)?;
                listen(|| run.advance_to(tick))
            }
        };
        Ok((chain?, marks))
    }

    pub fn frame(&self) -> Result<Frame, Error> {
        self.source.frame(self.tick, self.chain.edition())
    }

    /// This run on another backend, with the same bits in its state.
    pub fn convert(&self, load: &Load) -> Option<Self> {
        Some(Self { source: load(&self.source.save()?)?, ..*self })
    }
}

/// Runs a user's code, and turns a panic into its message.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message").to_owned()
    })
}
