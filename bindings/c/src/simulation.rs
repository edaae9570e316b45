//! A C game's simulation, in the form that the self-test takes.

use std::ffi::c_void;

use samebits::hash::Hasher;
use samebits_harness::Simulation;
use samebits_vectors::__private::{Checkpoint, State};
use samebits_vectors::{Tier, Vector};
use serde::{Deserialize, Serialize};

/// A function of the game that gives a number: a clock, or a tick. It may unwind, so that a panic
/// in a Rust callback is caught rather than undefined.
pub type Source = unsafe extern "C-unwind" fn(*mut c_void) -> u64;

#[derive(Clone, Copy)]
pub struct Callback {
    function: Source,
    context: *mut c_void,
}

// SAFETY: the header says which threads call each callback.
unsafe impl Send for Callback {}

impl Callback {
    /// # Safety
    ///
    /// `function(context)` stays safe to call for as long as any copy of this is in use.
    pub unsafe fn new(function: Source, context: *mut c_void) -> Self {
        Self { function, context }
    }

    pub fn call(self) -> u64 {
        // SAFETY: promised to `new`.
        unsafe { (self.function)(self.context) }
    }
}

/// The state stays with the game, and its hash stands for it. Before the first tick that is 0.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Foreign {
    hash: u64,
    #[serde(skip)]
    tick: Option<Callback>,
}

impl Foreign {
    pub fn new(tick: Callback) -> Self {
        Self { hash: 0, tick: Some(tick) }
    }
}

impl Simulation for Foreign {
    type Input = ();

    fn step(&mut self, (): &()) {
        self.hash = self.tick.map_or(0, Callback::call);
    }
}

/// The vector of a [`Foreign`] whose ticks give `hashes`, chained as `docs/reference/formats.md`
/// specifies.
pub fn vector(name: &str, hashes: &[u64], quick_ticks: usize) -> Vector {
    let hash_of = |words: &[u64]| {
        let mut hasher = Hasher::new();
        words.iter().for_each(|&word| hasher.write_u64(word));
        hasher.finish()
    };
    let mut vector = Vector::new(name);
    let mut chain = 0;
    for (tick, &hash) in (0..).zip([0].iter().chain(hashes)) {
        chain = hash_of(&[chain, hash_of(&[hash])]);
        vector.checkpoints.push(Checkpoint { tick, hash: chain, shapes: None });
    }
    let (tier, tick) = (Tier::Quick, quick_ticks as u64);
    vector.states.push(State { tier, tick, is_excerpt: false, fields: vec![], parts: vec![] });
    vector
}
