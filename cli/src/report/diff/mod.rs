//! What `samebits diff` found, and its views.

mod dumps;
pub mod findings;
pub mod html;
mod inputs;
pub mod json;
mod notes;
pub mod text;
