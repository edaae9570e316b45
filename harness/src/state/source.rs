//! Where frames come from, and how their digests are chained.

use xxhash_rust::xxh3::xxh3_64;

use super::Frame;
use crate::error::Error;

/// A stream of states that goes only forward, and starts at tick 0.
///
/// This half of a [`Source`] is all that the self-test needs, so a game links no more.
pub trait Digests: Send {
    /// Moves on to `tick`, from the one before it.
    fn step(&mut self, tick: u64) -> Result<(), Error>;

    /// The hash of the present state.
    fn digest(&self) -> Result<u64, Error>;
}

/// A stream of frames. To see a tick again, a check starts another stream, so a source need not be
/// able to copy itself or to go back.
pub trait Source: Digests {
    /// The present state, which is that of `tick`.
    fn frame(&self, tick: u64) -> Result<Frame, Error>;

    /// The present state in postcard's bytes, which are the same on every backend, if it can be saved.
    fn save(&self) -> Option<Vec<u8>> {
        None
    }

    /// The input that led to `tick`, likewise.
    #[cfg(feature = "trace")]
    fn input(&self, _tick: u64) -> Option<Vec<u8>> {
        None
    }
}

/// Adds a digest to the hash of all before it.
pub fn link(chain: u64, digest: u64) -> u64 {
    xxh3_64([chain.to_le_bytes(), digest.to_le_bytes()].as_flattened())
}
