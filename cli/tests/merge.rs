//! `verify --partition`, `--report` and `merge`, run as a user runs them.
#![cfg(feature = "tools")]

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const VERIFY: &str = "verify orbit battle-f32 --tier quick";

fn run(folder: &Path, line: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
    command.args(line.split_whitespace()).current_dir(folder).env_remove("CLICOLOR_FORCE");
    let output = command.env("GITHUB_STEP_SUMMARY", "summary").output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

fn read(folder: &Path, file: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.join(file)).unwrap()).unwrap()
}

/// A folder with `whole.json`, `parts/1.json` and `parts/2.json`.
fn reports() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for rest in ["whole.json", "parts/1.json --partition 1/2", "parts/2.json --partition 2/2"] {
        assert_eq!(run(folder.path(), &format!("{VERIFY} --report {rest}")).0, 0);
    }
    folder
}

#[test]
fn the_parts_make_the_whole_in_every_format() {
    let folder = reports();
    let line = "merge parts --format github --report m.json --report m.xml --report m.HTML";
    assert_eq!(run(folder.path(), line).0, 0);
    let digests = |suites: &Value| -> Vec<_> {
        suites.as_array().unwrap().iter().map(|s| json!([s["name"], s["digest"]])).collect()
    };
    let (merged, whole) = (read(folder.path(), "m.json"), read(folder.path(), "whole.json"));
    assert_eq!(digests(&merged["cells"][0]["suites"]), digests(&whole["suites"]));
    for (file, start) in [("m.xml", "<?xml"), ("m.HTML", "<!DOCTYPE"), ("summary", "## ")] {
        assert!(fs::read_to_string(folder.path().join(file)).unwrap().starts_with(start));
    }
    let (code, text) = run(folder.path(), "merge m.json whole.json --min-cells 2");
    assert!(code == 0 && text.ends_with("2 of 2 cells identical\n"), "{text}");
}

#[test]
fn reports_that_do_not_add_up_are_refused() {
    let folder = reports();
    let folder = folder.path();
    let refused = |line: &str, code, message: &str| {
        let (actual, text) = run(folder, line);
        assert!(actual == code && text.contains(message), "{line}: {actual}: {text}");
    };
    refused("merge parts/1.json", 3, "there is no report of part 2/2");
    refused("merge parts --min-cells 2", 3, "--min-cells asks for 2");
    refused("merge whole.json ./whole.json", 2, "given twice");
    refused("merge nothing.json", 2, "nothing.json: no such file");
    refused("verify orbit --partition 3/3", 2, "cannot share 2 pieces of work among 3");
    refused("verify --partition 0/2", 2, "expected I/N");
    refused("verify --report report.pdf", 2, "must end in one of");
    refused("verify sinf", 2, "only with --tier exhaustive");
    refused("verify sinf --tier exhaustive --vectors .", 2, "exhaustive-f32.vector: no such file");

    let edits = [
        ("parts/2.json", "/partition/index", json!(1), 2, "are both part 1/2"),
        ("parts/2.json", "/partition/index", json!(0), 2, "is not I/N"),
        ("parts/2.json", "/partition/count", json!(3), 2, "another number of partitions"),
        ("parts/2.json", "/partition/work", json!("0"), 2, "another choice of suites"),
        ("parts/2.json", "/partition/vectors", json!("0"), 2, "against other vectors"),
        ("parts/2.json", "/tier", json!("long"), 2, "has the long tier"),
        ("parts/2.json", "/backend", json!("std"), 2, "has the std backend"),
        ("parts/2.json", "/version", json!(2), 2, "format version 2"),
        ("parts/2.json", "/target", json!("other"), 3, "no report of part 1/2"),
        ("parts/2.json", "/suites", json!([]), 3, "could not run"),
        ("parts/2.json", "/suites/0/status", json!("diverged"), 1, "1 diverged"),
        ("whole.json", "/suites/0/vector", json!("0"), 2, "against another vector"),
    ];
    for (file, key, value, code, message) in edits {
        let mut report = read(folder, file);
        *report.pointer_mut(key).unwrap() = value;
        fs::write(folder.join("edited.json"), report.to_string()).unwrap();
        refused("merge parts/1.json edited.json", code, message);
    }
}

#[test]
fn files_from_windows_are_read_and_damaged_ones_are_not() {
    let folder = reports();
    let text = fs::read_to_string(folder.path().join("whole.json")).unwrap();
    let text = format!("\u{feff}\n{text}").replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let (little, big) = (utf16(u16::to_le_bytes), utf16(u16::to_be_bytes));
    let files: [(&[u8], _); 8] = [
        (text.as_bytes(), 0),
        (&little, 0),
        (&little[2..], 2),
        (&big, 0),
        (&little[..99], 2),
        (&text.as_bytes()[..99], 2),
        (b"", 2),
        (&[b'['; 100_000], 2),
    ];
    for (place, (bytes, code)) in files.into_iter().enumerate() {
        fs::write(folder.path().join("saved.json"), bytes).unwrap();
        assert_eq!(run(folder.path(), "merge saved.json").0, code, "file {place}");
    }
    fs::File::create(folder.path().join("huge.json")).unwrap().set_len(65 << 20).unwrap();
    assert!(run(folder.path(), "merge huge.json").1.contains("limit of 64 MiB"));
}

#[test]
fn machines_that_ran_different_suites_do_not_agree() {
    let folder = reports();
    assert_eq!(run(folder.path(), "verify orbit-f32 cloth-f32 --tier quick --report b.json").0, 0);
    let (code, text) = run(folder.path(), "merge whole.json b.json");
    assert_eq!(code, 3, "{text}");
    assert!(
        text.contains("did not run cloth-f32")
            && text.contains("did not run orbit-f64, battle-f32")
    );
}

#[test]
fn a_run_counts_once_however_often_it_is_reported() {
    let folder = reports();
    let folder = folder.path();
    let ends = |line, code, end: &str| {
        let (actual, text) = run(folder, line);
        assert!(actual == code && text.contains(end), "{line}: {actual}: {text}");
    };
    for (file, copy) in [("whole.json", "copy.json"), ("parts/1.json", "parts/1 copy.json")] {
        fs::copy(folder.join(file), folder.join(copy)).unwrap();
    }
    ends("merge whole.json copy.json --min-cells 2", 3, "hold 1 cell");
    ends("merge parts/1.json --min-cells 3 --report parts/partial.json", 3, "hold 1 cell");
    ends("merge parts/partial.json", 3, "hold 1 cell");
    for _ in 0..2 {
        ends("merge parts --report parts/merged.json", 0, "1 of 1 cell identical");
    }
    ends("merge parts --min-cells 2", 3, "hold 1 cell");
    ends("merge . --min-cells 2", 0, "2 of 2 cells identical");
}

#[test]
fn a_run_that_fails_early_leaves_no_earlier_pass() {
    for (failure, code) in
        [("verify no-such-suite", 2), ("verify --tier wrong", 2), ("merge absent", 2)]
    {
        let folder = tempfile::tempdir().unwrap();
        let (folder, reports) = (folder.path(), "--report r.json --report=r.xml --report mine.txt");
        assert_eq!(run(folder, &format!("{VERIFY} {reports}")).0, 0);
        fs::write(folder.join("mine.txt"), "my notes").unwrap();
        assert_eq!(run(folder, "merge r.json --report ./r.json").0, 0);
        assert_eq!(run(folder, &format!("verify --help {reports}")).0, 0);
        assert_eq!(read(folder, "r.json")["status"], "identical");

        assert_eq!(run(folder, &format!("{failure} {reports}")).0, code);
        assert_eq!(read(folder, "r.json")["status"], "error");
        assert!(fs::read_to_string(folder.join("r.xml")).unwrap().contains("did not finish"));
        assert_eq!(fs::read_to_string(folder.join("mine.txt")).unwrap(), "my notes");
        assert!(run(folder, "merge r.json").1.contains("did not finish"));
    }
}

#[test]
fn a_vector_without_a_suite_gets_a_note() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["pendulum-f32.vector", "deleted.vector"] {
        fs::copy("tests/stored/v1/pendulum-f32.vector", folder.path().join(name)).unwrap();
    }
    let (code, text) = run(folder.path(), "verify pendulum-f32 --tier quick --vectors .");
    assert!(code == 0 && text.contains("no suite checks deleted.vector in ."), "{text}");
}
