//! `samebits blame`: from a failure to its cause and its line, by experiment.
//!
//! A `rig` takes a cell's build apart, and a `side` runs trials on it. An `inquiry` tries the
//! `remedies` and the `perturbations` on a failing side and its reference, and bisects the one that
//! works over files or calls. `locate` then finds the line, with the `shim` or a `listing`.

mod conversions;
mod course;
mod inquiry;
mod listing;
mod locate;
mod perturbations;
mod remedies;
pub mod rigs;
mod search;
pub mod session;
mod shim;
mod side;
mod spot;
mod suspects;
mod trail;
mod verdicts;

use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::Instant;

#[cfg(fuzzing)]
pub use self::{
    listing::{Listing, Processor},
    shim::entry as log_entry,
};
use crate::output::{inert, printable};

/// Shows progress, on standard error.
fn say(step: &str) {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let line = printable(&format!("[{:4} s] {step}", START.elapsed().as_secs()));
    _ = io::stderr().write_all(inert(&line).as_bytes());
}
