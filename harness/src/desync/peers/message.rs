//! The wire format, which `docs/reference/formats.md` specifies.
//!
//! A message states facts under whole tick numbers. It has no sequence number and depends on no
//! other message, so order and repetition cannot change what it means.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Rejection, VERSION};

/// No message is longer than this many bytes.
pub const MAX_MESSAGE_LEN: usize = 256;

/// Keeps a tick to eight bytes on the wire, and arithmetic on ticks from overflowing.
pub const LARGEST_TICK: u64 = (1 << 56) - 1;
pub const MOST_SUMS: usize = 16;
const MOST_RUNS: usize = 2;

#[derive(Serialize, Deserialize)]
pub struct Message {
    pub match_tag: [u8; 4],
    pub sender: u32,
    /// The ticks that the sender has confirmed.
    pub confirmed: Span,
    /// The sum at the end of `confirmed`.
    pub sum: [u8; 8],
    /// Ticks of which one differs between the sender and some peer. If empty, the sender has only
    /// joined at this tick, and needs the others' sums there.
    pub wanted: Option<Span>,
    pub runs: Vec<Run>,
    pub finding: Option<Finding>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Span {
    start: u64,
    length: u64,
}

/// The sender's sums at evenly spaced ticks.
#[derive(Serialize, Deserialize)]
pub struct Run {
    pub from: u64,
    pub step: u64,
    pub sums: Vec<[u8; 8]>,
}

/// The earliest tick that the sender knows to differ between any two peers.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Finding {
    pub tick: u64,
    /// The ticks that the sender can report.
    pub offer: Span,
    /// The offer will not change, and no peer of the sender's differs from it earlier.
    pub is_final: bool,
}

impl Span {
    pub fn range(self) -> Range<u64> {
        self.start..self.start.saturating_add(self.length)
    }
}

impl From<Range<u64>> for Span {
    fn from(range: Range<u64>) -> Self {
        Self { start: range.start, length: range.end.saturating_sub(range.start) }
    }
}

/// The low four bytes of XXH3-64, for the checksum and the match's tag.
pub fn short_hash(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(32);
        bytes.push(VERSION);
        let mut bytes = postcard::to_extend(self, bytes).expect("a message holds only plain data");
        bytes.extend(short_hash(&bytes));
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Rejection> {
        // Every version ends in this checksum, so noise is not mistaken for a later release.
        let checked = bytes.split_last_chunk().filter(|(body, sum)| short_hash(body) == **sum);
        let body = match checked {
            Some(([VERSION, body @ ..], _)) => body,
            Some(([0, ..], _)) => return Err(Rejection::Malformed("there is no version 0")),
            Some(([version @ ..VERSION, ..], _)) => return Err(Rejection::OlderVersion(*version)),
            Some(([version, ..], _)) => return Err(Rejection::NewerVersion(*version)),
            _ => return Err(Rejection::Damaged),
        };
        require(bytes.len() <= MAX_MESSAGE_LEN, "it is longer than 256 bytes")?;
        let (message, rest) = postcard::take_from_bytes::<Self>(body)
            .map_err(|_| Rejection::Malformed("a field is missing or out of range"))?;
        require(rest.is_empty(), "bytes follow the last field")?;
        message.check()?;
        Ok(message)
    }

    fn check(&self) -> Result<(), Rejection> {
        let spans = [Some(self.confirmed), self.wanted, self.finding.map(|found| found.offer)];
        let ends = spans.into_iter().flatten().map(|span| span.range().end);
        let mut ticks = ends.chain(self.finding.map(|found| found.tick));
        require(ticks.all(|tick| tick <= LARGEST_TICK), "a tick is 2^56 or more")?;
        require(self.runs.len() <= MOST_RUNS, "it has more than two runs")?;
        let confirmed = self.confirmed.range();
        self.runs.iter().try_for_each(|run| {
            require((1..=MOST_SUMS).contains(&run.sums.len()), "a run must have 1 to 16 sums")?;
            let last = run.from.saturating_add(run.step.saturating_mul(run.sums.len() as u64 - 1));
            let inside = run.step > 0 && confirmed.start <= run.from && last <= confirmed.end;
            require(inside, "a run must advance through the confirmed ticks")
        })
    }

    /// Each tick whose sum the message gives, and that sum.
    pub fn sums(&self) -> impl Iterator<Item = (u64, u64)> {
        let confirmed = self.confirmed.range();
        let runs = self.runs.iter().flat_map(|run| {
            run.sums.iter().zip(0..).map(|(sum, index)| (run.from + index * run.step, *sum))
        });
        let all = [(confirmed.start, [0; 8])].into_iter().chain(runs);
        all.chain([(confirmed.end, self.sum)]).map(|(tick, sum)| (tick, u64::from_le_bytes(sum)))
    }
}

fn require(holds: bool, rule: &'static str) -> Result<(), Rejection> {
    if holds { Ok(()) } else { Err(Rejection::Malformed(rule)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_message_fits_the_limit() {
        let (large, span) = (1 << 50, Span { start: 1 << 50, length: 1 << 55 });
        let run = |step, count| Run { from: large, step, sums: vec![[0; 8]; count] };
        let message = Message {
            match_tag: [0; 4],
            sender: u32::MAX,
            confirmed: span,
            sum: [0; 8],
            wanted: Some(span),
            runs: vec![run(large, MOST_SUMS), run(1, 2)],
            finding: Some(Finding { tick: large, offer: span, is_final: true }),
        };
        let bytes = message.encode();
        assert_eq!(bytes.len(), 253);
        assert!(Message::decode(&bytes).is_ok());
    }
}
