//! What `samebits diff` found, and its views.

pub mod findings;
pub mod html;
pub mod json;
mod notes;
pub mod text;
