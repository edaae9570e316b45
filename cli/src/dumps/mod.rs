//! Files as sources of frames: traces, JSON Lines, and what a program prints.

pub mod inputs;
pub mod jsonl;
mod lines;
pub mod printed;
pub mod reconcile;
mod source;

pub use source::{Kind, Reading, Source, Summary};
