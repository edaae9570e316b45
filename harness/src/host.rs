//! The arguments, files, output and clock of a program that a cell runs.
//!
//! On the web's target std has none of them, so they come from the matrix's launcher there. Nothing
//! that a game calls leads here, so its own module needs no import.

pub use system::*;

/// Whether this is `wasm32-unknown-unknown`.
pub const IS_WEB: bool = cfg!(all(target_family = "wasm", target_os = "unknown"));

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod system {
    use std::ffi::OsString;
    use std::sync::LazyLock;
    use std::time::{Duration, Instant};

    pub use std::io::{stderr, stdout};

    pub use crate::files::read_bytes;

    /// With the program's name first.
    pub fn arguments() -> Vec<OsString> {
        std::env::args_os().collect()
    }

    /// The time since some fixed moment.
    pub fn now() -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }

    /// Lets a panic be seen.
    pub fn show_panics() {}
}

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
#[allow(unsafe_code, missing_docs, reason = "each item is as on the other targets")]
mod system {
    use std::ffi::OsString;
    use std::io::{self, Write};
    use std::path::Path;
    use std::time::Duration;

    // `fetch_*` have the launcher set some bytes aside, and give their number. `take` copies them.
    #[link(wasm_import_module = "samebits")]
    unsafe extern "C" {
        safe fn fetch_arguments() -> i32;
        /// -1 if there is no such file, and -2 if it cannot be read or is longer than `limit`.
        fn fetch_file(name: *const u8, length: usize, limit: f64) -> i32;
        fn take(bytes: *mut u8, length: usize);
        fn print(stream: i32, bytes: *const u8, length: usize);
        safe fn microseconds() -> f64;
    }

    fn taken(length: i32) -> Vec<u8> {
        let mut bytes = vec![0; length as usize];
        // SAFETY: the launcher writes no more than that length.
        unsafe { take(bytes.as_mut_ptr(), bytes.len()) };
        bytes
    }

    pub fn arguments() -> Vec<OsString> {
        String::from_utf8_lossy(&taken(fetch_arguments())).split('\0').map(Into::into).collect()
    }

    pub fn read_bytes(path: &Path, max_mebibytes: u64) -> io::Result<Vec<u8>> {
        let name = path.as_os_str().as_encoded_bytes();
        // SAFETY: the launcher only reads these bytes.
        match unsafe { fetch_file(name.as_ptr(), name.len(), (max_mebibytes << 20) as f64) } {
            -1 => Err(io::ErrorKind::NotFound.into()),
            ..0 => {
                Err(io::Error::other(format!("not a readable file of up to {max_mebibytes} MiB")))
            }
            length => Ok(taken(length)),
        }
    }

    pub fn now() -> Duration {
        Duration::from_micros(microseconds() as u64)
    }

    pub struct Stream(i32);

    pub fn stdout() -> Stream {
        Stream(1)
    }

    pub fn stderr() -> Stream {
        Stream(2)
    }

    impl Write for Stream {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            // SAFETY: the launcher only reads these bytes.
            unsafe { print(self.0, bytes.as_ptr(), bytes.len()) };
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    pub fn show_panics() {
        std::panic::set_hook(Box::new(|panic| _ = writeln!(stderr(), "{panic}")));
    }
}
