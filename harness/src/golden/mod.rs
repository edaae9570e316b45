//! Suites and their golden vectors: running, blessing, verifying, and explaining a failure.

mod assertion;
pub mod blessing;
pub mod causes;
mod excerpt;
mod fitness;
mod ledger;
#[cfg(feature = "_raw")]
pub mod library;
mod names;
mod outcome;
mod replay;
pub mod run;
pub mod scripted;
pub mod simulation;
pub mod store;
pub mod suite;
mod ticks;
mod timeline;
pub mod turns;

pub use outcome::{Diagnosis, Outcome};
pub use simulation::{Observable, Simulation};
pub use suite::Suite;
pub use ticks::{Progress, Ticks};
