//! A game with its inputs, as a source.

use std::hint::black_box;
use std::sync::Arc;

use super::run::{Load, Start};
use super::simulation::{Loaded, Observable};
use crate::error::Error;
use crate::state::digest::hash;
#[cfg(feature = "trace")]
use crate::state::flatten::{tape::Tape, walk::walk};
use crate::state::{Digest, Digests, Edition, Frame, Source, pack, parts};

/// Gives the input that leads to a tick. Without one, each tick gets the default input.
pub type Script<S> = Option<Arc<dyn Fn(u64) -> <S as Observable>::Input + Send + Sync>>;

/// A simulation with its inputs. Only this is compiled once for each scene and backend.
///
/// The state of a `BUILT_IN` scene needs no other format than postcard, and has no inputs.
pub struct Scripted<S: Observable, const BUILT_IN: bool = false> {
    state: S,
    script: Script<S>,
}

impl<S: Observable + Send + 'static, const BUILT_IN: bool> Scripted<S, BUILT_IN> {
    /// The starting state is hidden from the optimiser.
    pub fn boxed(state: S, script: Script<S>) -> Box<Self> {
        black_box(Box::new(Self { state, script }))
    }

    pub fn start(new: impl Fn() -> S + Send + Sync + 'static, script: Script<S>) -> Start {
        Box::new(move || Ok(Self::boxed(new(), script.clone())))
    }

    pub fn load(script: Script<S>) -> Load {
        Box::new(move |saved| {
            let Loaded(state) = postcard::from_bytes(saved).ok()?;
            Some(Self::boxed(state, script.clone()))
        })
    }

    fn scripted_input(&self, tick: u64) -> S::Input {
        self.script.as_ref().map(|script| script(tick)).unwrap_or_default()
    }
}

impl<S: Observable + Send + 'static, const BUILT_IN: bool> Digests for Scripted<S, BUILT_IN> {
    // Never inlined, so that whoever steps this type runs the very same instructions.
    #[inline(never)]
    fn step(&mut self, tick: u64) -> Result<(), Error> {
        self.state.advance(&self.scripted_input(tick));
        Ok(())
    }

    fn digest(&self, edition: Edition) -> Result<Digest, Error> {
        Digest::of(&self.state.view(), edition)
    }
}

impl<S: Observable + Send + 'static, const BUILT_IN: bool> Source for Scripted<S, BUILT_IN> {
    #[cold]
    fn frame(&self, tick: u64, edition: Edition) -> Result<Frame, Error> {
        Frame::of_values(tick, &self.state.view(), edition)
    }

    #[cfg(feature = "trace")]
    #[cold]
    fn tape(&self, tape: &mut Tape, edition: Edition) -> Option<Result<(), Error>> {
        Some(walk(&self.state.view(), tape, edition))
    }

    fn parts(&self, each: parts::Each) -> Result<(), Error> {
        if BUILT_IN { Ok(()) } else { parts::split(&self.state.view(), each) }
    }

    #[cold]
    fn save(&self) -> Option<Vec<u8>> {
        if S::__IS_WHOLE { postcard::to_allocvec(&self.state.view()).ok() } else { None }
    }

    #[cfg(feature = "trace")]
    #[cold]
    fn snapshot(&self) -> Option<Vec<u8>> {
        if BUILT_IN {
            return self.save().map(|saved| pack::joined(Some(&saved), &[]));
        }
        // A state that does not come back whole must not pass for one in a replay.
        S::__IS_WHOLE.then(|| pack::smallest::<Loaded<S>>(&self.state.view()))?
    }

    fn is_scripted(&self) -> bool {
        self.script.is_some()
    }

    #[cold]
    fn input(&self, tick: u64) -> Option<(Vec<u8>, bool)> {
        let input = self.scripted_input(tick);
        let is_default = self.script.is_none() || hash(&input) == hash(&S::Input::default());
        Some((pack::smallest::<S::Input>(&input)?, is_default))
    }
}
