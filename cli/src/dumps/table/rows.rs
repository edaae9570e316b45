//! A table's rows, with the lines that they came from.

use std::io::{self, Read};

use crate::dumps::lines::{Fault, Lines};
use crate::dumps::prefix::Prefix;

const LONGEST_MEBIBYTES: usize = 64;

/// Gives `csv` one line at a time, so that it never reads past a row.
struct Feed {
    lines: Lines,
    prefix: Prefix,
    /// What is still to be given of the latest line.
    rest: io::Cursor<Vec<u8>>,
    /// The row so far, and the number of its first line.
    text: String,
    first: u64,
    fault: Option<Fault>,
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.rest.position() == self.rest.get_ref().len() as u64 {
            let has_next = self.lines.next().and_then(|has_next| match self.text.len() >> 20 {
                ..LONGEST_MEBIBYTES if has_next || self.text.is_empty() => Ok(has_next),
                _ => Err(Fault::at(self.first, "a quotation in this row is never closed")),
            });
            match has_next {
                Ok(true) => {}
                Ok(false) => return Ok(0),
                Err(fault) => return Err(io::Error::other(self.fault.insert(fault).to_string())),
            }
            if self.text.is_empty() {
                self.first = self.lines.number;
            } else {
                self.text.push('\n');
            }
            let line = self.prefix.strip(&self.lines.text);
            self.text += if line.is_empty() { line } else { &self.lines.text };
            self.rest.set_position(0);
            self.rest.get_mut().clear();
            self.rest.get_mut().extend_from_slice(line.as_bytes());
            self.rest.get_mut().push(b'\n');
        }
        self.rest.read(buffer)
    }
}

pub struct Rows {
    reader: csv::Reader<Feed>,
    record: csv::StringRecord,
    /// Columns that are lined up with spaces have empty cells between them.
    is_aligned: bool,
}

impl Rows {
    pub fn new(lines: Lines, prefix: Prefix, delimiter: u8) -> Self {
        let feed = Feed {
            lines,
            prefix,
            rest: Default::default(),
            text: String::new(),
            first: 0,
            fault: None,
        };
        let mut builder = csv::ReaderBuilder::new();
        let reader =
            builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(feed);
        Self { reader, record: csv::StringRecord::new(), is_aligned: delimiter == b' ' }
    }

    /// Moves on to the next row that is not empty.
    pub fn next(&mut self) -> Result<bool, Fault> {
        loop {
            self.reader.get_mut().text.clear();
            let has_next = self.reader.read_record(&mut self.record).map_err(|error| {
                let feed = self.reader.get_mut();
                feed.fault.take().unwrap_or_else(|| feed.lines.fault(error.to_string()))
            })?;
            if !has_next || self.cells().any(|cell| !cell.is_empty()) {
                return Ok(has_next);
            }
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.record.iter().map(str::trim).filter(|cell| !self.is_aligned || !cell.is_empty())
    }

    /// The row as the file has it, and its line.
    pub fn written(&self) -> (&str, u64) {
        (&self.reader.get_ref().text, self.reader.get_ref().first)
    }

    pub fn lines(&mut self) -> &mut Lines {
        &mut self.reader.get_mut().lines
    }

    pub fn has_prefixes(&self) -> bool {
        self.reader.get_ref().prefix.is_seen
    }
}
