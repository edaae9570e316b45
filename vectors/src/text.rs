//! Text as editors and shells save it.

use std::borrow::Cow;

use crate::ParseError;

/// A UTF-8 or UTF-16 file's text, without its byte order mark.
///
/// Windows PowerShell's `>` writes UTF-16. Without a mark, a first character in ASCII gives away
/// the byte order.
pub fn decode_text(file: &[u8]) -> Result<Cow<'_, str>, ParseError> {
    let error_after = |good: &[u8]| ParseError {
        line: good.split(|&byte| byte == b'\n').count(),
        cause: "the file is neither UTF-8 nor UTF-16 text".into(),
    };
    let unit: fn([u8; 2]) -> u16 = match file {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(file)
                .map(|text| text.trim_start_matches('\u{feff}').into())
                .map_err(|error| error_after(&file[..error.valid_up_to()]));
        }
    };
    let (pairs, half) = file.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match letter.map_err(|_| error_after(text.as_bytes()))? {
            '\u{feff}' if text.is_empty() => {}
            letter => text.push(letter),
        }
    }
    if half.is_empty() { Ok(text.into()) } else { Err(error_after(text.as_bytes())) }
}
