//! Response files: the `@file` of a compiler command.

use std::path::Path;

use crate::error::{Error, Result};
use crate::files;
use crate::words::{split_posix, split_windows};

const MAX_RESPONSE_MEBIBYTES: u64 = 16;
const MAX_RESPONSE_DEPTH: usize = 16;
const MAX_RESPONSE_FILES: usize = 256;
const MAX_WORDS: usize = 100_000;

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
