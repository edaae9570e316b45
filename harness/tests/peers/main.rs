//! The monitor between peers, as a game uses it.
#![cfg(feature = "trace")]

mod lossy;
mod network;
mod reports;
mod roster;
mod wire;
