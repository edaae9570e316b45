//! Files as sources of frames: traces and JSON Lines.

pub mod jsonl;
pub mod reconcile;
mod source;

pub use source::{Kind, Reading, Source, Summary};
