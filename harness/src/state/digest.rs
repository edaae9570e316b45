//! The hashes by which two states are judged equal, and their chain through a run.

use samebits::__private::{Sets, Shape, hash_and_shape};
use samebits_vectors::__private::{Checkpoint, Shapes};
use samebits_vectors::Vector;
use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::error::Error;

/// The version of the vector or trace that a state is held to. It is hashed and spelled as that
/// file's states were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    /// A heap, or a set with a fixed hasher, shows its inner order, and a map's key is spelled
    /// without its nesting.
    First,
    #[default]
    Second,
}

impl Edition {
    pub fn of(vector: &Vector) -> Self {
        if vector.version() == 1 { Self::First } else { Self::Second }
    }

    pub fn sets(self) -> Sets {
        if self == Self::First { Sets::Random } else { Sets::All }
    }
}

/// One state's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest {
    pub values: u64,
    pub shape: Shape,
}

impl Digest {
    #[inline]
    pub fn of<T: Serialize + ?Sized>(state: &T, edition: Edition) -> Result<Self, Error> {
        match hash_and_shape(state, edition.sets()) {
            Ok((values, shape)) => Ok(Self { values, shape }),
            Err(error) => Err(Error::Unserializable(error.to_string())),
        }
    }
}

/// One number for all that a state holds: its values, their kinds, and the fields that they are in.
pub fn hash<T: Serialize + ?Sized>(state: &T) -> Result<u64, Error> {
    let Digest { values, shape } = Digest::of(state, Edition::Second)?;
    Ok(link(link(values, shape.kinds), shape.names))
}

/// The hashes of every state so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    pub values: u64,
    /// The first edition has none.
    pub shapes: Option<Shapes>,
    last_names: u64,
}

impl Chain {
    pub fn new(edition: Edition) -> Self {
        Self { values: 0, shapes: (edition != Edition::First).then(Shapes::default), last_names: 0 }
    }

    pub fn edition(&self) -> Edition {
        if self.shapes.is_some() { Edition::Second } else { Edition::First }
    }

    pub fn add(&mut self, Digest { values, shape }: Digest) {
        self.values = link(self.values, values);
        if let Some(Shapes { kinds, names }) = &mut self.shapes {
            // Renaming leaves alone at which ticks the names change. A value that moves to another
            // variant of an untagged enum does not, and so is not taken for a renaming.
            *kinds = link(*kinds, shape.kinds ^ u64::from(shape.names != self.last_names));
            *names = link(*names, shape.names);
            self.last_names = shape.names;
        }
    }

    pub fn at(&self, tick: u64) -> Checkpoint {
        Checkpoint { tick, hash: self.values, shapes: self.shapes }
    }

    /// One number for the run. Two runs that share it agree.
    pub fn whole(&self) -> u64 {
        checkpoint_hash(self.at(0)).unwrap_or(self.values)
    }

    /// Whether the run has come to this checkpoint, whatever its fields are called.
    pub fn meets(&self, checkpoint: Checkpoint) -> bool {
        but_for_names(self.at(0)) == but_for_names(checkpoint)
    }
}

/// The one number of a run that comes to it. Those of the first edition do not hold enough.
pub fn checkpoint_hash(checkpoint: Checkpoint) -> Option<u64> {
    Some(link(but_for_names(checkpoint), checkpoint.shapes?.names))
}

/// One number for a checkpoint, which a renaming leaves alone.
pub fn but_for_names(Checkpoint { hash, shapes, .. }: Checkpoint) -> u64 {
    shapes.map_or(hash, |shapes| link(hash, shapes.kinds))
}

/// Adds a hash to the hash of all before it.
pub fn link(chain: u64, hash: u64) -> u64 {
    xxh3_64([chain.to_le_bytes(), hash.to_le_bytes()].as_flattened())
}
