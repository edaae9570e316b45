//! A stretch of a suite's run as a trace.

use std::io::Write;
use std::ops::RangeInclusive;

use super::trace::{self, ErrorKind, Recorder};
use crate::backend::Backend;
use crate::error::Error;
use crate::golden::{Progress, Suite};

/// Records the state at each of `ticks`, with what a replay from the first of them needs.
/// The outer error is the suite's, and the inner one the recorder's.
pub fn record_trace(
    suite: &Suite,
    backend: Backend,
    ticks: RangeInclusive<u64>,
    recorder: &mut Recorder<&mut dyn Write>,
    progress: Progress,
) -> Result<Result<(), trace::Error>, Error> {
    let ((mut run, _choice), mut can_replay) = (suite.run(backend)?, true);
    for tick in ticks.clone() {
        run.advance_to(tick)?;
        if run.source.is_between_states() {
            continue;
        }
        // First, since it refuses what nests too deeply to be saved.
        let frame = run.frame()?;
        let stored = match (can_replay, tick == *ticks.start()) {
            (false, _) => None,
            (true, true) => {
                run.source.snapshot().map(|saved| recorder.packed_snapshot(tick, &saved))
            }
            (true, false) => run.source.input(tick).map(|it| recorder.packed_input(tick, &it.0)),
        };
        match stored {
            // A state that cannot be saved still has fields.
            None | Some(Err(trace::Error { kind: ErrorKind::Unserializable(_), .. })) => {
                can_replay = false;
            }
            Some(Err(error)) => return Ok(Err(error)),
            Some(Ok(())) => {}
        }
        if let Err(error) = recorder.record_frame(&frame) {
            return Ok(Err(error));
        }
        progress(tick, (*ticks.end()).max(1));
    }
    Ok(Ok(()))
}
