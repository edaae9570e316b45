//! Why a trace could not be written, read or replayed.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Why a trace could not be written, read or replayed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Error {
    /// The file, if the trace was opened or created by its path.
    pub path: Option<PathBuf>,
    /// What went wrong.
    pub kind: ErrorKind,
}

/// What went wrong with a trace.
#[derive(Debug)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Reading or writing failed.
    Io(io::Error),
    /// The bytes do not begin as a trace does.
    NotATrace,
    /// A later release wrote the trace, in this version of the format.
    NewerVersion(u32),
    /// Bytes of the trace have changed since they were written.
    #[non_exhaustive]
    Damaged {
        /// Where the damaged block begins.
        offset: u64,
        /// What is wrong with it.
        cause: &'static str,
    },
    /// A `Serialize` implementation failed, or the value passes one of the limits.
    Unserializable(String),
    /// Ticks must increase.
    #[non_exhaustive]
    TickOrder {
        /// The tick that was refused.
        tick: u64,
        /// The one before it.
        previous: u64,
    },
    /// There is no snapshot, or a snapshot or an input does not fit the type that it is read as.
    CannotReplay(String),
}

impl Error {
    pub(super) fn new(path: Option<&Path>, kind: impl Into<ErrorKind>) -> Self {
        Self { path: path.map(Path::to_owned), kind: kind.into() }
    }
}

impl From<io::Error> for ErrorKind {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        Self::new(None, error)
    }
}

impl From<crate::Error> for ErrorKind {
    fn from(error: crate::Error) -> Self {
        Self::Unserializable(match error {
            crate::Error::Unserializable(cause) => cause,
            other => other.to_string(),
        })
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => write!(f, "{}: {}", path.display(), self.kind),
            None => self.kind.fmt(f),
        }
    }
}

impl fmt::Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::NotATrace => f.write_str(
                "not a samebits trace, or one that was converted as text, as by git's line endings \
                 or a PowerShell redirect",
            ),
            Self::NewerVersion(version) => write!(
                f,
                "the trace has format version {version}, and this release reads up to version {}; \
                 update samebits",
                super::VERSION
            ),
            Self::Damaged { offset, cause } => {
                write!(f, "the trace is damaged in the block at byte {offset}: {cause}")
            }
            Self::Unserializable(cause) => write!(f, "cannot record this: {cause}"),
            Self::TickOrder { tick, previous } => {
                write!(f, "tick {tick} comes after tick {previous}, but ticks must increase")
            }
            Self::CannotReplay(cause) => write!(f, "cannot replay: {cause}"),
        }
    }
}

impl std::error::Error for Error {}
