//! The frozen list of checks behind the fingerprint.
//!
//! A line of `scheme-1.txt` is a name, then pairs of a count of calls or ticks and the hash so far.
//! All are taken from the golden vectors. Nothing here may change: another list is another scheme.
//! Scheme 2 is this list with the C probes of version 2.

use samebits::{F32, F64};

use super::check::{Check, Stop};
use super::operation::Calls;
use super::scene::subject;
use crate::golden::causes::Cause;
use crate::state::Edition;
use crate::suites::scenes::{Orbit, Rigid2d};

/// The causes that the fingerprint covers, in the order of their bits there and in the C probes.
pub const CAUSES: [Cause; 8] = [
    Cause::FmaContraction,
    Cause::Reassociation,
    Cause::Reciprocal,
    Cause::FiniteMath,
    Cause::SignedZero,
    Cause::ExcessPrecision,
    Cause::FlushToZero,
    Cause::RoundingMode,
];

/// Where the quick and the standard round end.
const CALLS: [u64; 2] = [200, 32_768];
const RIGID_TICKS: [u64; 2] = [4, 1_300];
const ORBIT_TICKS: [u64; 2] = [32, 70_128];

/// A line for each check.
pub fn lines() -> impl Iterator<Item = &'static str> + Send {
    include_str!("scheme-1.txt").lines().skip(1)
}

pub fn open(line: &str) -> Result<Check, String> {
    let damaged = || format!("the embedded list is damaged at '{line}'");
    let (name, stops) = parse(line).ok_or_else(damaged)?;
    Ok(match name {
        "rigid2d-f32" => Check::new(
            name,
            subject(Rigid2d::<F32>::new(), None, Edition::First)?,
            stops,
            RIGID_TICKS,
        ),
        "orbit-f64" => Check::new(
            name,
            subject(Orbit::<F64>::new(), None, Edition::First)?,
            stops,
            ORBIT_TICKS,
        ),
        _ => Check::new(name, Box::new(Calls::of(name).ok_or_else(damaged)?), stops, CALLS),
    })
}

pub fn parse(line: &str) -> Option<(&str, Vec<Stop>)> {
    let mut words = line.split_ascii_whitespace();
    let (name, mut stops) = (words.next()?, Vec::new());
    while let Some(count) = words.next() {
        let hash = u64::from_str_radix(words.next()?, 16).ok()?;
        stops.push(Stop { count: count.parse().ok()?, hash });
    }
    Some((name, stops))
}
