//! Every float operation by name: what `samebits eval` calls and the `functions` suite checks.
//!
//! ```
//! use samebits_harness::{Backend, functions};
//!
//! let add = functions::operations(Backend::Soft).find(|row| row.name() == "addf").unwrap();
//! assert_eq!(add.call(&[0x3f80_0000, 0x3f80_0000]), [0x4000_0000]);
//! ```

mod batch;
mod digests;
mod edges;
mod extra;
mod hard;
mod inputs;
mod replay;
mod table;

pub(crate) use digests::{CALLS, Results, record, verify};
pub(crate) use inputs::Inputs;
pub(crate) use replay::{explain, library_is_inexact};
pub(crate) use table::table;

use crate::Backend;
use crate::backend::on_each_backend;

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
type Arguments = [u64; 3];

/// One operation of one width on one backend.
#[derive(Clone, Copy, Debug)]
pub struct Operation {
    name: &'static str,
    parameters: &'static [Type],
    results: &'static [Type],
    function: fn(&Arguments) -> [u64; 2],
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
        (self.function)(&self.pad(arguments))[..self.results.len()].to_vec()
    }

    fn pad(&self, arguments: &[u64]) -> Arguments {
        let mut padded = Arguments::default();
        padded[..self.parameters.len()].copy_from_slice(arguments);
        padded
    }
}

/// Every operation of both widths on one backend.
pub fn operations(backend: Backend) -> impl Iterator<Item = &'static Operation> {
    let single = on_each_backend!(f32, R => table::<R>());
    let double = on_each_backend!(f64, R => table::<R>());
    let tables = single.into_iter().chain(double);
    tables.filter(move |(other, _)| *other == backend).flat_map(|(_, table)| table)
}
