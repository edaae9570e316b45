//! A program that prints its states, as a suite.

use samebits_vectors::Value;
use xxhash_rust::xxh3::xxh3_64;

use crate::backend::Backend;
use crate::desync::trace::builder::FrameBuilder;
use crate::error::Error;
use crate::golden::suite::Job;
use crate::golden::{Suite, Ticks};
use crate::state::words::hex;
use crate::state::{Digest, Digests, Edition, Frame, Source};

/// A vector holds a state of up to this many fields itself.
const MOST_FIELDS_KEPT: usize = 20_000;
/// Of a larger one, it holds the hashes of this many ranges of fields.
const RANGES: usize = 1_000;

/// One run of a program. An error is its whole story, for the report.
pub trait States: Send {
    /// Replaces `state` with the next one, and gives its tick. That there is none is an error.
    fn next(&mut self, state: &mut FrameBuilder) -> Result<u64, String>;

    /// Waits for the program's end, once all the states that count were taken.
    fn finish(&mut self) -> Result<(), String>;
}

/// `ticks` are the last ticks of the tiers, and `start` starts a run.
pub fn program_suite(
    name: &str,
    description: &str,
    ticks: [u64; 3],
    start: impl Fn() -> Result<Box<dyn States>, String> + Send + Sync + 'static,
) -> Suite {
    let start = move || -> Result<Box<dyn Source>, Error> {
        let states = start().map_err(Error::Stopped)?;
        let (state, ahead) = Default::default();
        let mut source = Printed { states, state, ahead, ahead_tick: None, hash: None };
        source.step(0).map(|()| Box::new(source) as _)
    };
    let mut suite = Suite::new(name, description, Ticks::unchecked(ticks));
    suite.jobs.push((Backend::Hardware, Job::Frames(Box::new(start))));
    suite
}

struct Printed {
    states: Box<dyn States>,
    state: FrameBuilder,
    /// A program may skip ticks, so a state can be read before it is due.
    ahead: FrameBuilder,
    ahead_tick: Option<u64>,
    /// `None` at a tick that the program skipped.
    hash: Option<u64>,
}

impl Digests for Printed {
    fn step(&mut self, tick: u64) -> Result<(), Error> {
        if self.ahead_tick.is_none() {
            self.ahead_tick = Some(self.states.next(&mut self.ahead).map_err(Error::Stopped)?);
        }
        self.hash = None;
        if self.ahead_tick.take_if(|due| *due == tick).is_some() {
            std::mem::swap(&mut self.state, &mut self.ahead);
            self.hash = Some(self.state.hash().map_err(Error::Stopped)?);
        }
        Ok(())
    }

    fn digest(&self, _: Edition) -> Result<Digest, Error> {
        Ok(Digest { values: self.hash.unwrap_or(0), ..Digest::default() })
    }
}

impl Source for Printed {
    fn frame(&self, tick: u64, _: Edition) -> Result<Frame, Error> {
        self.state.frame(tick).map_err(Error::Stopped)
    }

    fn excerpt(&self, tick: u64, edition: Edition) -> Result<Frame, Error> {
        let frame = self.frame(tick, edition)?;
        if frame.values.len() <= MOST_FIELDS_KEPT {
            return Ok(frame);
        }
        let length = frame.values.len().div_ceil(RANGES);
        let range = |(paths, values): (&[String], &[Value])| {
            let text: String = values.iter().map(|value| format!("{value} ")).collect();
            let name = format!("{} to {}", paths[0], paths[paths.len() - 1]);
            (name, Value::Word(format!("hash:{}", hex(xxh3_64(text.as_bytes())))))
        };
        let ranges = frame.paths.chunks(length).zip(frame.values.chunks(length));
        Ok(Frame::from_fields(tick, ranges.map(range)))
    }

    fn hashes_by_name(&self) -> bool {
        true
    }

    fn is_between_states(&self) -> bool {
        self.hash.is_none()
    }

    fn finish(&mut self) -> Result<(), Error> {
        self.states.finish().map_err(Error::Stopped)
    }
}
