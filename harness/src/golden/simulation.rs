//! The trait that every suite implements, ours and yours, and such a simulation as a source.

use std::hint::black_box;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::run::{Load, Start};
use crate::error::Error;
use crate::state::digest::hash;
use crate::state::{Digest, Digests, Edition, Frame, Source, pack};

/// A state that advances in fixed ticks.
///
/// Everything that can influence a later tick must be part of the serialised state: that is what
/// is hashed, compared and named in a report.
///
/// ```
/// use samebits_harness::Simulation;
///
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct Ball {
///     height: f64,
///     speed: f64,
/// }
///
/// impl Simulation for Ball {
///     type Input = ();
///
///     fn step(&mut self, _: &()) {
///         self.speed -= 9.81 / 60.0;
///         self.height += self.speed / 60.0;
///     }
/// }
///
/// let mut ball = Ball { height: 2.0, speed: 0.0 };
/// ball.step(&());
/// assert!(ball.height < 2.0);
/// ```
pub trait Simulation: Clone + Serialize + DeserializeOwned {
    /// What the players did during one tick; `()` for the built-in suites.
    type Input: Serialize + DeserializeOwned + Default;

    /// Advances by one tick.
    fn step(&mut self, input: &Self::Input);
}

/// Gives the input that leads to a tick. Without one, each tick gets the default input.
pub type Script<S> = Option<Arc<dyn Fn(u64) -> <S as Simulation>::Input + Send + Sync>>;

/// A simulation with its inputs. Only this is compiled once for each scene and backend.
///
/// The state of a `BUILT_IN` scene needs no other format than postcard, and has no inputs.
pub struct Scripted<S: Simulation, const BUILT_IN: bool = false> {
    state: S,
    script: Script<S>,
}

impl<S: Simulation + Send + 'static, const BUILT_IN: bool> Scripted<S, BUILT_IN> {
    /// The starting state is hidden from the optimiser.
    pub fn boxed(state: S, script: Script<S>) -> Box<Self> {
        black_box(Box::new(Self { state, script }))
    }

    pub fn start(new: impl Fn() -> S + Send + Sync + 'static, script: Script<S>) -> Start {
        Box::new(move || Ok(Self::boxed(new(), script.clone())))
    }

    pub fn load(script: Script<S>) -> Load {
        Box::new(move |saved| Some(Self::boxed(postcard::from_bytes(saved).ok()?, script.clone())))
    }

    fn scripted_input(&self, tick: u64) -> S::Input {
        self.script.as_ref().map(|script| script(tick)).unwrap_or_default()
    }
}

impl<S: Simulation + Send + 'static, const BUILT_IN: bool> Digests for Scripted<S, BUILT_IN> {
    // Never inlined, so that whoever steps this type runs the very same instructions.
    #[inline(never)]
    fn step(&mut self, tick: u64) -> Result<(), Error> {
        self.state.step(&self.scripted_input(tick));
        Ok(())
    }

    fn digest(&self, edition: Edition) -> Result<Digest, Error> {
        Digest::of(&self.state, edition)
    }
}

impl<S: Simulation + Send + 'static, const BUILT_IN: bool> Source for Scripted<S, BUILT_IN> {
    #[cold]
    fn frame(&self, tick: u64, edition: Edition) -> Result<Frame, Error> {
        Frame::of_values(tick, &self.state, edition)
    }

    #[cold]
    fn save(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.state).ok()
    }

    #[cfg(feature = "trace")]
    #[cold]
    fn snapshot(&self) -> Option<Vec<u8>> {
        if BUILT_IN {
            return self.save().map(|saved| pack::joined(Some(&saved), &[]));
        }
        // A state that does not come back whole must not pass for one in a replay.
        pack::smallest(&self.state)
    }

    fn is_scripted(&self) -> bool {
        self.script.is_some()
    }

    #[cold]
    fn input(&self, tick: u64) -> Option<(Vec<u8>, bool)> {
        let input = self.scripted_input(tick);
        let is_default = self.script.is_none() || hash(&input) == hash(&S::Input::default());
        Some((pack::smallest(&input)?, is_default))
    }
}
