//! The built-in suites: the scenes, the functions, and every `f32` input.

mod additions;
mod backends;
pub mod bare;
pub mod exhaustive;
pub mod functions;
#[cfg(feature = "_raw")]
mod raw;
pub mod scenes;
pub mod table;
