//! Files as sources of frames: traces, the dumps that engines write, and what a program prints.
//!
//! A dump's [`layout`] is chosen from its first lines. Its form, [`json`], [`table`] or [`text`],
//! then splits it into ticks, [`rollback`] keeps each tick's last simulation, and the form reads that.

pub mod account;
mod ahead;
mod columns;
mod counter;
mod dump;
mod fields;
pub mod hints;
pub mod inputs;
mod json;
mod layout;
mod lines;
mod notes;
pub mod number;
pub mod opening;
pub mod pairing;
mod prefix;
pub mod printed;
pub mod quotes;
mod reconcile;
mod rhythm;
mod rollback;
mod sample;
mod source;
mod stamps;
mod summary;
mod table;
mod text;
mod written;

#[cfg(feature = "standalone")]
pub use lines::Fault;
pub use source::{Reading, Source};
pub use summary::{Kind, Summary};
