//! Each verdict sees every difference between two states, and none between equal ones.

mod blessing;
#[path = "../stored/depot.rs"]
mod depot;
mod states;
mod stored;
