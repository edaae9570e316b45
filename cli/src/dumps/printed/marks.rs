//! The marks that a program prints between two states: lines of `samebits_suite.h`, or of JSON.

use std::collections::BTreeMap;

use samebits_harness::__private::{Marks, encoded_view};
use samebits_harness::trace::Frame;
use serde::Deserialize;

use super::records::{DAMAGED, decode, number, record};
use crate::dumps::jsonl::parse;

/// The key that makes a line of JSON a mark.
const KEY: &str = "samebits_stage";

#[derive(Default)]
pub struct MarkLines {
    pub marks: Marks,
    /// What each thread has printed of its next mark.
    views: BTreeMap<Vec<u8>, Vec<u8>>,
}

/// The stage, if the line is a mark in JSON, and the line's object.
pub fn in_json(line: &[u8]) -> Option<(String, String)> {
    line.windows(KEY.len()).find(|window| *window == KEY.as_bytes())?;
    let text = super::object(line.trim_ascii())?;
    let value = text.split_once(&format!("\"{KEY}\""))?.1.trim_start().strip_prefix(':')?;
    // The rest may hold a NaN, which serde_json refuses.
    Some((String::deserialize(&mut serde_json::Deserializer::from_str(value)).ok()?, text))
}

impl MarkLines {
    pub fn take_json(&mut self, stage: &str, object: &str) {
        let view = parse::state(object, false).map_err(|fault| fault.cause).map(|state| {
            Frame::from_fields(0, state.fields.into_iter().filter(|(path, _)| path != KEY))
        });
        self.marks.add(stage, false, view);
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
