//! Runs a simulation again from a trace's snapshot and inputs.

use std::io::{Read, Seek};
use std::ops::RangeInclusive;

use super::{Compared, Error, ErrorKind, Reader, limits};
use crate::golden::Simulation;
use crate::state::diff::{Difference, Options};

/// What [`Reader::replay`] came to.
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct Replay<S> {
    /// The state at the last of `ticks`.
    pub state: S,
    /// From the snapshot to the first difference, or else to the last input or frame.
    pub ticks: RangeInclusive<u64>,
    /// How many of those ticks had a frame to compare with.
    pub compared: u64,
    /// How this machine's state first differed from the trace's, which is the expected side.
    pub difference: Option<Difference>,
}

impl<R: Read + Seek> Reader<R> {
    /// Restores the first snapshot at or after `tick`, steps it with the stored inputs, and compares
    /// it with each frame until one differs. A tick that has no input gets the default one.
    ///
    /// # Errors
    ///
    /// If there is no such snapshot, it or an input is not of `S`'s types, or reading fails.
    pub fn replay<S: Simulation>(
        &mut self,
        tick: u64,
        options: &Options,
    ) -> Result<Replay<S>, Error> {
        let Some((first, mut state)) = self.snapshot::<S>(tick)? else {
            return Err(self.cannot_replay(format!("there is no snapshot from tick {tick} on")));
        };
        let (mut tick, mut compared) = (first, 0);
        let difference = loop {
            let found = self.compare(tick, &state, options)?;
            compared += u64::from(found != Compared::Absent);
            if let Compared::Diverged(difference) = found {
                break Some(*difference);
            }
            let Some(next) = self.next_input_or_frame(tick)? else { break None };
            let input = self.input(next)?.unwrap_or_default();
            (tick + 1..next).for_each(|_| state.step(&S::Input::default()));
            state.step(&input);
            tick = next;
        };
        Ok(Replay { state, ticks: first..=tick, compared, difference })
    }

    fn next_input_or_frame(&mut self, after: u64) -> Result<Option<u64>, Error> {
        let Some(from) = after.checked_add(1) else { return Ok(None) };
        self.seek(from)?;
        match self.peek()?.into_iter().chain(self.next_input(from)?).min() {
            Some(next) if next - after > limits::REPLAY_GAP => Err(self.cannot_replay(format!(
                "there is nothing between ticks {after} and {next}, which are more than {} apart",
                limits::REPLAY_GAP
            ))),
            next => Ok(next),
        }
    }

    fn cannot_replay(&self, cause: String) -> Error {
        self.error(ErrorKind::CannotReplay(cause))
    }
}
