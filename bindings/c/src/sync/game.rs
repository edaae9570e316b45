//! A C game's callbacks, as a [`Simulation`].
//!
//! A clone is a save, as in rollback netcode for C. It is loaded only when it is played, so a game
//! whose state is global works too.

use std::cell::RefCell;
use std::ffi::c_void;
use std::rc::Rc;

use samebits_harness::__private::FrameBuilder;
use samebits_harness::Simulation;
use samebits_harness::trace::Frame;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// What a callback writes a save or an input to.
#[derive(Default)]
pub struct Bytes(pub Vec<u8>);

pub type Create = unsafe extern "C" fn(*mut c_void) -> *mut c_void;
/// Frees a state, or renders it.
pub type Visit = unsafe extern "C" fn(*mut c_void, *mut c_void);
pub type Step = unsafe extern "C" fn(*mut c_void, *mut c_void, *const c_void, usize);
pub type Describe = unsafe extern "C" fn(*mut c_void, *mut c_void, *mut FrameBuilder);
pub type Save = unsafe extern "C" fn(*mut c_void, *mut c_void, *mut Bytes);
pub type Load = unsafe extern "C" fn(*mut c_void, *mut c_void, *const c_void, usize) -> u32;
pub type Inputs = unsafe extern "C" fn(*mut c_void, u64, u64, *mut Bytes);
pub type Threads = unsafe extern "C" fn(*mut c_void, *mut c_void, usize);

/// The header has these last as long as their test, and that is what makes each call of one safe.
#[derive(Clone, Copy)]
pub struct Callbacks {
    pub context: *mut c_void,
    pub create: Create,
    pub destroy: Option<Visit>,
    pub step: Step,
    pub describe: Describe,
    pub saves: Option<(Save, Load)>,
    pub inputs: Option<Inputs>,
}

impl Callbacks {
    /// The input that leads to `tick`.
    pub fn input(&self, tick: u64, random: u64) -> Vec<u8> {
        let mut bytes = Bytes::default();
        // SAFETY: see the type.
        self.inputs.inspect(|inputs| unsafe { inputs(self.context, tick, random, &raw mut bytes) });
        bytes.0
    }
}

pub struct Game {
    callbacks: Callbacks,
    state: State,
}

enum State {
    Live(*mut c_void, RefCell<FrameBuilder>),
    /// With the fields that it had when it was saved.
    Saved(Rc<(Vec<u8>, FrameBuilder)>),
    /// Why there is none. The check fails with this as soon as it looks at the state.
    Broken(&'static str),
}

const REFUSED: &str = "`load` refused what `save` wrote";

impl Game {
    pub fn new(callbacks: Callbacks) -> Self {
        // SAFETY: see `Callbacks`.
        let state = match unsafe { (callbacks.create)(callbacks.context) } {
            state if state.is_null() => State::Broken("`create` returned null"),
            state => State::Live(state, RefCell::default()),
        };
        Self { callbacks, state }
    }

    pub fn loaded(callbacks: Callbacks, load: Load, bytes: &[u8]) -> Result<Self, &'static str> {
        let game = Self::new(callbacks);
        if game.load(load, bytes) { Ok(game) } else { Err(REFUSED) }
    }

    /// Calls the game on its live state, if it has one.
    pub fn with<T>(&self, call: impl FnOnce(*mut c_void, *mut c_void) -> T) -> Option<T> {
        let State::Live(state, _) = self.state else { return None };
        Some(call(self.callbacks.context, state))
    }

    pub fn save(&self, save: Save) -> Vec<u8> {
        let mut bytes = Bytes::default();
        // SAFETY: see `Callbacks`.
        self.with(|context, state| unsafe { save(context, state, &raw mut bytes) });
        bytes.0
    }

    fn load(&self, load: Load, bytes: &[u8]) -> bool {
        let (start, size) = (bytes.as_ptr().cast(), bytes.len());
        // SAFETY: see `Callbacks`.
        self.with(|context, state| unsafe { load(context, state, start, size) }).unwrap_or(0) != 0
    }

    /// Loads a clone into the live state, or into a new one if there is none.
    fn restore(&mut self, saved: &[u8]) {
        if !matches!(self.state, State::Live(..)) {
            *self = Self::new(self.callbacks);
        }
        if !self.callbacks.saves.is_some_and(|(_, load)| self.load(load, saved)) {
            *self = Self { callbacks: self.callbacks, state: State::Broken(REFUSED) };
        }
    }

    fn fields<T>(
        &self,
        take: impl FnOnce(&FrameBuilder) -> Result<T, String>,
    ) -> Result<T, String> {
        match &self.state {
            State::Live(state, frame) => {
                let frame = &mut *frame.borrow_mut();
                frame.clear();
                // SAFETY: see `Callbacks`.
                unsafe { (self.callbacks.describe)(self.callbacks.context, *state, frame) };
                take(frame)
            }
            State::Saved(saved) => take(&saved.1),
            State::Broken(cause) => Err((*cause).into()),
        }
    }

    pub fn frame(&self, tick: u64) -> Result<Frame, String> {
        self.fields(|fields| fields.frame(tick))
    }
}

impl Simulation for Game {
    /// `None` is a wrong guess, which the game gets as zeros.
    type Input = Option<Vec<u8>>;

    fn step(&mut self, input: &Self::Input) {
        if let State::Saved(saved) = &self.state {
            self.restore(&Rc::clone(saved).0);
        }
        let zeros = || vec![0; self.callbacks.input(1, 0).len()];
        let (input, step) = (input.clone().unwrap_or_else(zeros), self.callbacks.step);
        // SAFETY: see `Callbacks`.
        self.with(|context, state| unsafe {
            step(context, state, input.as_ptr().cast(), input.len())
        });
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let state = match (&self.state, self.callbacks.saves) {
            (State::Live(..), Some((save, _))) => {
                let fields = self.fields(|fields| Ok(fields.clone())).unwrap_or_default();
                State::Saved(Rc::new((self.save(save), fields)))
            }
            (State::Live(..), None) => State::Broken("the test has no `save` callback"),
            (State::Saved(saved), _) => State::Saved(Rc::clone(saved)),
            (State::Broken(cause), _) => State::Broken(cause),
        };
        Self { callbacks: self.callbacks, state }
    }

    /// In place, so that what `load` leaves alone survives, as it does in the game's own rollback.
    fn clone_from(&mut self, source: &Self) {
        match &source.state {
            State::Saved(saved) => self.restore(&saved.0),
            _ => *self = source.clone(),
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if let Some(destroy) = self.callbacks.destroy {
            // SAFETY: see `Callbacks`.
            self.with(|context, state| unsafe { destroy(context, state) });
        }
    }
}

/// As the hash of its fields. The test asks [`Game::frame`] for the fields themselves.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.fields(FrameBuilder::hash).map_err(ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(de::Error::custom("only the game's `load` can restore its state"))
    }
}
