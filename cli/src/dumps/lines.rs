//! A text's lines, one at a time. They end in LF, CRLF or CR.

use std::fmt;
use std::io::{self, BufRead};
use std::mem;

use super::printed::marks::is_mark;
use super::printed::records;
use super::printed::tail::Tail;

const LONGEST_MEBIBYTES: usize = 64;

pub type Input = Box<dyn BufRead + Send>;

/// What is wrong with a text, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: u64,
    pub column: Option<usize>,
    pub cause: String,
}

impl Fault {
    pub fn at(line: u64, cause: impl Into<String>) -> Self {
        Self { line, column: None, cause: cause.into() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = self.column.map(|column| format!(":{column}")).unwrap_or_default();
        write!(f, "{}{column}: {}", self.line, self.cause)
    }
}

pub struct Lines {
    input: Input,
    /// The latest, without its ending or its colours. A byte that is not UTF-8 is spelled out, and so
    /// stays apart from all others.
    pub text: String,
    pub number: u64,
    /// Whether it has an ending, and the text does not break off in it.
    pub is_whole: bool,
    /// The column of its first byte that is not UTF-8.
    pub misencoded: Option<usize>,
    follows_return: bool,
    pub listener: Option<Listener>,
}

/// What is kept of a program's lines, beside its states.
#[derive(Default)]
pub struct Listener {
    pub tail: Tail,
    /// These are taken out of the lines.
    pub marks: Vec<(u64, String)>,
}

impl Lines {
    /// `number` lines have come before `input`.
    pub fn after(number: u64, input: Input) -> Self {
        let (text, misencoded, follows_return, listener) = Default::default();
        Self { input, text, number, is_whole: true, misencoded, follows_return, listener }
    }

    /// Moves on to the next line, if there is one.
    pub fn next(&mut self) -> Result<bool, Fault> {
        while self.next_of_any_kind()? {
            match &mut self.listener {
                Some(listener) if is_mark(&self.text) => {
                    listener.marks.push((self.number, self.text.clone()));
                    continue;
                }
                Some(_) if self.text.contains('@') && records::begins(self.text.as_bytes()) => {
                    return Err(
                        self.fault("samebits_suite.h begins after other states; call it earlier")
                    );
                }
                Some(listener) => listener.tail.push(self.text.as_bytes()),
                None => {}
            }
            return Ok(true);
        }
        Ok(false)
    }

    fn next_of_any_kind(&mut self) -> Result<bool, Fault> {
        let mut bytes = mem::take(&mut self.text).into_bytes();
        bytes.clear();
        bytes.shrink_to(1 << 20);
        if !self.read(&mut bytes).map_err(|error| Fault::at(self.number + 1, error.to_string()))? {
            return Ok(false);
        }
        self.number += 1;
        if memchr::memchr(b'\x1b', &bytes).is_some() {
            bytes = without_colours(&bytes);
        }
        self.misencoded = None;
        self.text = String::from_utf8(bytes).unwrap_or_else(|error| {
            let (bytes, fault) = (error.as_bytes(), error.utf8_error());
            // Where the text was cut off, half a character is no fault.
            if self.is_whole || fault.error_len().is_some() {
                let before = String::from_utf8_lossy(&bytes[..fault.valid_up_to()]);
                self.misencoded = Some(before.chars().count() + 1);
            }
            let spelled = |chunk: std::str::Utf8Chunk| {
                let invalid = chunk.invalid().escape_ascii().to_string();
                chunk.valid().to_owned() + &invalid.replace('\\', "\\\\")
            };
            bytes.utf8_chunks().map(spelled).collect()
        });
        if !self.is_whole {
            // A crash leaves half a character of UTF-16, or a block that was never filled.
            self.text.truncate(self.text.trim_end_matches(['\u{fffd}', '\0']).len());
        }
        Ok(true)
    }

    fn read(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        loop {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                self.is_whole &= line.is_empty();
                return Ok(!line.is_empty());
            }
            if mem::take(&mut self.follows_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            self.follows_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if line.len() > LONGEST_MEBIBYTES << 20 {
                let cause = format!("the line is longer than {LONGEST_MEBIBYTES} MiB");
                return Err(io::Error::other(cause));
            } else if end.is_some() {
                return Ok(true);
            }
        }
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::at(self.number, cause)
    }
}

/// Only colours go: any other control character may be a state's own.
fn without_colours(mut line: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(line.len());
    while let [first, rest @ ..] = line {
        let code = line.strip_prefix(b"\x1b[").unwrap_or_default();
        let length = code.iter().take_while(|byte| byte.is_ascii_digit() || **byte == b';').count();
        line = code[length..].strip_prefix(b"m").unwrap_or_else(|| {
            plain.push(*first);
            rest
        });
    }
    plain
}
