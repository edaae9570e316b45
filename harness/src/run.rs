//! One simulation in progress, with its type erased.
//!
//! Only what is behind [`Erased`] is compiled once for each scene and backend.

use std::hint::black_box;
use std::sync::Arc;

use samebits_vectors::{Field, Value};
use xxhash_rust::xxh3::xxh3_64;

#[cfg(feature = "trace")]
use crate::recording::{AnyRecorder, Recorded};
use crate::{Error, Simulation, fields};

pub trait Erased: Send {
    /// Steps from the tick before `tick`.
    fn step(&mut self, tick: u64);
    fn hash(&self) -> Result<u64, Error>;
    fn visit(&self, visitor: &mut dyn FnMut(&str, Value)) -> Result<(), Error>;
    fn duplicate(&self) -> Box<dyn Erased>;
    /// The state in a form that is the same on every backend.
    fn save(&self) -> Option<Vec<u8>>;
    /// Adds to a trace what a replay needs: the state at its first tick, and then each input.
    #[cfg(feature = "trace")]
    fn replayable(&self, recorder: &mut AnyRecorder, tick: u64, is_first: bool) -> Recorded;
}

/// Gives the input that leads to a tick. Without one, each tick gets the default input.
pub type Script<S> = Option<Arc<dyn Fn(u64) -> <S as Simulation>::Input + Send + Sync>>;

#[derive(Clone)]
struct Scripted<S: Simulation> {
    state: S,
    script: Script<S>,
}

impl<S: Simulation + Send + 'static> Erased for Scripted<S> {
    // Never inlined, so that whoever steps this type runs the very same instructions.
    #[inline(never)]
    fn step(&mut self, tick: u64) {
        let input = self.script.as_ref().map(|script| script(tick)).unwrap_or_default();
        self.state.step(&input);
    }

    fn hash(&self) -> Result<u64, Error> {
        samebits::hash::of(&self.state).map_err(|error| Error::Unserializable(error.to_string()))
    }

    #[cold]
    fn visit(&self, visitor: &mut dyn FnMut(&str, Value)) -> Result<(), Error> {
        fields::visit(&self.state, visitor)
    }

    fn duplicate(&self) -> Box<dyn Erased> {
        Box::new(self.clone())
    }

    #[cold]
    fn save(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.state).ok()
    }

    #[cfg(feature = "trace")]
    #[cold]
    fn replayable(&self, recorder: &mut AnyRecorder, tick: u64, is_first: bool) -> Recorded {
        match &self.script {
            _ if is_first => recorder.snapshot(tick, &self.state),
            Some(script) => recorder.input(tick, &script(tick)),
            None => recorder.input(tick, &S::Input::default()),
        }
    }
}

/// Reads what [`Erased::save`] wrote, on whichever backend.
pub type Load = Box<dyn Fn(&[u8]) -> Option<Box<dyn Erased>> + Send + Sync>;

pub fn load<S: Simulation + Send + 'static>(script: Script<S>) -> Load {
    Box::new(move |saved| {
        let state = postcard::from_bytes::<S>(saved).ok()?;
        Some(Box::new(Scripted { state, script: script.clone() }))
    })
}

/// Builds a simulation's starting state.
pub type Start = Box<dyn Fn() -> Box<dyn Erased> + Send + Sync>;

pub fn start<S: Simulation + Send + 'static>(
    new: impl Fn() -> S + Send + Sync + 'static,
    script: Script<S>,
) -> Start {
    Box::new(move || black_box(Box::new(Scripted { state: new(), script: script.clone() })))
}

pub struct Run {
    state: Box<dyn Erased>,
    tick: u64,
    chain: u64,
}

impl Run {
    pub fn new(start: &Start) -> Result<Self, Error> {
        let state = start();
        Ok(Self { chain: link(0, state.hash()?), state, tick: 0 })
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    #[cfg(feature = "trace")]
    pub fn state(&self) -> &dyn Erased {
        &*self.state
    }

    pub fn duplicate(&self) -> Self {
        Self { state: self.state.duplicate(), ..*self }
    }

    /// This run on another backend, with the same bits in its state.
    pub fn convert(&self, load: &Load) -> Option<Self> {
        Some(Self { state: load(&self.state.save()?)?, ..*self })
    }

    /// Steps up to `tick`, and gives the hash of every state so far.
    pub fn advance_to(&mut self, tick: u64) -> Result<u64, Error> {
        while self.tick < tick {
            self.tick += 1;
            self.state.step(self.tick);
            self.chain = link(self.chain, self.state.hash()?);
        }
        Ok(self.chain)
    }

    pub fn fields(&self) -> Result<Vec<Field>, Error> {
        let mut fields = Vec::new();
        self.state.visit(&mut |path, value| fields.push(Field { path: path.into(), value }))?;
        Ok(fields)
    }

    /// `self.fields()? == expected`, without an allocation for each field.
    pub fn has_fields(&self, expected: &[Field]) -> Result<bool, Error> {
        let (mut expected, mut same) = (expected.iter(), true);
        self.state.visit(&mut |path, value| {
            same &= expected.next().is_some_and(|field| field.path == path && field.value == value);
        })?;
        Ok(same && expected.next().is_none())
    }
}

pub fn link(chain: u64, state_hash: u64) -> u64 {
    xxh3_64([chain.to_le_bytes(), state_hash.to_le_bytes()].as_flattened())
}
