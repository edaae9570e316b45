//! Seeded mutation of binaries and allow-lists: an error or a report, and never a panic.
//!
//! `SAMEBITS_MUTATIONS` sets the rounds for each file.

use std::fs;
use std::path::Path;

use samebits_audit::__private::{Audit, allow_list};

use crate::report::audit::{View, github, sarif, text};

/// Some mutants must be accepted and some refused, or the mutations miss the reader.
fn mutate(path: &Path, accepts: impl Fn(&[u8]) -> bool) {
    let rounds = std::env::var("SAMEBITS_MUTATIONS").map_or(150, |rounds| rounds.parse().unwrap());
    let original = fs::read(path).unwrap();
    let (mut accepted, mut draws) = (0, 0_u64);
    let mut below = |limit: usize| {
        draws += 1;
        (xxhash_rust::xxh3::xxh3_64(&draws.to_le_bytes()) % limit as u64) as usize
    };
    for _ in 0..rounds {
        let mut bytes = original.clone();
        for _ in 0..=below(4) {
            let (at, from) = (below(bytes.len()), below(bytes.len()));
            let length = (1 << below(4)).min(bytes.len() - at.max(from));
            match below(16) {
                0 => bytes.truncate(at + 1),
                1..4 => bytes[at..at + length].fill(0xff),
                4..6 => bytes[at..at + length].fill(0),
                6..9 => bytes.copy_within(from..from + length, at),
                _ => bytes[at] ^= 1 << below(8),
            }
        }
        accepted += usize::from(accepts(&bytes));
    }
    assert!(0 < accepted && accepted < rounds, "{}: {accepted} accepted", path.display());
}

#[test]
fn mutated_binaries() {
    for entry in fs::read_dir("tests/audit").unwrap() {
        let path = entry.unwrap().path();
        mutate(&path, |bytes| {
            let mut audit = Audit { only: vec![("*s*", false)], ..Audit::default() };
            let result = audit.examine(&path, bytes);
            let (report, views) = (audit.finish(), [text::render, sarif::render, github::log]);
            result.map(|()| views.map(|render| render(&report, View::default()))).is_ok()
        });
    }
}

#[test]
fn mutated_allow_lists() {
    mutate(Path::new("tests/stored/v1/audit-allow.toml"), |bytes| {
        let result = allow_list("list", &String::from_utf8_lossy(bytes));
        result.inspect_err(|error| assert!(error.starts_with("list:"), "{error}")).is_ok()
    });
}
