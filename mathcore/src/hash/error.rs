//! The error of a value that refuses to be serialised.

use core::fmt::{self, Write};

const MESSAGE_BYTES: usize = 94;

/// A value's own `Serialize` failed. It keeps the first 94 bytes of that failure's message.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: [u8; MESSAGE_BYTES],
    length: u8,
    truncated: bool,
}

/// Fills an error's message, and stops at the first character that does not fit.
struct MessageWriter<'a>(&'a mut Error);

impl Write for MessageWriter<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            let room = &mut self.0.message[usize::from(self.0.length)..];
            if room.len() < character.len_utf8() {
                return Err(fmt::Error);
            }
            self.0.length += character.encode_utf8(room).len() as u8;
        }
        Ok(())
    }
}

impl serde::ser::Error for Error {
    #[cold]
    fn custom<T: fmt::Display>(message: T) -> Self {
        let mut error = Self { message: [0; MESSAGE_BYTES], length: 0, truncated: false };
        error.truncated = write!(MessageWriter(&mut error), "{message}").is_err();
        error
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = str::from_utf8(&self.message[..usize::from(self.length)]).unwrap_or_default();
        let ellipsis = if self.truncated { "..." } else { "" };
        write!(formatter, "cannot hash the value: {message}{ellipsis}")
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Error({self})")
    }
}

impl core::error::Error for Error {}
