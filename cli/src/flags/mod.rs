//! Judges a compiler command by building and running code with it.

pub mod compiler;
mod cpu;
pub mod database;
mod golden;
mod mend;
mod observation;
mod program;
pub mod project;
mod response;
mod search;
pub mod syntax;
pub mod text;
pub mod trial;
pub mod verdict;

#[cfg(fuzzing)]
pub use self::{observation::Output, program::Depth};
