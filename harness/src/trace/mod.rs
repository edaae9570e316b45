//! Named state, tick by tick, in a compact file.
//!
//! A [`Recorder`] streams any `Serialize` state to a trace. A [`Reader`] gives its [`Frame`]s back,
//! [compares](Reader::compare) a running simulation with them, or [replays](Reader::replay) the
//! players' inputs from a snapshot.
//!
//! ```
//! use std::io::Cursor;
//!
//! use samebits_harness::diff::Options;
//! use samebits_harness::trace::{Compared, Reader, Recorder};
//!
//! #[derive(serde::Serialize)]
//! struct Ball {
//!     height: f32,
//! }
//!
//! let mut recorder = Recorder::new(Vec::new())?; // or Recorder::create("run.trace")
//! for tick in 0..100 {
//!     recorder.record(tick, &Ball { height: 100.0 - tick as f32 })?;
//! }
//! let mut earlier = Reader::new(Cursor::new(recorder.finish()?))?;
//!
//! let options = Options::default();
//! assert_eq!(earlier.compare(41, &Ball { height: 59.0 }, &options)?, Compared::Identical);
//! let Compared::Diverged(found) = earlier.compare(42, &Ball { height: 58.5 }, &options)? else {
//!     unreachable!()
//! };
//! assert_eq!((found.tick, found.field.as_str()), (42, "height"));
//! # Ok::<(), samebits_harness::trace::Error>(())
//! ```

mod align;
mod bits;
mod block;
mod builder;
mod contents;
mod decode;
mod encode;
mod error;
mod frame;
mod limits;
mod live;
mod model;
mod outline;
mod predict;
mod reader;
mod recorder;
mod replacement;
mod replay;
mod script;
mod stored;
mod writer;

#[doc(hidden)]
pub use builder::{FrameBuilder, Leaf};
pub use error::{Error, ErrorKind};
pub use frame::Frame;
pub use live::Compared;
pub use reader::Reader;
pub use recorder::Recorder;
pub use replay::Replay;

/// Whether a file that begins with these bytes is a trace, or was one until something took it for
/// text. 32 bytes are enough.
#[doc(hidden)]
pub fn is_trace(first_bytes: &[u8]) -> bool {
    let survives = |byte: &u8| byte.is_ascii() && !b"\0\r".contains(byte);
    let found: Vec<u8> = first_bytes.iter().take(32).copied().filter(survives).collect();
    found.starts_with(&block::MAGIC.into_iter().filter(survives).collect::<Vec<_>>())
}
