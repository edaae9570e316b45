//! One float operation, on words.

use crate::backend::{Backend, Choice};

/// The type of an argument or a result. Each travels in a `u64`: a float as its bits, extended with
/// zeros, and a signed integer extended with its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Type {
    /// `f32`.
    F32,
    /// `f64`.
    F64,
    /// `i32`. Tests give 0 or 1, and orderings -1, 0 or 1.
    I32,
    /// `i64`.
    I64,
    /// `u64`.
    U64,
}

/// Room for the longest list of arguments.
pub type Arguments = [u64; 3];

/// One operation of one width on one backend.
#[derive(Clone, Copy, Debug)]
pub struct Operation {
    pub(super) name: &'static str,
    pub(super) parameters: &'static [Type],
    pub(super) results: &'static [Type],
    pub(super) function: fn(&Arguments) -> [u64; 2],
    /// Whose library [`call`](Self::call) gives to raw floats.
    pub(super) backend: Backend,
}

impl Operation {
    /// libm's name where it has one. An `f32` operation ends in `f` or starts with `f32_`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The types of the arguments.
    pub fn parameters(&self) -> &'static [Type] {
        self.parameters
    }

    /// The types of the results.
    pub fn results(&self) -> &'static [Type] {
        self.results
    }

    /// The results for these arguments. NaN is canonical.
    ///
    /// # Panics
    ///
    /// Unless there is one argument for each parameter.
    pub fn call(&self, arguments: &[u64]) -> Vec<u64> {
        let _choice = Choice::of(self.backend);
        (self.function)(&self.pad(arguments))[..self.results.len()].to_vec()
    }

    /// The arguments for which the result is hardest to round, if any are listed.
    pub fn hard_cases(&self) -> impl Iterator<Item = &'static [u64]> {
        let list = super::hard::LISTS.iter().find(|list| list.0 == self.name);
        list.map_or(&[][..], |list| list.1).chunks_exact(self.parameters.len())
    }

    pub(super) fn pad(&self, arguments: &[u64]) -> Arguments {
        let mut padded = Arguments::default();
        padded[..self.parameters.len()].copy_from_slice(arguments);
        padded
    }
}
