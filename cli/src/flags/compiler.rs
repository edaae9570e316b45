//! A compiler command, taken apart into flags that can be left out one by one.

use std::fmt;
use std::path::PathBuf;

use crate::words;

/// Whose spelling of flags a compiler takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Syntax {
    Gnu,
    Msvc,
    Rustc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    C,
    #[serde(rename = "c++")]
    Cpp,
    Rust,
}

/// What a flag is for, from the most suspect to the least. A role only guides the search: every
/// verdict comes from running the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Allows other results. A mend removes it.
    Licence,
    /// Any flag that no table lists.
    Other,
    /// Brings in a header, which may hold pragmas, or a plug-in.
    Include,
    /// The optimisation level.
    Level,
    Linker,
    /// Macros and search paths.
    Preprocessor,
    /// Warnings and debug information.
    Cosmetic,
    /// In every trial. It chooses the target, or forbids something, so that leaving it out would
    /// bring faults that the command does not have.
    Fixed,
    /// In no trial. It names a source or an output, or stops short of a program.
    Unused,
    /// In no trial, and the report says so, since it can change the code.
    Ignored,
}

/// An option with its values. Paths in it are absolute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flag {
    pub words: Vec<String>,
    pub role: Role,
}

impl Flag {
    pub fn is_for_linker(&self) -> bool {
        let word = &self.words[0];
        self.role == Role::Linker
            || word.starts_with("-l")
            || !word.starts_with('-') && is_linker_input(word)
    }
}

pub fn is_linker_input(word: &str) -> bool {
    const EXTENSIONS: &[&str] = &["o", "obj", "a", "lib", "so", "dylib", "dll", "tbd", "res"];
    word.contains(".so.") || word.rsplit_once('.').is_some_and(|it| EXTENSIONS.contains(&it.1))
}

impl fmt::Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&words::join(&self.words))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Compiler {
    /// The program, and any words that lead to the compiler, as in `zig cc`. Never empty.
    pub program: Vec<String>,
    pub syntax: Syntax,
    pub language: Language,
    pub flags: Vec<Flag>,
    /// MSVC's `/link` and all that follows it.
    pub tail: Vec<String>,
}

impl Compiler {
    /// The command with these flags, as `--cc` or `--rustflags` takes it.
    pub fn line(&self, flags: &[Flag]) -> String {
        let flags = flags.iter().flat_map(|flag| &flag.words);
        match self.syntax {
            Syntax::Rustc => flags.cloned().collect::<Vec<_>>().join(" "),
            _ => words::join(self.program.iter().chain(flags).chain(&self.tail)),
        }
    }
}

/// Finds a program now, since it will be started in another folder.
pub fn locate(name: &str) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}
