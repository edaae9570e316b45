//! Reads what programs print. In a pattern, `^` and `$` are the ends of a line.

use std::collections::BTreeSet;

use regex_lite::Regex;
use serde_json::Value;

pub fn matches(pattern: &str, text: &str) -> bool {
    Regex::new(&format!("(?m){pattern}")).unwrap().is_match(text)
}

/// The first group of every match.
pub fn captures(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = Regex::new(&format!("(?m){pattern}")).unwrap();
    pattern.captures_iter(text).map(|found| found[1].into()).collect()
}

#[track_caller]
pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error}: {text}"))
}

#[track_caller]
pub fn items(list: &Value) -> std::slice::Iter<'_, Value> {
    list.as_array().unwrap_or_else(|| panic!("not a list: {list}")).iter()
}

/// A string without its quotes, and anything else as JSON.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

pub fn file_name(path: &Value) -> &str {
    path.as_str().and_then(|path| path.rsplit('/').next()).unwrap_or_default()
}

#[track_caller]
pub fn join(list: &Value, separator: &str) -> String {
    items(list).map(plain).collect::<Vec<_>>().join(separator)
}
