//! Starts the fresh process, and waits for its answer.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::{ANSWER, Answer, Call, REQUEST, Request, VARIABLE};
use crate::desync::sync::Status;
use crate::desync::sync::trial::{Tried, Watch};
use crate::state::marks::Marks;

const LOG: &str = "stderr";

pub fn check(call: &Call, directory: &Path, timeout: Duration, watch: &mut Watch) -> Tried<String> {
    let unambiguous = || match call.is_ambiguous() {
        true => Err(Status::NotRun(
            "sync tests ran side by side on threads of one name, so a fresh process cannot tell \
             them apart; name each thread"
                .into(),
        )),
        false => Ok(()),
    };
    let cannot = |error: io::Error| {
        Status::NotRun(format!(
            "cannot run this program again: {error}\n\
             under an emulator or on WebAssembly, use `.skip(Check::FreshProcess)`"
        ))
    };
    unambiguous()?;
    let program = env::current_exe().map_err(cannot)?;
    let arguments = arguments(&program, call.thread.as_deref())?;
    let mut child =
        start(&program, &arguments, &call.request(watch.tick), directory).map_err(cannot)?;
    let ended = wait(&mut child, timeout);
    if !matches!(ended, Ok(Some(_))) {
        let _ = child.kill();
        let _ = child.wait();
    }
    unambiguous()?;

    // An answer stands even if the program then hung or crashed on its way out.
    let answer = fs::read(directory.join(ANSWER)).unwrap_or_default();
    _ = fs::remove_file(directory.join(ANSWER));
    if let Ok((tried, wrong)) = postcard::from_bytes::<Answer>(&answer) {
        watch.wrong = wrong.map(|(hash, marks)| (hash, Marks::from_bytes(&marks)));
        return tried.map(|()| "1 more run".into());
    }
    let reason = match ended.map_err(cannot)? {
        Some(status) => format!(
            "the fresh process ended without an answer ({status})\n\
             started again, the program must come to this call by itself; in a test, make the call \
             on the test's own thread"
        ),
        None => format!("the fresh process was stopped after {timeout:.1?}; see `process_timeout`"),
    };
    Err(Status::NotRun(reason + &last_words(&directory.join(LOG)).unwrap_or_default()))
}

/// Rust's test harness names each test's thread after it, under nextest too. Any other program
/// gets its own arguments again.
fn arguments(program: &Path, thread: Option<&str>) -> Tried<Vec<OsString>> {
    match thread {
        Some(test) if test != "main" && is_test(program) => {
            Ok([test, "--exact", "--include-ignored", "--nocapture"].map(Into::into).into())
        }
        None if is_test(program) => Err(Status::NotRun(
            "only a test's own thread says which test to start again; call `run` there".into(),
        )),
        _ => Ok(env::args_os().skip(1).collect()),
    }
}

/// Cargo ends the name of a test's executable with a hash.
fn is_test(program: &Path) -> bool {
    let suffix = program.file_stem().and_then(|stem| stem.to_str()?.rsplit_once('-'));
    suffix.is_some_and(|(_, hash)| hash.len() == 16 && hash.bytes().all(|b| b.is_ascii_hexdigit()))
}

fn start(
    program: &Path,
    arguments: &[OsString],
    request: &Request,
    directory: &Path,
) -> io::Result<Child> {
    let request = postcard::to_allocvec(request).expect("a request is plain data");
    fs::write(directory.join(REQUEST), request)?;
    Command::new(program)
        .args(arguments)
        .env(VARIABLE, directory)
        // A backtrace would push the panic's message out of the last words.
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(File::create(directory.join(LOG))?)
        .spawn()
}

fn wait(child: &mut Child, timeout: Duration) -> io::Result<Option<ExitStatus>> {
    let began = Instant::now();
    loop {
        let status = child.try_wait()?;
        if status.is_some() || began.elapsed() >= timeout {
            return Ok(status);
        }
        thread::sleep(Duration::from_millis(5));
    }
}

/// The end of the child's standard error, each line after a line break.
fn last_words(log: &Path) -> io::Result<String> {
    const MOST: u64 = 1000;
    let mut file = File::open(log)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MOST)))?;
    let mut bytes = Vec::new();
    file.take(MOST).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let printable = |line: &str| line.replace(char::is_control, " ");
    Ok(text.trim().lines().map(|line| format!("\n| {}", printable(line))).collect())
}
