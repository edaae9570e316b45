//! The marks that a program prints between two states: lines of `samebits_suite.h`, or of JSON.

use std::collections::BTreeMap;

use samebits_harness::__private::{Marks, encoded_view};
use serde::Deserialize;

use super::records::{DAMAGED, decode, number, record};

/// The key that makes a line of JSON a mark.
const KEY: &str = "samebits_stage";

#[derive(Default)]
pub struct MarkLines {
    pub marks: Marks,
    /// What each thread has printed of its next mark.
    views: BTreeMap<Vec<u8>, Vec<u8>>,
}

/// The stage, if the line is a mark in JSON, and the line's object.
fn in_json(line: &str) -> Option<(String, &str)> {
    let (before, after) = line.split_once(&format!("\"{KEY}\""))?;
    let (object, value) = (&line[before.find('{')?..], after.trim_start().strip_prefix(':')?);
    // The rest may hold a NaN, which serde_json refuses.
    Some((String::deserialize(&mut serde_json::Deserializer::from_str(value)).ok()?, object))
}

pub fn is_mark(line: &str) -> bool {
    line.contains("samebits")
        && (in_json(line).is_some()
            || matches!(record(line.as_bytes()), Some((b"view" | b"mark", _))))
}

impl MarkLines {
    /// Takes a line that [`is_mark`].
    #[cfg(any(feature = "standalone", test))]
    pub fn take(&mut self, line: &str) -> Result<(), String> {
        match in_json(line) {
            Some((stage, object)) => {
                self.marks.add(&stage, false, crate::dumps::json::frame(object, KEY))
            }
            None => _ = self.take_record(line.as_bytes())?,
        }
        Ok(())
    }

    /// Whether the line is a part of one of the header's marks.
    pub fn take_record(&mut self, line: &[u8]) -> Result<bool, String> {
        let Some((word @ (b"view" | b"mark"), rest)) = record(line) else { return Ok(false) };
        let (thread, text) = split(rest, b' ').ok_or(DAMAGED)?;
        if word == b"view" {
            return decode(text, self.views.entry(thread.into()).or_default()).map(|()| true);
        }
        let bytes = self.views.remove(thread).unwrap_or_default();
        let (stage, view) = split(&bytes, 0).ok_or(DAMAGED)?;
        let parts = number(text).and_then(|size| view.split_at_checked(size));
        let (names, values) = parts.ok_or(DAMAGED)?;
        let is_elsewhere = thread.iter().any(|&digit| digit != b'0');
        self.marks.add(&String::from_utf8_lossy(stage), is_elsewhere, encoded_view(names, values));
        Ok(true)
    }
}

fn split(bytes: &[u8], at: u8) -> Option<(&[u8], &[u8])> {
    let place = bytes.iter().position(|&byte| byte == at)?;
    Some((&bytes[..place], &bytes[place + 1..]))
}
