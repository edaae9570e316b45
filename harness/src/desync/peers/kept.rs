//! What a monitor can keep of a tick.

use std::fmt;
use std::io::Write;

use serde::Serialize;

use super::Error;
use crate::desync::trace::folded::Folded;
use crate::desync::trace::{self, ErrorKind, Recorder};
use crate::state::digest::hash;

pub type Output<'a> = Recorder<&'a mut dyn Write>;

/// Any `Serialize` value, or a [`Captured`] view.
pub trait Kept {
    fn hash(&self) -> Result<u64, Error>;

    /// Replaces what `flat` holds.
    fn flatten(&self, flat: &mut Folded) -> Result<(), ErrorKind>;

    /// About how much memory it holds, given that it flattens to `flat`.
    fn bytes(&self, flat: &Folded) -> usize;

    /// Whether a replay could start from it.
    fn is_snapshot(&self) -> bool {
        true
    }

    fn store(&self, report: &mut Output, tick: u64) -> Result<(), trace::Error>;
}

impl<S: Serialize> Kept for S {
    fn hash(&self) -> Result<u64, Error> {
        hash(self).map_err(unserializable)
    }

    fn flatten(&self, flat: &mut Folded) -> Result<(), ErrorKind> {
        Ok(flat.walk(self)?)
    }

    /// Few fields are as wide as this, which leaves room for pointers and spare capacity.
    fn bytes(&self, flat: &Folded) -> usize {
        8 * flat.tape.numbers.len() + flat.tape.text.len()
    }

    fn store(&self, report: &mut Output, tick: u64) -> Result<(), trace::Error> {
        report.snapshot(tick, self)
    }
}

fn unserializable(error: crate::Error) -> Error {
    Error::Unserializable(match error {
        crate::Error::Unserializable(cause) => cause,
        other => other.to_string(),
    })
}

/// The fields of a view that borrows from its game, copied so that a [`Monitor`](super::Monitor)
/// can keep them. It has the hash that the view itself has, but a report of it has no snapshot.
///
/// ```
/// use samebits_harness::peers::{Captured, Monitor};
///
/// let mut heights = vec![1.0_f32, 2.0];
/// let mut monitor = Monitor::new(7, 0, 0);
/// for tick in 0..10 {
///     monitor.confirm(tick, Captured::of(&&heights[..])?, ())?;
///     heights[0] += 0.5;
/// }
/// # Ok::<(), samebits_harness::peers::Error>(())
/// ```
#[derive(Clone)]
pub struct Captured {
    hash: u64,
    flat: Folded,
}

impl Captured {
    /// Copies the fields of `view`.
    ///
    /// # Errors
    ///
    /// If it cannot be serialised.
    pub fn of<T: Serialize + ?Sized>(view: &T) -> Result<Self, Error> {
        let mut flat = Folded::default();
        flat.walk(view).map_err(unserializable)?;
        flat.tape.numbers.shrink_to_fit();
        Ok(Self { hash: hash(view).map_err(unserializable)?, flat })
    }
}

impl Kept for Captured {
    fn hash(&self) -> Result<u64, Error> {
        Ok(self.hash)
    }

    fn flatten(&self, flat: &mut Folded) -> Result<(), ErrorKind> {
        flat.clone_from(&self.flat);
        Ok(())
    }

    fn bytes(&self, _: &Folded) -> usize {
        self.flat.bytes()
    }

    fn is_snapshot(&self) -> bool {
        false
    }

    fn store(&self, _: &mut Output, _: u64) -> Result<(), trace::Error> {
        Ok(())
    }
}

impl fmt::Debug for Captured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Captured").field("hash", &self.hash).finish_non_exhaustive()
    }
}
