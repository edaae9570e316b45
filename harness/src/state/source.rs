//! Where frames come from.

use super::{Digest, Edition, Frame, parts};
use crate::error::Error;

/// A stream of states that goes only forward, and starts at tick 0.
///
/// This half of a [`Source`] is all that the self-test needs, so a game links no more.
pub trait Digests: Send {
    /// Moves on to `tick`, from the one before it.
    fn step(&mut self, tick: u64) -> Result<(), Error>;

    /// The hash of the present state.
    fn digest(&self, edition: Edition) -> Result<Digest, Error>;
}

/// A stream of frames. To see a tick again, a check starts another stream, so a source need not be
/// able to copy itself or to go back.
pub trait Source: Digests {
    /// The present state, which is that of `tick`.
    fn frame(&self, tick: u64, edition: Edition) -> Result<Frame, Error>;

    /// The same on a tape, if it can be had without spelling out its paths.
    #[cfg(feature = "trace")]
    fn tape(&self, _: &mut super::flatten::tape::Tape, _: Edition) -> Option<Result<(), Error>> {
        None
    }

    /// Hashes each top-level part of the present state.
    fn parts(&self, _: parts::Each) -> Result<(), Error> {
        Ok(())
    }

    /// Whether its digest has the names too, and ignores their order. Then a frame adds nothing to
    /// a digest that agrees.
    fn hashes_by_name(&self) -> bool {
        false
    }

    /// Whether it has no state of its own at this tick, and still shows an earlier one.
    fn is_between_states(&self) -> bool {
        false
    }

    /// Called after the last tick of a whole run, which is sound only if this succeeds.
    fn finish(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// The present state in postcard's bytes, which are the same on every backend, if it can be saved.
    fn save(&self) -> Option<Vec<u8>> {
        None
    }

    /// The present state, [packed](super::pack) for a trace.
    #[cfg(feature = "trace")]
    fn snapshot(&self) -> Option<Vec<u8>> {
        None
    }

    /// Whether its inputs come from a script.
    fn is_scripted(&self) -> bool {
        false
    }

    /// The packed input that leads to `tick`, and whether it is the default one.
    fn input(&self, _tick: u64) -> Option<(Vec<u8>, bool)> {
        None
    }
}
