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
pub(crate) mod block;
pub(crate) mod builder;
mod contents;
pub(crate) mod decode;
pub(crate) mod encode;
pub(crate) mod errand;
mod error;
pub(crate) mod folded;
pub(crate) mod limits;
pub(crate) mod live;
mod model;
mod outline;
pub(crate) mod packed;
mod predict;
pub(crate) mod reader;
pub(crate) mod recorder;
mod replacement;
mod replay;
mod script;
mod stored;
mod writer;

pub use error::{Error, ErrorKind};
pub use live::Compared;
pub use reader::Reader;
pub use recorder::Recorder;
pub use replay::Replay;

pub use crate::state::Frame;

/// Of the file format.
const VERSION: u32 = 2;
