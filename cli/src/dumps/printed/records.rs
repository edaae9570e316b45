//! The lines of `samebits_suite.h`, which `docs/formats.md` specifies.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use samebits_harness::__private::{FrameBuilder, RECORD_MARK, add_encoded};

const VERSION: &[u8] = b"1";
const MAX_MEBIBYTES: usize = 128;

/// The word after the mark, and the rest. An unfinished log line may come before the mark.
pub fn record(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let mark = RECORD_MARK.as_bytes();
    let start = line.windows(mark.len()).position(|window| window == mark)?;
    let rest = line[start + mark.len()..].trim_ascii_end();
    let (word, rest) = rest.split_at(rest.iter().position(|&it| it == b' ').unwrap_or(rest.len()));
    Some((word, rest.get(1..).unwrap_or_default()))
}

pub fn begins(line: &[u8]) -> bool {
    matches!(record(line), Some((b"begin", version)) if version.iter().all(u8::is_ascii_digit))
}

/// What a line turned out to be.
pub enum Taken {
    Log,
    Part,
    Tick(u64),
}

#[derive(Default)]
pub struct Records {
    /// They are printed only when they change.
    names: Vec<u8>,
    has_new_names: bool,
    values: Vec<u8>,
    pub has_ended: bool,
}

impl Records {
    /// At the end of a tick, this adds its fields to `state`.
    pub fn take(&mut self, line: &[u8], state: &mut FrameBuilder) -> Result<Taken, String> {
        match record(line) {
            Some((b"begin", VERSION)) => self.has_ended = false,
            Some((b"begin", version)) => {
                return Err(format!(
                    "this samebits_suite.h prints version {}, and this samebits reads version 1",
                    version[..version.len().min(20)].escape_ascii()
                ));
            }
            Some((b"names", text)) => {
                if !std::mem::replace(&mut self.has_new_names, true) {
                    self.names.clear();
                }
                decode(text, &mut self.names)?;
            }
            Some((b"values", text)) => decode(text, &mut self.values)?,
            Some((b"tick", text)) => {
                let tick = str::from_utf8(text).ok().and_then(|text| text.parse().ok());
                let tick = tick.ok_or("the tick is not a whole number")?;
                add_encoded(state, &self.names, &self.values)
                    .map_err(|cause| format!("at tick {tick}, {cause}"))?;
                self.values.clear();
                self.has_new_names = false;
                return Ok(Taken::Tick(tick));
            }
            Some((b"end", b"")) => self.has_ended = true,
            _ => return Ok(Taken::Log),
        }
        Ok(Taken::Part)
    }
}

fn decode(text: &[u8], bytes: &mut Vec<u8>) -> Result<(), String> {
    if BASE64_STANDARD.decode_vec(text, bytes).is_err() {
        return Err("a line of samebits_suite.h is damaged; did other output get into it?".into());
    }
    match bytes.len() <= MAX_MEBIBYTES << 20 {
        true => Ok(()),
        false => Err(format!("a state has more than {MAX_MEBIBYTES} MiB of names or of values")),
    }
}
