//! Percent-encoding, which keeps a user's name or string to one token of one line.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode_byte};

const RESERVED: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'=');

/// Encodes spaces, `%`, `=`, control characters and everything outside ASCII.
pub fn escape(text: &str) -> Cow<'_, str> {
    percent_encoding::utf8_percent_encode(text, RESERVED).into()
}

/// As [`escape`], and also a first character that would make the word read as a number.
pub fn escape_word(word: &str) -> Cow<'_, str> {
    match word.bytes().next() {
        Some(first) if starts_number(first) => {
            format!("{}{}", percent_encode_byte(first), escape(&word[1..])).into()
        }
        _ => escape(word),
    }
}

/// Whether a value with this first byte is a float or an integer.
pub fn starts_number(first: u8) -> bool {
    first == b'-' || first.is_ascii_digit()
}

/// Undoes either encoding.
pub fn unescape(token: &str) -> Result<Cow<'_, str>, String> {
    if !token.contains('%') {
        return Ok(token.into());
    }
    percent_decode_str(token).decode_utf8().map_err(|_| "a % escape is not UTF-8".into())
}
