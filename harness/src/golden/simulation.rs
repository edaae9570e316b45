//! The traits that a game implements: all of its state, or only a view of it.

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};

/// A state that advances in fixed ticks.
///
/// Everything that can influence a later tick must be part of the serialised state: that is what
/// is hashed, compared and named in a report. A state that cannot be cloned or deserialised
/// implements [`Observable`] instead.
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

/// A game that offers only a step and a view, as one in an ECS world does. Every [`Simulation`] is
/// one already, with its whole state for a view.
///
/// That is enough for vectors, the matrix, traces and the self-test. The sync tests that save or
/// copy the game are skipped until they are told how.
///
/// ```
/// use samebits_harness::{Backend, Observable, Suite, Ticks, Tier};
///
/// struct Garden {
///     heights: Vec<f32>,
///     grow: Box<dyn Fn(f32) -> f32 + Send>,
/// }
///
/// impl Observable for Garden {
///     type Input = ();
///
///     fn advance(&mut self, _: &()) {
///         self.heights.iter_mut().for_each(|height| *height = (self.grow)(*height));
///     }
///
///     fn view(&self) -> impl serde::Serialize {
///         &self.heights
///     }
/// }
///
/// let new = || Garden { heights: vec![1.0, 2.0], grow: Box::new(|height| height * 1.01) };
/// let suite = Suite::new("garden", "", Ticks::new(10, 50, 100)).on(Backend::Hardware, new);
/// let vector = suite.record(Backend::Hardware, Tier::Long, &mut |_, _| {})?;
/// # Ok::<(), samebits_harness::Error>(())
/// ```
pub trait Observable: Sized {
    /// What the players did during one tick.
    type Input: Serialize + DeserializeOwned + Default;

    /// Advances by one tick. It is not called `step`, since a [`Simulation`] has both traits.
    fn advance(&mut self, input: &Self::Input);

    /// What is hashed, compared and named in a report. A difference in anything else is found only
    /// once it reaches the view.
    fn view(&self) -> impl Serialize;

    /// Whether the view is the whole state. Only then do the three functions below work.
    #[doc(hidden)]
    const __IS_WHOLE: bool = false;

    #[doc(hidden)]
    fn __copy(&self) -> Option<Self> {
        None
    }

    #[doc(hidden)]
    fn __restore(&mut self, _: &Self) {}

    #[doc(hidden)]
    fn __load<'de, D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(de::Error::custom("the game has only a view"))
    }
}

#[diagnostic::do_not_recommend]
impl<S: Simulation> Observable for S {
    type Input = <S as Simulation>::Input;

    #[inline(always)]
    fn advance(&mut self, input: &Self::Input) {
        self.step(input);
    }

    #[inline(always)]
    fn view(&self) -> impl Serialize {
        self
    }

    const __IS_WHOLE: bool = true;

    fn __copy(&self) -> Option<Self> {
        Some(self.clone())
    }

    fn __restore(&mut self, kept: &Self) {
        self.clone_from(kept);
    }

    fn __load<'de, D: Deserializer<'de>>(saved: D) -> Result<Self, D::Error> {
        Self::deserialize(saved)
    }
}

/// A game as it is read back from its view, which only a [`Simulation`] can be.
pub struct Loaded<S>(pub S);

impl<'de, S: Observable> Deserialize<'de> for Loaded<S> {
    fn deserialize<D: Deserializer<'de>>(saved: D) -> Result<Self, D::Error> {
        S::__load(saved).map(Self)
    }
}

impl<S: Observable> Serialize for Loaded<S> {
    fn serialize<T: serde::Serializer>(&self, to: T) -> Result<T::Ok, T::Error> {
        self.0.view().serialize(to)
    }
}
