//! Spells out the paths of a shape's leaves.

use std::fmt::Write;

use super::tape::{Token, VERBATIM, token};

/// Calls `visitor` with the path, position and kind of each leaf of one node. Each path begins
/// with what `path` holds.
pub fn each(shape: &[u8], path: &mut String, visitor: &mut dyn FnMut(&str, usize, u8)) {
    // The length of each open container's path, and how many elements it has had.
    let mut parents: Vec<(usize, u64)> = Vec::new();
    let (mut at, mut leaf, mut labelled) = (0, 0, false);
    while let Some(token) = token(shape, &mut at) {
        if let (Some((length, elements)), false) = (parents.last_mut(), labelled) {
            path.truncate(*length);
            if matches!(token, Token::Leaf(_) | Token::Open) {
                let _ = write!(path, "[{elements}]");
                *elements += 1;
            }
        }
        labelled = matches!(token, Token::Label(..));
        match token {
            Token::Label(code, label) => push_label(path, code, &String::from_utf8_lossy(label)),
            Token::Open => parents.push((path.len(), 0)),
            Token::Close => drop(parents.pop()),
            Token::Leaf(kind) => {
                // A state that is one bare number has a path too.
                visitor(
                    if parents.is_empty() && path.is_empty() { "state" } else { path },
                    leaf,
                    kind,
                );
                leaf += 1;
            }
        }
    }
}

fn push_label(path: &mut String, code: u8, label: &str) {
    let misleads = |byte: u8| matches!(byte, b'.' | b'[' | b']') || byte.is_ascii_control();
    if code == VERBATIM {
        path.push_str(label);
    } else if label.is_empty() || label.bytes().any(misleads) {
        let _ = write!(path, "[\"{}\"]", label.escape_default());
    } else {
        if !path.is_empty() {
            path.push('.');
        }
        path.push_str(label);
    }
}
