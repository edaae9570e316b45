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
mod model;
mod parse;
mod value;
mod write;

pub use embedded::embedded;
pub use model::{Tier, Vector};
pub use parse::ParseError;
pub use value::Value;

/// For the other crates of samebits. The text is the stable form of what a vector holds.
#[doc(hidden)]
pub mod __private {
    pub use crate::model::{Checkpoint, Digest, Field, Inputs, Part, Shapes, State};
}

/// The first word of every file.
const MAGIC: &str = "samebits-vector";

/// The latest version of the format. A vector that needs nothing of it is written as version 1.
const VERSION: u64 = 2;

/// The name of the file that holds a suite's vector.
pub fn file_name(suite: &str) -> String {
    format!("{suite}.vector")
}
