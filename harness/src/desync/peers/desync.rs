//! What is known of a desync, and how it reads.

use std::fmt;
use std::ops::Range;

/// What one peer knows of a match's first desync. Its `Display` is a line for the log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Desync {
    /// The first bad tick or, while that is being searched for, the latest that it can be.
    /// Until the desync is settled, a peer that was slow to be heard can still make it earlier.
    pub tick: u64,
    /// The earliest that the first bad tick can be. It is `tick` once the search is over.
    pub earliest: u64,
    /// Whether every peer that has not been removed has found this very tick, and has said which
    /// ticks it can report. From then on, all who hold the state at `tick` report the same ticks.
    pub settled: bool,
    /// Who is outvoted.
    pub minority: Minority,
    /// The peers by their state at `tick`, this one included, with the largest group first.
    /// It is empty during the search, and for a peer that joined after that tick.
    pub groups: Vec<Vec<u32>>,
    /// The peers whose state at `tick` is not known, once the search is over.
    pub unheard: Vec<u32>,
    /// The ticks that a report would hold if it were written now.
    pub report: Range<u64>,
    /// Whether the state at `earliest` is missing from the report, because it left the ring before
    /// the news came or this peer joined later.
    pub states_lost: bool,
}

/// Who is outvoted at the first bad tick. A majority can be wrong too, if it shares a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Minority {
    /// More than half of the peers share a state, whatever the unheard have, and these differ.
    Peers(Vec<u32>),
    /// No state has more than half of the peers, or can have. It is always so between two.
    NoMajority,
    /// Too few peers have been heard to tell.
    Unknown,
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.earliest == self.tick {
            write!(f, "desync at tick {}: {}", self.tick, self.minority)?;
        } else {
            write!(f, "desync at one of ticks {} to {}", self.earliest, self.tick)?;
        }
        if !self.unheard.is_empty() {
            write!(f, "; not heard from {}", Named(&self.unheard))?;
        }
        if self.states_lost {
            write!(f, "; this peer does not hold the state at tick {}", self.earliest)?;
        }
        f.write_str(if self.settled { "" } else { "; not settled" })
    }
}

impl fmt::Display for Minority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Peers(peers) => write!(f, "the minority is {}", Named(peers)),
            Self::NoMajority => f.write_str("there is no majority"),
            Self::Unknown => f.write_str("the minority is not known"),
        }
    }
}

/// `peer 1`, or `peers 1, 2`.
pub struct Named<'a>(pub &'a [u32]);

impl fmt::Display for Named<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.0.iter().map(u32::to_string).collect();
        write!(f, "peer{} {}", if numbers.len() == 1 { "" } else { "s" }, numbers.join(", "))
    }
}
