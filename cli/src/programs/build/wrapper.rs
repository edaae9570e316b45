//! What `CC` and `CXX` name: this program under a compiler's name, which then starts that compiler.
//!
//! A Makefile that sets `CFLAGS` drops the environment's, and every cell would build the same code.
//! So the wrapper adds the cell's flags itself, and leaves a sign that it was used.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::SystemTime;
use std::{env, fs};

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::{files, output};

const SETTINGS: &str = "samebits-wrapper.json";
const USED: &str = "used";

#[derive(Serialize, Deserialize)]
pub struct Wrapper {
    pub compiler: Vec<String>,
    /// Before the build's own flags, which can undo them.
    pub first: Vec<String>,
    pub last: Vec<String>,
    pub link_flags: Vec<String>,
}

impl Wrapper {
    /// Gives its path, in a folder of its own below the program's tools.
    pub fn install(&self, folder: &Path) -> Result<PathBuf> {
        let name =
            self.compiler.iter().rfind(|word| !word.starts_with('-')).unwrap_or(&self.compiler[0]);
        let mut path =
            folder.join(Path::new(name).file_name().unwrap_or_default()).into_os_string();
        path.push(env::consts::EXE_SUFFIX);
        let path = PathBuf::from(path);
        files::refresh(&folder.join(SETTINGS), &serde_json::json!(self).to_string())?;
        _ = fs::remove_file(&path);
        #[cfg(unix)]
        let made = env::current_exe().and_then(|own| std::os::unix::fs::symlink(own, &path));
        #[cfg(not(unix))]
        let made = env::current_exe().and_then(|own| fs::copy(own, &path)).map(drop);
        made.map_err(|error| files::unwritable(&path, &error)).map(|()| path)
    }

    fn run(&self, arguments: &[OsString], tools: &Path) -> ExitCode {
        let is_one_of =
            |words: &[&str]| arguments.iter().any(|it| words.iter().any(|word| it == word));
        let has_input =
            arguments.iter().any(|it| it == "-" || !it.as_encoded_bytes().starts_with(b"-"));
        let mut command = Command::new(&self.compiler[0]);
        command.args(&self.compiler[1..]).args(&self.first).args(arguments).args(&self.last);
        if has_input && !is_one_of(&["-E", "-M", "-MM", "-fsyntax-only"]) {
            command.args(self.link_flags.iter().filter(|_| !is_one_of(&["-c", "-S"])));
            _ = fs::write(
                tools.join(USED),
                format!("{} {:?}", std::process::id(), SystemTime::now()),
            );
        }
        match command.status() {
            Ok(status) => ExitCode::from(if status.success() { 0 } else { 1 }),
            Err(error) => {
                output::finish(Err(could_not_run!("cannot run {}: {error}", self.compiler[0])))
            }
        }
    }
}

/// Which process last compiled or linked through one of these wrappers, and when.
pub fn last_use(tools: &Path) -> Option<Vec<u8>> {
    fs::read(tools.join(USED)).ok()
}

pub fn forget_uses(tools: &Path) {
    _ = fs::remove_file(tools.join(USED));
}

/// Acts as the compiler, if this program was started as a wrapper.
pub fn serve() -> Option<ExitCode> {
    let mut arguments = env::args_os();
    let own = PathBuf::from(arguments.next()?);
    let tools = own.parent().filter(|_| own.is_absolute())?.parent()?;
    let wrapper: Wrapper =
        serde_json::from_slice(&fs::read(own.with_file_name(SETTINGS)).ok()?).ok()?;
    Some(wrapper.run(&arguments.collect::<Vec<_>>(), tools))
}
