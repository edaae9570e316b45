//! A stretch of a suite's run as a trace.

use std::io::Write;
use std::ops::RangeInclusive;

use super::trace::folded::Folded;
use super::trace::recorder::write_to;
use super::trace::{self, ErrorKind, Recorder};
use crate::backend::Backend;
use crate::error::Error;
use crate::golden::{Progress, Suite};
use crate::state::flatten::tape::Tape;

/// Records the state at each of `ticks`, with what a replay from the first of them needs.
/// The outer error is the suite's, and the inner one the recorder's.
pub fn record_trace(
    suite: &Suite,
    backend: Backend,
    ticks: RangeInclusive<u64>,
    recorder: &mut Recorder<&mut dyn Write>,
    progress: Progress,
) -> Result<Result<(), trace::Error>, Error> {
    let ((mut run, _choice), mut has_inputs) = (suite.run(backend)?, true);
    let mut tape = Tape::default();
    for tick in ticks.clone() {
        run.advance_to(tick)?;
        if run.source.is_between_states() {
            continue;
        }
        // First, since it refuses what nests too deeply to be saved.
        match run.source.tape(&mut tape, suite.edition) {
            Some(walked) => walked.map(|()| tape.forget_empties())?,
            None => write_to(&run.frame()?, &mut tape),
        }
        let is_first = tick == *ticks.start();
        let stored = match is_first {
            true => run.source.snapshot().map(|saved| recorder.packed_snapshot(tick, &saved)),
            false if !has_inputs => None,
            false => run.source.input(tick).map(|it| recorder.packed_input(tick, &it.0)),
        };
        match stored {
            // A state that cannot be saved still has fields, and inputs to compare.
            None | Some(Err(trace::Error { kind: ErrorKind::Unserializable(_), .. })) => {
                has_inputs &= is_first;
            }
            Some(Err(error)) => return Ok(Err(error)),
            Some(Ok(())) => {}
        }
        let hand_over = |scratch: &mut Folded| {
            std::mem::swap(&mut scratch.tape, &mut tape);
            Ok(())
        };
        if let Err(error) = recorder.record_with(tick, hand_over) {
            return Ok(Err(error));
        }
        progress(tick, (*ticks.end()).max(1));
    }
    Ok(Ok(()))
}
