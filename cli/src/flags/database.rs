//! Reads a `compile_commands.json`, and sorts its files by the flags that bear on arithmetic.

use std::collections::HashMap;
use std::path::{self, Path, PathBuf};

use serde::Deserialize;

use super::compiler::Compiler;
use super::syntax::{self, Parsed};
use super::verdict::Verdict;
use crate::error::{Error, Exit, Result};
use crate::files;
use crate::output::distinct;
use crate::words;

const MAX_MEBIBYTES: u64 = 1024;

#[derive(Deserialize)]
#[serde(expecting = "an entry with `directory`, `file`, and `command` or `arguments`")]
struct Entry {
    directory: PathBuf,
    file: String,
    command: Option<String>,
    arguments: Option<Vec<String>>,
}

/// Files that are compiled alike, or whose commands cannot be read for one reason.
pub struct Set {
    pub command: Result<Parsed>,
    pub files: Vec<String>,
}

impl Set {
    pub fn verdict(&self, judge: impl Fn(&Parsed) -> Verdict) -> Verdict {
        let unread =
            |error: &Error| Verdict { error: Some(error.to_string()), ..Verdict::default() };
        self.command.as_ref().map_or_else(unread, judge)
    }
}

#[derive(Default)]
pub struct Database {
    /// In the order of their first files.
    pub sets: Vec<Set>,
    /// Files whose tools do not choose any arithmetic, such as assembly.
    pub skipped: Vec<String>,
}

/// Reads the file, or the one in this folder. `is_wanted` is given each source's whole path.
pub fn read(path: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Database> {
    let path = if path.is_dir() { path.join("compile_commands.json") } else { path.into() };
    let text = files::read_text(&path, MAX_MEBIBYTES)?;
    let failed = |error: &dyn std::fmt::Display| bad_input!("{}: {error}", path.display());
    let whole = path::absolute(&path).map_err(|error| failed(&error))?;
    parse(&text, whole.parent().unwrap_or(&whole), is_wanted).map_err(|error| failed(&error))
}

pub fn parse(text: &str, home: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Database> {
    let entries: Vec<Entry> = serde_json::from_str(text)
        .map_err(|error| bad_input!("not a compile database: {error}"))?;
    let mut database = Database::default();
    let mut places = HashMap::<Result<Compiler>, usize>::new();
    for (number, Entry { directory, file, command, arguments }) in (1..).zip(entries) {
        let folder = home.join(directory);
        let source = tidy(&folder.join(&file));
        if !is_wanted(&source) {
            continue;
        }
        let words = match (arguments, command) {
            (Some(arguments), _) => Ok(arguments),
            (None, Some(command)) => words::split(&command),
            (None, None) => Err(bad_input!("it has neither `command` nor `arguments`")),
        };
        let within = |error: Error| bad_input!("entry {number}, for {file}: {error}");
        let is_ours = syntax::language_of(&file).is_some()
            || words.as_deref().is_ok_and(syntax::names_language);
        let command = if is_ours {
            match syntax::entry(&words.map_err(within)?, &folder, &file) {
                Err(error) if error.exit == Exit::BadInput => return Err(within(error)),
                command => command,
            }
        } else if syntax::has_other_arithmetic(&file) {
            Err(could_not_run!("only C and C++ can be judged; leave these out with --exclude"))
        } else {
            database.skipped.push(source);
            continue;
        };
        let key = command.as_ref().map(|it| it.compiler.clone()).map_err(Clone::clone);
        let place = *places.entry(key).or_insert(database.sets.len());
        match (database.sets.get_mut(place), command) {
            (None, command) => database.sets.push(Set { command, files: Vec::new() }),
            (Some(Set { command: Ok(first), .. }), Ok(this)) => first.ignored.extend(this.ignored),
            _ => {}
        }
        database.sets[place].files.push(source);
    }
    for set in &mut database.sets {
        set.files = distinct(set.files.drain(..));
        if let Ok(Parsed { ignored, .. }) = &mut set.command {
            *ignored = distinct(ignored.drain(..));
        }
    }
    Ok(database)
}

/// The path without `.` and `..`, for people to read and to filter by.
fn tidy(path: &Path) -> String {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        if part != path::Component::ParentDir || !tidy.pop() {
            tidy.push(part);
        }
    }
    tidy.display().to_string()
}
