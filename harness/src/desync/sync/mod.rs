//! Sync tests: finds a simulation's desyncs on one machine.
//!
//! A [`SyncTest`] plays the game once, plainly. Each [`Check`] then plays it again while doing
//! something that must not matter, and names the first tick and field that differ.

mod baseline;
mod bug;
mod builder;
mod bytes;
mod check;
mod dice;
mod fresh;
pub(crate) mod game;
mod reload;
mod replay;
mod report;
mod rollback;
mod run;
mod saves;
mod stages;
mod trial;

pub use bug::Bug;
pub use builder::SyncTest;
pub use check::Check;
pub use report::{Finding, Report, Status};
