//! Each verdict sees every difference between two states, and none between equal ones.

#[macro_use]
mod blessing;
#[path = "../stored/depot.rs"]
mod depot;
mod parts;
mod states;
mod stored;
mod views;
