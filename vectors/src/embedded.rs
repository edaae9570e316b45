//! The files of `golden/`, compiled in.

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/golden.rs"));

/// The vector file of a built-in suite, such as `orbit-f32`.
///
/// Called in a `const` item, it puts only that one file into the binary.
///
/// ```
/// const UNKNOWN: Option<&[u8]> = samebits_vectors::embedded("no-such-suite");
/// assert!(UNKNOWN.is_none());
/// ```
pub const fn embedded(suite: &str) -> Option<&'static [u8]> {
    let mut files = FILES;
    while let [(name, file), rest @ ..] = files {
        if equal(name.as_bytes(), suite.as_bytes()) {
            return Some(file);
        }
        files = rest;
    }
    None
}

/// `==`, which is not yet `const` for slices.
const fn equal(left: &[u8], right: &[u8]) -> bool {
    match (left, right) {
        ([], []) => true,
        ([a, left @ ..], [b, right @ ..]) => *a == *b && equal(left, right),
        _ => false,
    }
}
