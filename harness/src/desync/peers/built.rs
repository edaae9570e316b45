//! The monitor of the C interface, whose states are frames, and whose inputs and saves are bytes.

use super::kept::{Kept, Output};
use super::{Error, Monitor};
use crate::desync::trace::builder::FrameBuilder;
use crate::desync::trace::folded::Folded;
use crate::desync::trace::recorder::snapshot_bytes;
use crate::desync::trace::{self, ErrorKind};

/// An empty input is none.
pub type BuiltMonitor = Monitor<Built, Vec<u8>>;

/// A state's fields, and its save unless that is empty.
pub struct Built {
    frame: FrameBuilder,
    save: Vec<u8>,
}

impl Kept for Built {
    fn hash(&self) -> Result<u64, Error> {
        let hash = match self.frame.is_empty() {
            true => Err("the frame has no field, so it would agree with any peer's".into()),
            false => self.frame.hash(),
        };
        hash.map_err(Error::Unserializable)
    }

    fn flatten(&self, flat: &mut Folded) -> Result<(), ErrorKind> {
        self.frame.write_to(&mut flat.tape)
    }

    fn bytes(&self, _: &Folded) -> usize {
        self.frame.bytes() + self.save.len()
    }

    fn is_snapshot(&self) -> bool {
        !self.save.is_empty()
    }

    fn store(&self, report: &mut Output, tick: u64) -> Result<(), trace::Error> {
        snapshot_bytes(report, tick, &self.save)
    }
}

/// [`Monitor::confirm`].
pub fn confirm_built(
    monitor: &mut BuiltMonitor,
    tick: u64,
    frame: &FrameBuilder,
    input: &[u8],
    save: &[u8],
) -> Result<(), Error> {
    let state = Built { frame: frame.clone(), save: save.into() };
    monitor.confirm_with(tick, state, (!input.is_empty()).then(|| input.into()))
}
