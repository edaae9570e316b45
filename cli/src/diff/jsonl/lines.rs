//! A UTF-8 or UTF-16 file's lines, one at a time.

use std::io::{self, BufRead, Read};

const LONGEST_MEBIBYTES: usize = 64;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Lines<R> {
    input: R,
    encoding: Encoding,
}

pub struct Line {
    pub text: String,
    /// Whether a line feed ends it, and not the end of the file.
    pub is_whole: bool,
}

/// A cause, and the column at which it was found.
pub type Fault = (String, usize);

impl<R: BufRead> Lines<R> {
    /// Tells the encoding as [`samebits_vectors::decode_text`] does.
    pub fn new(mut input: R) -> io::Result<Self> {
        let encoding = match input.fill_buf()? {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        Ok(Self { input, encoding })
    }

    pub fn next(&mut self) -> Result<Option<Line>, Fault> {
        let mut bytes = Vec::new();
        let is_whole = self.read(&mut bytes).map_err(|error| (error.to_string(), 1))?;
        if bytes.len() > LONGEST_MEBIBYTES << 20 {
            return Err((format!("the line is longer than {LONGEST_MEBIBYTES} MiB"), 1));
        }
        let (text, is_sound) = match self.encoding {
            _ if bytes.is_empty() => return Ok(None),
            Encoding::Utf8 => utf8(bytes, is_whole),
            Encoding::Utf16(unit) => utf16(&bytes, unit, is_whole),
        };
        // Files that were joined have a byte order mark on later lines too.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
        if !is_sound {
            return Err(("the text is neither UTF-8 nor UTF-16".into(), text.chars().count() + 1));
        }
        Ok(Some(Line { text: text.into(), is_whole }))
    }

    /// Reads up to a line feed, or just past the limit. Returns whether there was a line feed.
    fn read(&mut self, bytes: &mut Vec<u8>) -> io::Result<bool> {
        let mut input = (&mut self.input).take((LONGEST_MEBIBYTES as u64) << 20 | 2);
        let Encoding::Utf16(unit) = self.encoding else {
            input.read_until(b'\n', bytes)?;
            return Ok(bytes.ends_with(b"\n"));
        };
        // Either half of another character can look like a line feed.
        while input.read_until(b'\n', bytes)? > 0 {
            (&mut input).take(bytes.len() as u64 % 2).read_to_end(bytes)?;
            if let (pairs, []) = bytes.as_chunks()
                && pairs.last().is_some_and(|&last| unit(last) == u16::from(b'\n'))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The text up to the first fault, and whether there is none. Half a character where the file was
/// cut off is none.
fn utf8(bytes: Vec<u8>, is_whole: bool) -> (String, bool) {
    String::from_utf8(bytes).map(|text| (text, true)).unwrap_or_else(|error| {
        let fault = error.utf8_error();
        let good = String::from_utf8_lossy(&error.as_bytes()[..fault.valid_up_to()]);
        (good.into(), !is_whole && fault.error_len().is_none())
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, is_whole: bool) -> (String, bool) {
    let mut letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    let text = letters.by_ref().map_while(Result::ok).collect::<String>();
    let is_sound = if is_whole { text.ends_with('\n') } else { letters.next().is_none() };
    (text, is_sound)
}
