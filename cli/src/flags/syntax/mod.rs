//! Reads compiler commands in the syntax of gcc and clang, of MSVC, and of rustc.

mod options;
mod tables;
#[cfg(test)]
mod tests;

use std::path::Path;

use self::options::Reader;
use super::compiler::{Compiler, Flag, Language, Role, Syntax};
use super::response;
use crate::error::Result;
use crate::words;

/// They are left out: a trial must not fill a cache, or travel to another machine.
const LAUNCHERS: &[&str] = &["ccache", "sccache", "buildcache", "distcc", "icecc", "gomacc"];
const SHELLS: &[&str] = &["sh", "bash", "dash", "zsh", "cmd", "powershell", "pwsh", "cd"];
const SHELL_OPERATORS: &[&str] = &["&&", "||", ";", "|", "&", "<", ">", ">>", "2>", "2>&1"];
const MSVC_NAMES: &[&str] = &["cl", "icl", "icx-cl", "clang-cl"];

/// A command, and the flags in it that can change the code but are not tried.
pub struct Parsed {
    pub compiler: Compiler,
    pub ignored: Vec<String>,
}

/// The language of a source file, if it is C or C++, or their Objective kin.
pub fn language_of(file: &str) -> Option<Language> {
    let extension = file.rsplit_once('.')?.1;
    match &*extension.to_lowercase() {
        "c" | "m" if extension != "C" => Some(Language::C),
        "c" | "cc" | "cp" | "cpp" | "cxx" | "c++" | "cppm" | "ixx" | "mm" => Some(Language::Cpp),
        _ => None,
    }
}

/// Whether a database's command says that its file is C or C++, whatever it is called.
pub fn names_language(words: &[String]) -> bool {
    let is_joined =
        |word: &String| matches!(&**word, "-xc" | "-xc++" | "/TC" | "/TP" | "-TC" | "-TP");
    words.iter().any(is_joined)
        || words.windows(2).any(|pair| pair[0] == "-x" && matches!(&*pair[1], "c" | "c++"))
}

/// Whether a file is in another language whose compiler chooses how to do arithmetic.
pub fn has_other_arithmetic(file: &str) -> bool {
    const EXTENSIONS: &str = "cu hip ispc cl f for f77 f90 f95 f03 f08 swift rs d zig";
    let extension = file.rsplit_once('.').map_or("", |it| it.1);
    EXTENSIONS.split(' ').any(|known| known.eq_ignore_ascii_case(extension))
}

/// The value of `--cc`.
pub fn typed(line: &str, folder: &Path) -> Result<Parsed> {
    let words = words::split(line)?;
    refuse_shell(&words)?;
    Ok(finish(read(&words, folder, None)?))
}

fn refuse_shell(words: &[String]) -> Result {
    match words.iter().find(|word| SHELL_OPERATORS.contains(&word.as_str())) {
        Some(it) => Err(bad_input!("`{it}` needs a shell, and the command is run without one")),
        None => Ok(()),
    }
}

/// An entry of a compile database, with only what can bear on its arithmetic.
pub fn entry(words: &[String], folder: &Path, file: &str) -> Result<Parsed> {
    // Where the compiler's messages went has no bearing on its code.
    let mut words = words;
    loop {
        words = match words {
            [rest @ .., last] if last == "2>&1" => rest,
            [rest @ .., sign, _] if matches!(&**sign, ">" | ">>" | "2>") => rest,
            _ => break,
        };
    }
    refuse_shell(words)?;
    let mut compiler = read(words, folder, Some(file))?;
    let reads_headers = (compiler.flags.iter())
        .any(|flag| flag.role == Role::Include || flag.words[0].starts_with("-nostdinc"));
    for flag in &mut compiler.flags {
        flag.role = match flag.role {
            Role::Preprocessor if reads_headers => Role::Preprocessor,
            Role::Preprocessor | Role::Cosmetic | Role::Linker => Role::Unused,
            // No table knows every option that writes. One without a path can reach only the
            // folder that the compiler is started in, which is ours.
            Role::Licence | Role::Other | Role::Level if has_path(flag) => Role::Ignored,
            role => role,
        };
    }
    compiler.tail.clear();
    Ok(finish(compiler))
}

/// The value of `--rustflags`, split as cargo splits `RUSTFLAGS`.
pub fn rustflags(line: &str, rustc: String) -> Result<Parsed> {
    let words: Vec<_> = line.split_whitespace().map(String::from).collect();
    let flags = options::rustc(&words)?;
    let (syntax, language) = (Syntax::Rustc, Language::Rust);
    Ok(finish(Compiler { program: vec![rustc], syntax, language, flags, tail: Vec::new() }))
}

fn has_path(flag: &Flag) -> bool {
    // MSVC's options start with a slash.
    let first = flag.words[0].strip_prefix('/').unwrap_or(&flag.words[0]);
    first.contains(['/', '\\']) || flag.words[1..].iter().any(|word| word.contains(['/', '\\']))
}

fn finish(mut compiler: Compiler) -> Parsed {
    let ignored = compiler.flags.iter().filter(|flag| flag.role == Role::Ignored);
    let ignored = ignored.map(Flag::to_string).collect();
    compiler.flags.retain(|flag| flag.role < Role::Unused);
    Parsed { compiler, ignored }
}

/// A program's name in lower case, without its folder and `.exe`.
fn name(program: &str) -> String {
    let name = program.rsplit(['/', '\\']).next().unwrap_or(program).to_lowercase();
    name.strip_suffix(".exe").unwrap_or(&name).into()
}

/// Whether a word is named like a compiler, as `aarch64-linux-gnu-g++-12` is.
fn is_compiler(word: &str) -> bool {
    let known = ["cc", "c++", "gcc", "g++", "clang", "clang++", "cl", "icx", "icpx"];
    name(word).split('-').any(|piece| known.contains(&piece))
}

/// The program, without launchers, and the words after it.
fn program(words: &[String]) -> Result<(&[String], &[String])> {
    let is_launcher = |word: &String| LAUNCHERS.contains(&&*name(word));
    // ccache takes settings in front of the compiler.
    let start = match words.first() {
        Some(first) if is_launcher(first) => {
            words.iter().take_while(|word| is_launcher(word) || word.contains('=')).count()
        }
        _ => 0,
    };
    let words = &words[start..];
    match words.first() {
        None => Err(bad_input!("there is no compiler in the command")),
        Some(first) if first.is_empty() || first.starts_with('-') => {
            Err(bad_input!("the command must start with a compiler, not with `{first}`"))
        }
        Some(first) if SHELLS.contains(&&*name(first)) => {
            Err(bad_input!("`{first}` is not a compiler, and no command is run through a shell"))
        }
        Some(_) => {
            let mut leading = words.iter().take_while(|word| !word.starts_with(['-', '@']));
            Ok(words.split_at(leading.position(|word| is_compiler(word)).unwrap_or(0) + 1))
        }
    }
}

fn read(words: &[String], folder: &Path, file: Option<&str>) -> Result<Compiler> {
    let (program, rest) = program(words)?;
    let driver = name(&program[program.len() - 1]);
    let is_msvc = MSVC_NAMES.contains(&&*driver)
        || driver.starts_with("clang-cl-")
        || rest.iter().any(|word| word == "--driver-mode=cl");
    let syntax = if is_msvc { Syntax::Msvc } else { Syntax::Gnu };
    let words = response::expand(rest, folder, is_msvc)?;
    if words.iter().chain(program).any(|word| word.contains('\0')) {
        return Err(bad_input!("the command has a NUL character"));
    }

    let is_link = |word: &String| is_msvc && matches!(&**word, "/link" | "-link");
    let (words, tail) = words.split_at(words.iter().position(is_link).unwrap_or(words.len()));
    let names_output = |word: &&String| {
        let option = word.strip_prefix(['/', '-']).unwrap_or("").to_lowercase();
        tables::MSVC_LINKER_OUTPUTS.iter().any(|output| option.starts_with(output))
    };
    let tail = tail.iter().filter(|word| !names_output(word)).cloned().collect();

    let mut program = program.to_vec();
    for word in program.iter_mut().filter(|word| word.contains('/') && !word.contains('=')) {
        *word = options::absolute(folder, word);
    }
    let flags = Reader { syntax, folder, file }.flags(words)?;
    let asks_for_cpp = |word: &String| {
        word.contains("++") && (word.starts_with("-std") || word.starts_with("/std"))
            || matches!(&**word, "c++" | "-xc++" | "/TP" | "-TP")
            || (file.is_none() && language_of(word) == Some(Language::Cpp))
    };
    let is_cpp = driver.contains("++")
        || file.and_then(language_of) == Some(Language::Cpp)
        || words.iter().any(asks_for_cpp);
    let language = if is_cpp { Language::Cpp } else { Language::C };
    Ok(Compiler { program, syntax, language, flags, tail })
}

/// A flag that a mend adds. Later searches keep it.
pub fn added(word: &str) -> Flag {
    Flag { words: vec![word.into()], role: Role::Fixed }
}
