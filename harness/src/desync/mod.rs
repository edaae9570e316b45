//! Hunting a desync: traces, sync tests, and the monitor between peers.

pub mod foreign;
pub mod peers;
pub mod recording;
pub mod sync;
pub mod trace;
