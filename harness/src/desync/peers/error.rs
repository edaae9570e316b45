//! What a monitor refuses, from the game and from the network.

use std::path::PathBuf;
use std::{fmt, io};

use super::VERSION;
use super::ticks::MOST_UNCONFIRMED;
use crate::desync::trace;

/// Why a tick was refused, or a report was not written.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// Every tick must be confirmed once, in order.
    #[non_exhaustive]
    TickOrder {
        /// The tick that was refused.
        tick: u64,
        /// The one that comes next.
        expected: u64,
    },
    /// This tick was recorded again after it was confirmed.
    Confirmed(u64),
    /// This tick has to be recorded before it, or a later one, is confirmed, or a later one recorded.
    NotRecorded(u64),
    /// Recording has run 256 ticks ahead of this one, which is still not confirmed.
    Unconfirmed(u64),
    /// The tick is 2^56 − 1 or more.
    TickTooLarge(u64),
    /// The state's `Serialize` implementation failed.
    Unserializable(String),
    /// No desync is known, so there is nothing to report.
    NoDesync,
    /// The report could not be recorded.
    Trace(trace::Error),
    /// The report could not be saved at this path.
    File(PathBuf, io::Error),
}

impl From<trace::Error> for Error {
    fn from(error: trace::Error) -> Self {
        Self::Trace(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TickOrder { tick, expected } => write!(
                f,
                "tick {tick} was confirmed, but tick {expected} is next; confirm every tick once, \
                 in order, when no rollback can change it"
            ),
            Self::Confirmed(tick) => write!(
                f,
                "tick {tick} was recorded after it was confirmed; confirm only what no rollback can change"
            ),
            Self::NotRecorded(tick) => write!(
                f,
                "tick {tick} has not been recorded; record every tick, and again after a rollback"
            ),
            Self::Unconfirmed(tick) => write!(
                f,
                "{MOST_UNCONFIRMED} ticks from tick {tick} on are recorded and not confirmed, which is the limit"
            ),
            Self::TickTooLarge(tick) => write!(f, "tick {tick} is past the limit of 2^56 - 2"),
            Self::Unserializable(cause) => write!(f, "cannot serialise the state: {cause}"),
            Self::NoDesync => f.write_str("no desync is known, so there is nothing to report"),
            Self::Trace(error) => write!(f, "cannot write the desync report: {error}"),
            Self::File(path, error) => write!(f, "cannot write {}: {error}", path.display()),
        }
    }
}

impl std::error::Error for Error {}

/// Why a message was not taken. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// The checksum is wrong: the bytes were changed, cut or padded, or are no message at all.
    Damaged,
    /// The checksum is right, but the contents break this rule of the format.
    Malformed(&'static str),
    /// A later release wrote the message, in this version of the format.
    NewerVersion(u8),
    /// An earlier release wrote the message, in this version. It hashes states in another way.
    OlderVersion(u8),
    /// It belongs to another match.
    OtherMatch,
    /// It bears this monitor's own number: an echo, or two peers with one number.
    OwnMessage,
    /// This sender was never added, or has been removed.
    UnknownPeer(u32),
    /// This sender has since joined again, at a later tick.
    Superseded(u32),
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged => f.write_str("the message was changed, cut or padded, or is not one"),
            Self::Malformed(rule) => write!(f, "the message is malformed: {rule}"),
            Self::NewerVersion(version) => write!(
                f,
                "the message has format version {version}, and this release reads version \
                 {VERSION}; update samebits"
            ),
            Self::OlderVersion(version) => write!(
                f,
                "the message has format version {version}, and this release reads version \
                 {VERSION}; its sender must update samebits"
            ),
            Self::OtherMatch => f.write_str("the message belongs to another match"),
            Self::OwnMessage => f.write_str("the message bears this peer's own number"),
            Self::UnknownPeer(peer) => {
                write!(f, "the message is from peer {peer}, which was never added or has left")
            }
            Self::Superseded(peer) => {
                write!(f, "peer {peer} sent the message before it joined again")
            }
        }
    }
}

impl std::error::Error for Rejection {}
