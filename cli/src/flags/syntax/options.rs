//! Groups words into flags, and gives each its role.

use std::iter::Peekable;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::LazyLock;

use super::language_of;
use super::tables::{self, Index, Match};
use crate::error::{Error, Result};
use crate::flags::compiler::{Flag, Role, Syntax, is_linker_input};

static GNU: LazyLock<Index> = LazyLock::new(|| Index::new(tables::GNU));
static MSVC: LazyLock<Index> = LazyLock::new(|| Index::new(tables::MSVC));
static RUSTC: LazyLock<Index> = LazyLock::new(|| Index::new(tables::RUSTC));

/// Each hands the next word to another stage.
const WRAPPERS: &[&str] = &["-Xclang", "-Xpreprocessor", "-Xassembler", "-Xlinker"];
/// Files that a command may name, and that are left out like its sources.
const OTHER_SOURCES: &[&str] = &["h", "hh", "hpp", "hxx", "s", "S", "asm", "def", "rc"];

type Words<'a> = Peekable<slice::Iter<'a, String>>;

pub struct Reader<'a> {
    pub syntax: Syntax,
    /// Where relative paths start.
    pub folder: &'a Path,
    /// The source file, if the command is from a database.
    pub file: Option<&'a str>,
}

impl Reader<'_> {
    pub fn flags(&self, words: &[String]) -> Result<Vec<Flag>> {
        let mut words = words.iter().peekable();
        let mut flags = Vec::new();
        while let Some(word) = words.next() {
            flags.push(if !self.is_option(word) {
                self.input(word)?
            } else if WRAPPERS.contains(&word.as_str()) {
                self.wrapped(word, &mut words)?
            } else if let Some(inner) = for_clang(word) {
                self.clang_option(word, inner, &mut words)
            } else {
                self.option(word, &mut words)?
            });
        }
        // Macros, paths and the linker's options may hold a dollar sign of their own.
        let chosen = flags.iter().filter(|it| it.role <= Role::Other || it.role == Role::Level);
        let mut words = chosen.flat_map(|flag| &flag.words);
        match words.find(|word| has_variable(word) && !Path::new(word).exists()) {
            Some(word) => Err(not_understood(word)),
            None => Ok(flags),
        }
    }

    fn input(&self, word: &str) -> Result<Flag> {
        let is_source = language_of(word).is_some()
            || word.rsplit_once('.').is_some_and(|it| OTHER_SOURCES.contains(&it.1))
            || self
                .file
                .is_some_and(|file| Path::new(file).file_name() == Path::new(word).file_name());
        if self.file.is_none() && is_linker_input(word) {
            Ok(Flag { words: vec![absolute(self.folder, word)], role: Role::Other })
        } else if is_source || is_linker_input(word) {
            Ok(Flag { words: vec![word.into()], role: Role::Unused })
        } else {
            Err(not_understood(word))
        }
    }

    /// For clang-cl on Unix, a word that starts with a slash may also be a source's path.
    fn is_option(&self, word: &str) -> bool {
        let is_file = || {
            self.file == Some(word)
                || ((language_of(word).is_some() || is_linker_input(word))
                    && (self.find(word).is_none() || Path::new(word).is_file()))
        };
        word.starts_with('-')
            || (self.syntax == Syntax::Msvc && word.starts_with('/') && !is_file())
    }

    fn find(&self, word: &str) -> Option<Match> {
        match (self.syntax, word.strip_prefix('/')) {
            (Syntax::Msvc, Some(name)) => MSVC.find(&format!("-{name}")),
            (Syntax::Msvc, None) => MSVC.find(word).or_else(|| GNU.find(word)),
            _ => GNU.find(word),
        }
    }

    fn option(&self, word: &str, rest: &mut Words) -> Result<Flag> {
        let mut words = vec![word.to_owned()];
        let Some(Match { mut role, name_length, takes_next, is_path }) = self.find(word) else {
            // What follows an unknown option is its value, unless it is an input. The options that
            // choose the code hold theirs, but for the few in the table.
            let is_whole =
                word.contains(['=', ':']) || word.starts_with("-f") || word.starts_with("-m");
            let is_value = |next: &&String| {
                !is_whole && !self.is_option(next) && next.is_ascii() && self.input(next).is_err()
            };
            words.extend(rest.next_if(is_value).cloned());
            return Ok(Flag { words, role: Role::Other });
        };
        if takes_next {
            let value = value_of(word, rest)?;
            // The program is no header to precompile, and no module.
            if word == "-x" && !matches!(&*value, "c" | "c++") {
                role = Role::Unused;
            }
            words.push(if is_path { self.path(role, &value) } else { value });
        } else if is_path {
            // In `-I=dir`, the sign stands for the sysroot.
            let has_sign = name_length > 2 && word[name_length..].starts_with('=');
            let (name, value) = word.split_at(name_length + usize::from(has_sign));
            words[0] = name.to_owned() + &self.path(role, value);
        }
        Ok(Flag { words, role })
    }

    /// A bare name that is not in the folder is one that the compiler searches for.
    fn path(&self, role: Role, value: &str) -> String {
        let may_be_searched = matches!(role, Role::Include | Role::Fixed);
        if value.starts_with('=') || (may_be_searched && !self.folder.join(value).exists()) {
            value.into()
        } else {
            absolute(self.folder, value)
        }
    }

    /// `-Xclang -option`, or `-Xclang -option -Xclang value`.
    fn wrapped(&self, wrapper: &String, rest: &mut Words) -> Result<Flag> {
        let inner = value_of(wrapper, rest)?;
        let found = GNU.find(&inner);
        let role = match found {
            _ if wrapper == "-Xlinker" => Role::Linker,
            // It takes the place of compiling.
            _ if inner == "-plugin" => Role::Ignored,
            Some(found) if wrapper != "-Xassembler" => found.role,
            _ => Role::Other,
        };
        let mut words = vec![wrapper.clone(), inner];
        loop {
            let mut ahead = rest.clone();
            match (ahead.next(), ahead.next()) {
                (Some(next), Some(value)) if next == wrapper && !value.starts_with('-') => {
                    let is_path = found.is_some_and(|found| found.is_path);
                    let value = if is_path { self.path(role, value) } else { value.clone() };
                    words.extend([wrapper.clone(), value]);
                    *rest = ahead;
                }
                _ => return Ok(Flag { words, role }),
            }
        }
    }

    /// clang-cl's `/clang:-option`, or `/clang:-option /clang:value`.
    fn clang_option(&self, word: &str, inner: &str, rest: &mut Words) -> Flag {
        let is_value = |next: &&String| for_clang(next).is_some_and(|it| !it.starts_with('-'));
        let words = [word.to_owned()].into_iter().chain(rest.next_if(is_value).cloned()).collect();
        Flag { words, role: GNU.find(inner).map_or(Role::Other, |found| found.role) }
    }
}

pub fn rustc(words: &[String]) -> Result<Vec<Flag>> {
    let mut rest = words.iter().peekable();
    let mut flags = Vec::new();
    while let Some(word) = rest.next() {
        if !word.starts_with('-') {
            return Err(bad_input!("`{word}` is not a flag; give only what RUSTFLAGS would hold"));
        }
        let mut words = vec![word.clone()];
        if matches!(&**word, "-C" | "-Z" | "--codegen")
            || RUSTC.find(word).is_some_and(|found| found.takes_next)
        {
            words.push(value_of(word, &mut rest)?);
        } else if word.starts_with("--") && !word.contains('=') {
            words.extend(rest.next_if(|next| !next.starts_with('-')).cloned());
        }
        let joined = words.concat().replace("--codegen=", "-C").replace("--codegen", "-C");
        let found = RUSTC.find(&joined.replace('_', "-"));
        flags.push(Flag { words, role: found.map_or(Role::Other, |found| found.role) });
    }
    Ok(flags)
}

fn value_of(option: &str, rest: &mut Words) -> Result<String> {
    rest.next().cloned().ok_or_else(|| bad_input!("`{option}` lacks its value"))
}

fn for_clang(word: &str) -> Option<&str> {
    word.strip_prefix(['/', '-'])?.strip_prefix("clang:")
}

/// Whether a shell or make was meant to put something else in the word's place.
fn has_variable(word: &str) -> bool {
    let starts_name = |c: char| c.is_ascii_alphabetic() || "({_@".contains(c);
    let is_name = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_alphanumeric() || c == '_');
    word.contains('`')
        || word.split('$').skip(1).any(|rest| rest.starts_with(starts_name))
        || word
            .split('%')
            .skip(1)
            .collect::<Vec<_>>()
            .split_last()
            .is_some_and(|it| it.1.iter().any(|it| is_name(it)))
}

/// A word that would otherwise vanish, and let the rest of the command pass.
fn not_understood(word: &str) -> Error {
    let why = if has_variable(word) {
        "has a variable in it, and nothing is expanded; write out its value"
    } else if word.starts_with(|c| ('\u{2010}'..='\u{2015}').contains(&c) || c == '\u{2212}') {
        "starts with a typographic dash; type a hyphen"
    } else if word.starts_with('/') && MSVC.find(&word.replacen('/', "-", 1)).is_some() {
        "is in MSVC's syntax, which this compiler does not take"
    } else {
        "is neither an option nor a source, an object or a library; is a hyphen missing?"
    };
    bad_input!("`{word}` {why}")
}

pub fn absolute(folder: &Path, path: &str) -> String {
    folder.join(path).components().collect::<PathBuf>().display().to_string()
}
