//! Finds a desync between peers.
