//! Compares states field by field.
//!
//! [`compare`] takes two states, and [`compare_runs`] two streams of them. Floats are compared by
//! their bits, except that all NaNs of one width are equal. The order of fields and of a map's
//! entries never matters.

mod align;
pub(crate) mod clues;
pub(crate) mod difference;
mod frames;
pub(crate) mod options;
pub(crate) mod path;
pub(crate) mod places;
pub(crate) mod runs;
pub(crate) mod subtrees;
mod tree;
pub(crate) mod values;
mod wholesale;

pub use clues::Clue;
pub use difference::{Difference, Entity, Reordering};
pub use frames::compare;
pub use options::Options;
pub use runs::{Comparison, Coverage, compare_runs};

pub(crate) use difference::{FieldDifference, Spread};
pub(crate) use frames::measure;
