//! A stretch of a suite's run as a trace or as hashes, for the command.

use std::io::Write;
use std::ops::RangeInclusive;

use crate::run::Run;
use crate::trace::{self, ErrorKind, Frame, Recorder};
use crate::{Backend, Error, Progress, Suite};

pub type AnyRecorder<'a> = Recorder<&'a mut dyn Write>;
pub type Recorded = Result<(), trace::Error>;

#[doc(hidden)]
impl Suite {
    /// Records the state at each of `ticks`, with what a replay from the first of them needs.
    /// The outer error is the suite's, and the inner one the recorder's.
    pub fn trace(
        &self,
        backend: Backend,
        ticks: RangeInclusive<u64>,
        recorder: &mut Recorder<&mut dyn Write>,
        progress: Progress,
    ) -> Result<Result<(), trace::Error>, Error> {
        let (mut run, mut can_replay) = (Run::new(self.start(backend)?)?, true);
        for tick in ticks.clone() {
            run.advance_to(tick)?;
            if can_replay {
                match run.state().replayable(recorder, tick, tick == *ticks.start()) {
                    // A state that cannot be saved, as with `#[serde(flatten)]`, still has fields.
                    Err(trace::Error { kind: ErrorKind::Unserializable(_), .. }) => {
                        can_replay = false;
                    }
                    Err(error) => return Ok(Err(error)),
                    Ok(()) => {}
                }
            }
            let fields = run.fields()?.into_iter().map(|field| (field.path, field.value));
            if let Err(error) = recorder.record_frame(&Frame::from_fields(tick, fields)) {
                return Ok(Err(error));
            }
            progress(tick, (*ticks.end()).max(1));
        }
        Ok(Ok(()))
    }

    /// The hash of all states up to each of `ticks`, which rise.
    pub fn hashes(
        &self,
        backend: Backend,
        ticks: &mut dyn Iterator<Item = u64>,
    ) -> Result<Vec<u64>, Error> {
        let mut run = Run::new(self.start(backend)?)?;
        ticks.map(|tick| run.advance_to(tick)).collect()
    }
}
