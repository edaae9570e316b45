//! The built-in physics scenes.
