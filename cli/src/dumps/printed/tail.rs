//! The last lines that a program printed, for a report of its failure.

use std::collections::VecDeque;

const MOST_LINES: usize = 12;
const MOST_BYTES: usize = 300;

#[derive(Default)]
pub struct Tail(VecDeque<Vec<u8>>);

impl Tail {
    pub fn push(&mut self, line: &[u8]) {
        let line = line.trim_ascii_end();
        if !line.is_empty() {
            self.0.push_back(line[..line.len().min(MOST_BYTES)].to_vec());
            self.0.drain(..self.0.len().saturating_sub(MOST_LINES));
        }
    }

    /// Each line after a line break, under a heading; or nothing.
    #[cfg(feature = "standalone")]
    pub fn quoted(&self, heading: &str) -> String {
        let text = |line| crate::output::printable(&String::from_utf8_lossy(line));
        let lines = self.0.iter().map(|line| format!("\n  {}", text(line)));
        self.0.front().map(|_| format!("\n{heading}:")).into_iter().chain(lines).collect()
    }
}
