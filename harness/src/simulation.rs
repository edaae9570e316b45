//! The trait that every suite implements, ours and yours.

use serde::Serialize;
use serde::de::DeserializeOwned;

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
