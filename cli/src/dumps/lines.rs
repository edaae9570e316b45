//! A file's lines, one at a time. It is UTF-8 unless a byte order mark says otherwise.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const LONGEST_MEBIBYTES: usize = 64;

pub struct Lines<R>(BufReader<DecodeReaderBytes<R, Vec<u8>>>);

pub struct Line {
    pub text: String,
    /// Whether a line feed ends it, and not the end of the file.
    pub is_whole: bool,
}

/// A cause, and the column at which it was found.
pub type Fault = (String, usize);

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self(BufReader::with_capacity(1 << 16, text))
    }

    /// Replaces `bytes` with the next line and its ending. It is empty after the last.
    pub fn next_bytes(&mut self, bytes: &mut Vec<u8>) -> Result<(), String> {
        bytes.clear();
        let longest = LONGEST_MEBIBYTES << 20;
        let read = (&mut self.0).take(longest as u64 + 1).read_until(b'\n', bytes);
        match read.map_err(|error| error.to_string())? <= longest {
            true => Ok(()),
            false => Err(format!("the line is longer than {LONGEST_MEBIBYTES} MiB")),
        }
    }

    pub fn next(&mut self) -> Result<Option<Line>, Fault> {
        let mut bytes = Vec::new();
        self.next_bytes(&mut bytes).map_err(|cause| (cause, 1))?;
        if bytes.is_empty() {
            return Ok(None);
        }
        let is_whole = bytes.ends_with(b"\n");
        let text = match str::from_utf8(&bytes) {
            Ok(text) => text.into(),
            Err(fault) if is_whole || fault.error_len().is_some() => {
                let column = String::from_utf8_lossy(&bytes[..fault.valid_up_to()]).chars().count();
                return Err(("the text is not UTF-8".into(), column + 1));
            }
            Err(_) => String::from_utf8_lossy(&bytes),
        };
        // Where the file was cut off, half a character is no fault.
        let text = if is_whole { &text } else { text.trim_end_matches('\u{fffd}') };
        Ok(Some(Line { text: text.trim_end_matches(['\r', '\n']).into(), is_whole }))
    }
}
