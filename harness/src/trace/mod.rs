//! Named state, tick by tick.

mod frame;

pub use frame::Frame;
