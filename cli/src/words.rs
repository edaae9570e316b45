//! Turns a command line into words and back. No shell is involved, so nothing is expanded.

use std::path::Path;

use crate::error::{Error, Result};
use crate::files;

const MAX_RESPONSE_MEBIBYTES: u64 = 16;
const MAX_RESPONSE_DEPTH: usize = 16;
const MAX_RESPONSE_FILES: usize = 256;
const MAX_WORDS: usize = 100_000;

/// Splits as Windows does on Windows, or if the program's path is a Windows path.
pub fn split(line: &str) -> Result<Vec<String>> {
    let starts_with_drive = line.trim_start_matches([' ', '"']).get(1..3) == Some(":\\");
    if cfg!(windows) || starts_with_drive { Ok(split_windows(line)) } else { split_posix(line) }
}

fn split_posix(line: &str) -> Result<Vec<String>> {
    shlex::split(&line.replace("\r\n", "\n")).ok_or_else(|| {
        bad_input!("a quotation is not closed, or the last character is a backslash")
    })
}

/// Backslashes are special only in front of a quotation mark, where each pair stands for one.
fn split_windows(line: &str) -> Vec<String> {
    let (mut words, mut word) = (Vec::new(), None::<String>);
    let (mut is_quoted, mut backslashes) = (false, 0);
    for character in line.chars() {
        if character.is_ascii_whitespace() && !is_quoted {
            words.extend(word.take());
        } else if character == '"' {
            let word = word.get_or_insert_default();
            word.truncate(word.len() - backslashes + backslashes / 2);
            match backslashes % 2 {
                0 => is_quoted = !is_quoted,
                _ => word.push('"'),
            }
        } else {
            word.get_or_insert_default().push(character);
        }
        backslashes = if character == '\\' { backslashes + 1 } else { 0 };
    }
    words.extend(word);
    words
}

/// The line that [`split`] turns into these words, and that a shell takes for them too.
pub fn join<'a>(words: impl IntoIterator<Item = &'a String>) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_=+,./:@%".contains(c);
    let quote = |word: &String| {
        if !word.is_empty() && word.chars().all(|c| is_plain(c) || (cfg!(windows) && c == '\\')) {
            word.clone()
        } else if cfg!(windows) {
            quote_windows(word)
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

fn quote_windows(word: &str) -> String {
    let doubled = |piece: &str| piece.to_owned() + &piece[piece.trim_end_matches('\\').len()..];
    format!("\"{}\"", word.split('"').map(doubled).collect::<Vec<_>>().join("\\\""))
}

/// Replaces each `@file` by its words. As compilers do, it looks for all of them in `folder`.
pub fn expand(words: &[String], folder: &Path, is_msvc: bool) -> Result<Vec<String>> {
    let mut pending: Vec<_> = words.iter().rev().map(|word| (word.clone(), 0)).collect();
    let (mut expanded, mut opened) = (Vec::new(), 0);
    while let Some((word, depth)) = pending.pop() {
        match word.strip_prefix('@') {
            None => expanded.push(word),
            // CMake's list of C++ modules, which exists only after a build.
            Some(name) if name.ends_with(".modmap") => {}
            Some(name) => {
                let path = folder.join(name);
                opened += 1;
                if depth == MAX_RESPONSE_DEPTH || opened > MAX_RESPONSE_FILES {
                    return Err(bad_input!(
                        "{}: response files are limited to {MAX_RESPONSE_FILES} in a command, nested {MAX_RESPONSE_DEPTH} deep",
                        path.display()
                    ));
                }
                // A project may write it only when it is built.
                let text = files::read_text(&path, MAX_RESPONSE_MEBIBYTES);
                let text = text.map_err(Error::could_not_run)?;
                let inner = if is_msvc { Ok(split_windows(&text)) } else { split_posix(&text) };
                let inner = inner.map_err(|error| bad_input!("{}: {error}", path.display()))?;
                pending.extend(inner.into_iter().rev().map(|word| (word, depth + 1)));
            }
        }
        if expanded.len() + pending.len() > MAX_WORDS {
            return Err(bad_input!("the command has more than the limit of {MAX_WORDS} words"));
        }
    }
    Ok(expanded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_keeps_backslashes_except_before_quotes() {
        let words = split(r#""C:\Catalog Files\cl.exe" /I"a b\\" /DX=\"y\" "" a\\b"#).unwrap();
        assert_eq!(words, [r"C:\Catalog Files\cl.exe", r"/Ia b\", r#"/DX="y""#, "", r"a\\b"]);
    }

    #[test]
    fn quoting_is_undone_by_splitting() {
        let words = ["cc", "", "a b", "it's", "$(x);#", r#"\"\\"#, "é\n"].map(String::from);
        assert_eq!(split(&join(&words)).unwrap(), words);
        assert_eq!(split_windows(&words.clone().map(|word| quote_windows(&word)).join(" ")), words);
    }

    #[test]
    fn response_files_nest_within_a_limit() {
        let folder = tempfile::tempdir().unwrap();
        let write = |name, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
        let expand = |word: &str| expand(&[word.into(), "-z".into()], folder.path(), false);
        write("outer", b"\xef\xbb\xbf-a\r\n\r\n@inner '-c d'\r\n");
        write("inner", b"\xff\xfe-\0b\0");
        write("loop", b"@loop @loop");
        assert_eq!(expand("@outer").unwrap(), ["-a", "-b", "-c d", "-z"]);
        assert!(expand("@loop").unwrap_err().message.ends_with("nested 16 deep"));
        assert!(expand("@absent").unwrap_err().message.ends_with("absent: no such file"));
    }
}
