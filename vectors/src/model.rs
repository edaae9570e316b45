//! What a vector holds.

use std::fmt;

use crate::Value;

/// How much of a suite to run. Each tier is a prefix of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tier {
    /// Milliseconds: for a game's start-up.
    Quick,
    /// Seconds: for every commit.
    Standard,
    /// Tens of seconds: for a scheduled job.
    Long,
    /// Every input of the one-argument `f32` functions. Other suites end with the long tier.
    Exhaustive,
}

impl Tier {
    /// Every tier, shortest first.
    pub const ALL: &[Self] = &[Self::Quick, Self::Standard, Self::Long, Self::Exhaustive];

    /// The name in files, reports and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Standard => "standard",
            Self::Long => "long",
            Self::Exhaustive => "exhaustive",
        }
    }

    /// The tier with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|tier| tier.name() == name)
    }

    /// This tier and the shorter ones, shortest first.
    pub fn and_shorter(self) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |&tier| tier <= self)
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What one suite must compute: checkpoints and states for a simulation, digests for functions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vector {
    /// The suite's name.
    pub suite: String,
    /// The chained hash at chosen ticks, in order.
    #[doc(hidden)]
    pub checkpoints: Vec<Checkpoint>,
    /// The state at the end of each tier, in order.
    #[doc(hidden)]
    pub states: Vec<State>,
    /// One for each function and tier.
    #[doc(hidden)]
    pub digests: Vec<Digest>,
    /// Those of a scripted simulation, for a reader of the long tier.
    #[doc(hidden)]
    pub inputs: Vec<Inputs>,
}

impl Vector {
    /// A vector with nothing in it yet.
    pub fn new(suite: &str) -> Self {
        Self {
            suite: suite.into(),
            checkpoints: vec![],
            states: vec![],
            digests: vec![],
            inputs: vec![],
        }
    }

    /// The earliest version of the format that can hold it.
    #[doc(hidden)]
    pub fn version(&self) -> u64 {
        let has_shapes = self.checkpoints.iter().any(|checkpoint| checkpoint.shapes.is_some());
        if has_shapes { 2 } else { 1 }
    }

    /// The checksum of its text. Runs against vectors with one checksum are held to the same results.
    pub fn checksum(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(crate::write::body(self).as_bytes())
    }
}

/// The hash of every state up to a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// Steps taken; 0 is the starting state.
    pub tick: u64,
    /// The hash of the previous tick's hash and this tick's state.
    pub hash: u64,
    /// What that hash cannot see. Version 1 lacks it.
    pub shapes: Option<Shapes>,
}

/// Chained like the hash of a [`Checkpoint`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes {
    /// Of the kinds of the values.
    pub kinds: u64,
    /// Of the names of fields and variants.
    pub names: u64,
}

/// One input, for some ticks in a row. The first leads to tick 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs {
    /// Never empty.
    pub packed: Vec<u8>,
    /// At least one.
    pub ticks: u64,
}

/// A simulation's state at the end of a tier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// The tier that ends here.
    pub tier: Tier,
    /// Steps taken.
    pub tick: u64,
    /// Whether `fields` leaves out some top-level parts, since the state is large.
    pub is_excerpt: bool,
    /// The leaves of the state, in the order of serialisation.
    pub fields: Vec<Field>,
    /// For the checkpoints since the previous state, by name. Version 1 has none.
    pub parts: Vec<Part>,
}

/// A top-level part of a state, such as a field of its struct.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// The first step of its paths.
    pub name: String,
    /// At each checkpoint's tick, the hash of all that it has been so far.
    pub hashes: Vec<(u64, u32)>,
}

/// One leaf of a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Such as `bodies[17].vel.x`. Never empty.
    pub path: String,
    /// What is there.
    pub value: Value,
}

/// The hash of a function's results over its frozen inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    /// The function, as `samebits eval` names it.
    pub function: String,
    /// The shortest tier that makes all of these calls.
    pub tier: Tier,
    /// How many calls the hash covers, counting those of shorter tiers.
    pub calls: u64,
    /// The hash of the results.
    pub hash: u64,
}
