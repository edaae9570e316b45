//! What a file or a stream holds, as its first bytes say: a trace or text, perhaps in gzip.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use samebits_harness::__private::is_trace;

use super::lines::Input;

const GZIP: &[u8] = b"\x1f\x8b";
/// A trace is read by seeking, so one that streams is first copied to a file.
const LARGEST_COPY_GIBIBYTES: u64 = 8;

pub enum Opened {
    Trace(File),
    /// As UTF-8, unless it is damaged.
    Text(Input),
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Also gives the size, which is 0 for a pipe.
pub fn file(path: &Path) -> io::Result<(Opened, u64)> {
    if is_standard_input(path) {
        return Ok((stream(io::stdin())?, 0));
    }
    let facts = path.metadata()?;
    if facts.is_dir() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut file = File::open(path)?;
    if facts.is_file() {
        let start = start(&mut file)?;
        file.rewind()?;
        if is_trace(&start) {
            return Ok((Opened::Trace(file), facts.len()));
        }
    }
    Ok((stream(file)?, facts.len()))
}

pub fn stream(mut input: impl Read + Send + 'static) -> io::Result<Opened> {
    let first = start(&mut input)?;
    let is_packed = first.starts_with(GZIP);
    let input = Cursor::new(first).chain(input);
    if is_packed { unpacked(MultiGzDecoder::new(input)) } else { unpacked(input) }
}

fn unpacked(mut input: impl Read + Send + 'static) -> io::Result<Opened> {
    let first = start(&mut input)?;
    let holds_trace = is_trace(&first);
    let input = Cursor::new(first).chain(input);
    if !holds_trace {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        return Ok(Opened::Text(Box::new(BufReader::with_capacity(1 << 16, text))));
    }
    let (mut file, most) = (tempfile::tempfile()?, LARGEST_COPY_GIBIBYTES << 30);
    if io::copy(&mut input.take(most + 1), &mut file)? > most {
        return Err(io::Error::other(format!(
            "a trace of over {LARGEST_COPY_GIBIBYTES} GiB must be a plain file"
        )));
    }
    file.rewind()?;
    Ok(Opened::Trace(file))
}

fn start(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    input.take(32).read_to_end(&mut start).map(|_| start)
}
