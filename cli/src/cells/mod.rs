//! The cells of a matrix: planning them, building and running each, and judging the whole.

mod agreement;
pub mod audited;
pub mod cargo;
pub mod cell;
mod container;
mod execute;
#[cfg(feature = "standalone")]
pub mod inventory;
pub mod job;
pub mod judge;
#[cfg(feature = "standalone")]
pub mod likely;
pub mod narrow;
pub mod package;
pub mod plan;
#[cfg(feature = "standalone")]
pub mod programs;
mod recipe;
pub mod schedule;
mod workshop;
