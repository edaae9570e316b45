//! The game under test.

use super::{SyncTest, dice};
use crate::golden::Observable;
use crate::state::Frame;

type Frames<S> = fn(&S, u64) -> Result<Frame, String>;

/// All that decides the plain run.
pub struct Game<'a, S: Observable> {
    pub start: Box<dyn Fn() -> S + 'a>,
    pub inputs: Box<dyn Fn(u64, u64) -> S::Input + 'a>,
    pub ticks: u64,
    pub seed: u64,
    /// Gives the fields of a state that shows serde only their hash.
    pub frames: Option<Frames<S>>,
    /// Turns the marks of another language on and off.
    pub switch: Option<Box<dyn Fn(bool) + 'a>>,
}

impl<S: Observable> Game<'_, S> {
    /// The input that leads to `tick`.
    pub fn input(&self, tick: u64) -> S::Input {
        (self.inputs)(tick, dice::roll(self.seed, tick))
    }
}

/// For a game in another language.
pub fn with_frames<S: Observable>(mut test: SyncTest<'_, S>, frames: Frames<S>) -> SyncTest<'_, S> {
    test.game.frames = Some(frames);
    test
}

/// For a game whose marks are in another language.
pub fn with_switch<'a, S: Observable>(
    mut test: SyncTest<'a, S>,
    switch: impl Fn(bool) + 'a,
) -> SyncTest<'a, S> {
    test.game.switch = Some(Box::new(switch));
    test
}
