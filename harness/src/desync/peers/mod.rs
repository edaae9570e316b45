//! Finds a desync between peers: its first tick, who is in the minority, and the states to compare.
//!
//! A [`Monitor`] knows no transport and no clock. Give it each tick's state, put its
//! messages in your packets, and hand it the messages that arrive. They may be lost, repeated, late
//! or out of order.
//!
//! ```
//! use samebits_harness::peers::Monitor;
//!
//! let match_id = 0x5eed;
//! let (mut host, mut guest) = (Monitor::new(match_id, 0, 0), Monitor::new(match_id, 1, 0));
//! host.add_peer(1);
//! guest.add_peer(0);
//! for tick in 0..100 {
//!     host.confirm(tick, [1.0_f32, 2.0], ())?;
//!     guest.confirm(tick, [1.0_f32, if tick == 42 { 2.0000002 } else { 2.0 }], ())?;
//!     if tick % 10 == 0 {
//!         guest.receive(&host.message())?;
//!         host.receive(&guest.message())?;
//!     }
//! }
//! let desync = host.desync().expect("one tick differed");
//! assert_eq!((desync.tick, desync.settled), (42, true));
//!
//! let mut report = Vec::new();
//! host.write_report(&mut report)?; // a trace, which `samebits diff` opens
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod built;
mod desync;
mod error;
mod history;
mod kept;
mod link;
mod message;
mod monitor;
mod notes;
mod packer;
mod report;
mod ring;
mod ticks;
mod verdict;

pub use desync::{Desync, Minority};
pub use error::{Error, Rejection};
pub use kept::Captured;
pub use message::MAX_MESSAGE_LEN;
pub use monitor::Monitor;
pub use report::Report;

/// Of the messages.
const VERSION: u8 = 2;
