//! Sync tests on one machine.
