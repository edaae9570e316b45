//! A program that prints its states, as a suite.

use crate::backend::Backend;
use crate::desync::trace::builder::FrameBuilder;
use crate::error::Error;
use crate::golden::suite::Job;
use crate::golden::{Suite, Ticks};
use crate::state::{Digest, Digests, Edition, Frame, Source, parts};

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

    fn parts(&self, each: parts::Each) -> Result<(), Error> {
        if !self.is_between_states() {
            self.state.parts(each);
        }
        Ok(())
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
