//! Files that earlier releases wrote open whole, however they were saved since.
//!
//! Nothing in `tests/stored` is ever written again. The tests of `flags`, `audit` and `diff` read theirs.
#![cfg(feature = "tools")]

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn stored(name: &str) -> Vec<u8> {
    fs::read(Path::new("tests/stored").join(name)).unwrap()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// The exit code and output of `line`, in a folder where `file` holds `contents`.
fn run(file: &str, contents: &[u8], line: &str) -> (i32, String) {
    let folder = tempfile::Builder::new().prefix("déjà vu").tempdir().unwrap();
    fs::write(folder.path().join(file), contents).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
    let output = command.args(line.split(' ')).current_dir(&folder).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

/// What `line` prints for a stored text file, which must not depend on how that is saved.
fn read(version: &str, file: &str, line: &str) -> (i32, String) {
    let text = String::from_utf8(stored(&format!("{version}/{file}"))).unwrap();
    let clean = run(file, text.as_bytes(), line);
    let windows = text.replace('\n', "\r\n");
    for (name, saved) in [
        ("a BOM and CRLF", format!("\u{feff}{windows}").into_bytes()),
        ("blank lines", format!("\n{}", text.replace('\n', "\n\n")).into_bytes()),
        ("UTF-16LE", utf16(&windows, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&text, u16::to_be_bytes)),
    ] {
        assert_eq!(run(file, &saved, line), clean, "{file} with {name}");
    }
    clean
}

/// Every key of `then` is in `now`, with its value.
fn assert_kept(then: &Value, now: &Value, path: &str) {
    match (then, now) {
        (Value::Object(then), _) => {
            then.iter()
                .for_each(|(key, then)| assert_kept(then, &now[key], &format!("{path}.{key}")));
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|(then, now)| assert_kept(then, now, path));
        }
        _ => assert_eq!(then, now, "{path}"),
    }
}

fn merged(file: &str) -> (Value, Value) {
    let (code, text) = read("v1", file, &format!("merge {file} --format json"));
    assert_eq!(code, 1, "{text}");
    let then = serde_json::from_slice(&stored(&format!("v1/{file}"))).unwrap();
    (then, serde_json::from_str(&text).unwrap())
}

#[test]
fn a_vector() {
    let (code, text) = read("v1", "pendulum-f32.vector", "verify pendulum-f32 --vectors .");
    assert!(code == 0 && text.contains(" 0d43b0bf"), "{text}");
}

#[test]
fn a_report_of_verify() {
    let (then, now) = merged("verify.json");
    for key in ["status", "target", "rustflags", "label", "suites"] {
        assert_kept(&then[key], &now["cells"][0][key], key);
    }
}

#[test]
fn reports_of_matrix_and_blame() {
    for (then, now) in ["matrix.json", "blame.json"].map(merged) {
        for key in ["status", "tier", "backend", "cells"] {
            assert_kept(&then[key], &now[key], key);
        }
    }
}

#[test]
fn a_configuration() {
    let lines = ["matrix --list", "matrix --list --profile controls"];
    insta::assert_snapshot!(lines.map(|line| read("v1", "samebits.toml", line).1).join("\n"));
}

#[test]
fn a_desync_report() {
    let report = stored("v1/desync.trace");
    let (code, text) = run("a", &report, "show a --format json");
    assert_eq!(code, 0, "{text}");
    let then = serde_json::from_slice(&stored("v1/show.json")).unwrap();
    assert_kept(&then, &serde_json::from_str(&text).unwrap(), "");
}

#[test]
fn a_trace_that_was_taken_for_text_is_told_so() {
    let trace = stored("v1/desync.trace");
    let lines: Vec<_> = trace.split(|&byte| byte == b'\n').collect();
    let as_text = String::from_utf8_lossy(&trace);
    for converted in [
        lines.join(&b"\r\n"[..]),
        as_text.replace("\r\n", "\n").into_bytes(),
        utf16(&as_text.replace('\u{fffd}', "ë"), u16::to_le_bytes),
    ] {
        let (code, text) = run("a", &converted, "diff a a");
        assert!(code == 2 && text.contains("converted as text"), "{text}");
    }
}
