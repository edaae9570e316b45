//! The golden vectors of samebits, embedded, and their file format.
//!
//! A [`Vector`] is what one suite must compute. Its text form is its `Display`, and
//! [`Vector::parse`] reads that back.
//!
//! ```
//! use samebits_vectors::{Tier, Vector};
//!
//! let vector = Vector::new("ball");
//! let text = vector.to_string();
//! assert_eq!(Vector::parse(text.as_bytes(), Tier::Long), Ok(vector));
//!
//! let edited = text.replace("ball", "bell");
//! assert!(Vector::parse(edited.as_bytes(), Tier::Long).is_err());
//! ```

mod embedded;
mod escape;
#[doc(hidden)]
pub mod files;
mod model;
mod parse;
mod text;
mod value;
mod write;

pub use embedded::embedded;
#[doc(hidden)] // For the harness. The text is the stable form of what a vector holds.
pub use model::{Checkpoint, Digest, Field, State};
pub use model::{Tier, Vector};
pub use parse::ParseError;
#[doc(hidden)] // Shared with the command, which reads its other files the same way.
pub use text::decode_text;
pub use value::Value;

/// The first word of every file.
const MAGIC: &str = "samebits-vector";

/// The version of the format that this crate reads and writes.
const VERSION: u64 = 1;

/// The name of the file that holds a suite's vector.
pub fn file_name(suite: &str) -> String {
    format!("{suite}.vector")
}
