//! Reports as one page that needs no other file, no network and no script.

pub mod growth;
pub mod page;
pub mod results;
mod scene;
