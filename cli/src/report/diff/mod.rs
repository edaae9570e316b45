//! What `samebits diff` found, and its views.

pub mod findings;
pub mod html;
mod inputs;
pub mod json;
mod notes;
pub mod text;
