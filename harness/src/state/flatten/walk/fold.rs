//! Puts a number in place of the shape of each element of a long collection.
//!
//! A large state has few distinct shapes of element. So an element is first [skimmed](super::skim)
//! for its values alone, and is walked only if its shape is new.

use serde::Serialize;

use super::skim::{self, Skim};
use super::{Walked, Walker};
use crate::state::flatten::tape::MAX_DEPTH;

/// A collection with fewer elements is not worth folding.
const FEWEST: usize = 8;

/// Knows the shapes of elements by their signatures, which hold within one process.
pub trait Folder {
    /// Where it is not, a state's types are not compiled for skimming.
    const IS_ON: bool = true;

    fn known(&self, signature: u64) -> Option<Hint>;

    /// `None` leaves the shape spelled out.
    fn learn(&mut self, signature: u64, shape: &[u8]) -> Option<Hint>;
}

/// Folds nothing.
impl Folder for () {
    const IS_ON: bool = false;

    fn known(&self, _: u64) -> Option<Hint> {
        None
    }

    fn learn(&mut self, _: u64, _: &[u8]) -> Option<Hint> {
        None
    }
}

/// What stands for the shape with this signature. The next element most likely has it too.
#[derive(Clone, Copy, Default)]
pub struct Hint {
    signature: u64,
    bytes: [u8; 16],
    length: usize,
}

#[cfg(feature = "trace")]
impl Hint {
    /// Unless there are more than 16 `bytes`.
    pub fn new(signature: u64, bytes: &[u8]) -> Option<Self> {
        let mut hint = Self { signature, length: bytes.len(), ..Self::default() };
        hint.bytes.get_mut(..bytes.len())?.copy_from_slice(bytes);
        Some(hint)
    }
}

impl<F: Folder> Walker<F> {
    /// The first hint for the elements of a collection, if they are to be folded.
    #[inline]
    pub(super) fn folding(&self, length: usize) -> Option<Hint> {
        let is_shallow = self.depth + skim::DEEPEST < MAX_DEPTH;
        (length >= FEWEST && self.reread == 0 && F::IS_ON && is_shallow).then(Hint::default)
    }

    /// Once an element cannot be folded, the rest of its collection is not tried.
    #[inline]
    pub(super) fn element<T: Serialize + ?Sized>(
        &mut self,
        element: &T,
        hint: &mut Option<Hint>,
    ) -> Walked {
        if !F::IS_ON {
            return element.serialize(self);
        }
        let Some(last) = hint else { return element.serialize(self) };
        let start = self.tape.mark();
        let signature = element.serialize(Skim { walker: self, depth: 0 }).ok();
        if signature != Some(last.signature) {
            *hint = signature.and_then(|signature| self.folder.known(signature));
        }
        if hint.is_none() {
            self.tape.truncate(start);
            self.reread += usize::from(signature.is_some());
            element.serialize(&mut *self)?;
            self.reread -= usize::from(signature.is_some());
            let shape = &self.tape.shape[start.shape..];
            *hint = signature.and_then(|signature| self.folder.learn(signature, shape));
        }
        if let Some(Hint { bytes, length, .. }) = hint {
            // All of the bytes are one store.
            self.tape.shape.truncate(start.shape);
            self.tape.shape.extend_from_slice(bytes);
            self.tape.shape.truncate(start.shape + *length);
            self.has_folds = true;
        }
        Ok(())
    }
}
