//! The text before a dump's first tick.

use std::collections::BTreeMap;

use samebits_harness::__private::{clipped, hex};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::written::Written;

const MOST_NOTES: usize = 40;

#[derive(Default)]
pub struct Notes {
    notes: BTreeMap<String, String>,
    lines: usize,
    /// Of the lines past the first few, and of the ends of long ones.
    hash: u64,
}

impl Notes {
    pub fn add(&mut self, text: &Written) {
        for line in text.lines() {
            let content = line
                .content
                .trim()
                .trim_start_matches(['{', '"'])
                .trim_end_matches([',', '[', '}', ' ']);
            if content.is_empty() {
                continue;
            }
            self.lines += 1;
            if self.lines > MOST_NOTES {
                self.hash = xxh3_64_with_seed(content.as_bytes(), self.hash);
                continue;
            }
            let is_key = |key: &str| key.len() < 40 && key.starts_with(char::is_alphabetic);
            let pair = content
                .split_once([':', '='])
                .filter(|(key, value)| is_key(key) && !value.is_empty());
            let (key, value) = pair.unwrap_or(("text", content));
            let note = self.notes.entry(key.trim_end_matches([' ', '"']).into()).or_default();
            note.extend((!note.is_empty()).then_some('\n'));
            match value.chars().count() {
                ..200 => *note += value.trim_start(),
                _ => {
                    *note += &format!(
                        "{} (hash {})",
                        clipped(value.trim_start(), 0),
                        hex(xxh3_64_with_seed(value.as_bytes(), 0))
                    )
                }
            }
        }
    }

    pub fn finish(mut self) -> BTreeMap<String, String> {
        if let Some(more @ 1..) = self.lines.checked_sub(MOST_NOTES) {
            self.notes
                .insert("more lines".into(), format!("{more}, with the hash {}", hex(self.hash)));
        }
        self.notes
    }
}
