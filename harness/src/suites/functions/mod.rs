//! Every float operation by name: what `samebits eval` calls and the `functions` suite checks.
//!
//! ```
//! use samebits_harness::{__private::functions, Backend};
//!
//! let add = functions::operations(Backend::Soft).find(|row| row.name() == "addf").unwrap();
//! assert_eq!(add.call(&[0x3f80_0000, 0x3f80_0000]), [0x4000_0000]);
//! ```

pub(super) mod batch;
pub(super) mod digests;
mod edges;
mod extra;
mod hard;
mod inputs;
mod operation;
mod replay;
mod suite;
mod table;

pub(crate) use digests::Results;
pub(crate) use inputs::Inputs;
use operation::Arguments;
pub use operation::{Operation, Type};
pub(super) use suite::suite;
pub(crate) use table::table;

use super::backends::on_each_backend;
use crate::backend::Backend;

/// Every operation of both widths on one backend.
pub fn operations(backend: Backend) -> impl Iterator<Item = Operation> {
    let single = on_each_backend!(f32, R => table::<R>());
    let double = on_each_backend!(f64, R => table::<R>());
    let tables = single.into_iter().chain(double);
    let rows = tables.filter(move |(other, _)| *other == backend).flat_map(|(_, table)| table);
    rows.map(move |&row| Operation { backend, ..row })
}
