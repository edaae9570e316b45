//! A child's standard output, read as it comes. The child waits for its reader, so neither memory
//! nor the disk fills up.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::process::{ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use super::family::Family;
use super::interrupt::{self, POLL};
use crate::error::Result;

const CHUNK_BYTES: usize = 256 << 10;
/// Enough for a large state, so that the child computes the next while this one is judged.
const CHUNKS_AHEAD: usize = 48;
const LINE_BYTES: u64 = 16 << 10;
/// How long to wait on a pipe after the child's end. A daemon that it started can hold one open.
const LINGERING: Duration = Duration::from_secs(5);

/// It reads as ended once the child has ended, or was stopped. Dropping it stops the child.
pub struct Stream {
    /// With what has to last as long as it runs. `None` once it has ended.
    running: Option<(Family, Box<dyn Send>)>,
    ending: Option<Result<ExitStatus>>,
    chunks: Receiver<Vec<u8>>,
    chunk: Cursor<Vec<u8>>,
    /// Closes when standard error does.
    errors: Receiver<()>,
    started: Instant,
    limit: Duration,
}

impl Stream {
    /// `on_error` gets each line of standard error, and a long one in pieces.
    pub fn start(
        command: &mut Command,
        limit: Duration,
        companion: Box<dyn Send>,
        mut on_error: impl FnMut(&[u8]) + Send + 'static,
    ) -> Result<Self> {
        interrupt::check()?;
        let program = command.get_program().display().to_string();
        let command = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut family = Family::spawn(command)
            .map_err(|error| could_not_run!("cannot run {program}: {error}"))?;
        let pipes = family.child.stdout.take().zip(family.child.stderr.take());
        let (mut stdout, stderr) = pipes.expect("both are piped");

        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        thread::spawn(move || {
            let (mut buffer, nap) = (vec![0; CHUNK_BYTES], enlarge(&stdout));
            while let Ok(length @ 1..) = stdout.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {
                if length < CHUNK_BYTES {
                    thread::sleep(nap);
                }
            }
        });
        let (is_open, errors) = mpsc::channel();
        thread::spawn(move || {
            let (mut stderr, mut line) = (BufReader::new(stderr), Vec::new());
            while let Ok(1..) = (&mut stderr).take(LINE_BYTES).read_until(b'\n', &mut line) {
                on_error(&line);
                line.clear();
            }
            drop(is_open);
        });
        let (running, chunk, started) =
            (Some((family, companion)), Cursor::default(), Instant::now());
        Ok(Self { running, ending: None, chunks, chunk, errors, started, limit })
    }

    /// Waits for the child, once its output has been read. The error says why it was stopped.
    pub fn finish(&mut self) -> Result<ExitStatus> {
        while self.running.is_some() {
            self.supervise(POLL);
        }
        _ = self.errors.recv_timeout(LINGERING);
        self.ending.clone().expect("it has ended")
    }

    fn supervise(&mut self, patience: Duration) {
        let Some((family, _)) = &mut self.running else { return };
        let waited = match patience.is_zero() {
            true => family.child.try_wait(),
            false => family.child.wait_timeout(patience),
        };
        self.ending = match waited {
            Ok(Some(status)) => Some(Ok(status)),
            Err(error) => Some(Err(could_not_run!("cannot wait for it: {error}"))),
            Ok(None) if self.started.elapsed() >= self.limit => {
                Some(Err(could_not_run!("timed out after {} s", self.limit.as_secs())))
            }
            Ok(None) => interrupt::check().err().map(Err),
        };
        self.running.take_if(|_| self.ending.is_some());
    }
}

/// Gives for how long the pipe can be left to fill. Waking for each line would cost a quarter of
/// the time.
#[cfg(target_os = "linux")]
fn enlarge(pipe: &ChildStdout) -> Duration {
    let enlarged = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
    enlarged.map_or(Duration::ZERO, |_| Duration::from_micros(250))
}

#[cfg(not(target_os = "linux"))]
fn enlarge(_: &ChildStdout) -> Duration {
    Duration::ZERO
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.fill_buf()?.is_empty() {
            // Once the child has gone, only a daemon can write for ever.
            if self.running.is_none() && self.started.elapsed() > self.limit + LINGERING {
                return Ok(0);
            }
            self.supervise(Duration::ZERO);
            match self.chunks.recv_timeout(if self.running.is_some() { POLL } else { LINGERING }) {
                Ok(chunk) => self.chunk = Cursor::new(chunk),
                Err(RecvTimeoutError::Timeout) if self.running.is_some() => {}
                Err(_) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
