//! Turns a command line into words and back. No shell is involved, so nothing is expanded.

use crate::error::Result;

/// Splits as Windows does on Windows, or if the program's path is a Windows path.
pub fn split(line: &str) -> Result<Vec<String>> {
    let starts_with_drive = line.trim_start_matches([' ', '"']).get(1..3) == Some(":\\");
    if cfg!(windows) || starts_with_drive { Ok(split_windows(line)) } else { split_posix(line) }
}

pub fn split_posix(line: &str) -> Result<Vec<String>> {
    shlex::split(&line.replace("\r\n", "\n")).ok_or_else(|| {
        bad_input!("a quotation is not closed, or the last character is a backslash")
    })
}

/// Backslashes are special only in front of a quotation mark, where each pair stands for one.
pub fn split_windows(line: &str) -> Vec<String> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_keeps_backslashes_except_before_quotes() {
        let words = split(r#""C:\Program Files\cl.exe" /I"a b\\" /DX=\"y\" "" a\\b"#).unwrap();
        assert_eq!(words, [r"C:\Program Files\cl.exe", r"/Ia b\", r#"/DX="y""#, "", r"a\\b"]);
    }

    #[test]
    fn quoting_is_undone_by_splitting() {
        let words = ["cc", "", "a b", "it's", "$(x);#", r#"\"\\"#, "é\n"].map(String::from);
        assert_eq!(split(&join(&words)).unwrap(), words);
        assert_eq!(split_windows(&words.clone().map(|word| quote_windows(&word)).join(" ")), words);
    }
}
