//! States as frames of named fields: their digests, their comparison, and the words for it.
//!
//! Nothing here knows where a frame came from.

pub mod cause;
pub mod diff;
pub mod digest;
pub mod divergence;
pub mod flatten;
pub mod frame;
pub mod marks;
pub mod pack;
pub mod parts;
mod source;
pub mod spelled;
pub mod words;

pub use digest::{Chain, Digest, Edition, link};
pub use divergence::{Call, Divergence, FunctionDifference};
pub use frame::Frame;
pub use source::{Digests, Source};
