//! Runs simulations against golden vectors, bit for bit.

pub mod scenes;
mod simulation;

pub use simulation::Simulation;
