//! The monitor between peers, as a game uses it.
#![cfg(feature = "trace")]

mod lossy;
mod network;
mod packed;
mod reports;
mod rollback;
mod roster;
mod wire;
