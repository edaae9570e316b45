//! The start of a text, which is read to find its layout and then read again.

use std::io::{self, BufRead, Cursor, Read};

use super::lines::{Input, Lines};

pub struct Sample {
    pub bytes: Vec<u8>,
    /// Whether that is all of the text.
    pub is_all: bool,
    /// How many lines before it were given up.
    forgotten: u64,
    rest: Input,
}

impl Sample {
    pub fn new(rest: Input) -> Self {
        Self { bytes: Vec::new(), is_all: false, forgotten: 0, rest }
    }

    /// Reads on to `size`, or to a line that `is_enough`, and says whether there was one.
    pub fn grow(&mut self, size: usize, is_enough: fn(&[u8]) -> bool) -> bool {
        while self.bytes.len() < size && !self.is_all {
            let start = self.bytes.len();
            match (&mut self.rest).take(1 << 20).read_until(b'\n', &mut self.bytes) {
                Ok(length) => self.is_all = length == 0,
                // What came before the damage still counts.
                Err(error) => {
                    self.rest = Box::new(io::BufReader::new(Failing(error)));
                    self.is_all = true;
                }
            }
            if is_enough(&self.bytes[start..]) {
                return true;
            }
        }
        false
    }

    pub fn forget(&mut self) {
        self.forgotten += memchr::memchr_iter(b'\n', &self.bytes).count() as u64;
        self.bytes.clear();
    }

    pub fn is_from_the_start(&self) -> bool {
        self.forgotten == 0
    }

    /// The whole lines of the sample alone.
    pub fn lines(&self) -> Lines {
        let last = memchr::memrchr2(b'\n', b'\r', &self.bytes).filter(|_| !self.is_all);
        let bytes = &self.bytes[..last.map_or(self.bytes.len(), |last| last + 1)];
        Lines::after(self.forgotten, Box::new(Cursor::new(bytes.to_vec())))
    }

    /// Those of the whole text.
    pub fn into_lines(self) -> Lines {
        Lines::after(self.forgotten, Box::new(Cursor::new(self.bytes).chain(self.rest)))
    }
}

struct Failing(io::Error);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other(self.0.to_string()))
    }
}
