//! `samebits diff` and `samebits show`, run as a user runs them.
#![cfg(feature = "tools")]

mod game;
mod inputs;
mod json;
mod json_lines;
mod numbers;
mod reports;
mod rollback;
mod show;
mod streams;
mod tables;
mod text;
mod traces;

use std::fs;
use std::process::Command;

use serde_json::Value;

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("déjà vu").tempdir().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The exit code, and all that was printed.
    fn run(&self, line: &str) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samebits"));
        command.args(line.split(' ')).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        let output = command.output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), text)
    }

    /// Commands with their output, as a terminal shows them.
    fn session(&self, lines: &[&str]) -> String {
        let entries = lines.iter().map(|line| {
            let (code, text) = self.run(line);
            format!("$ samebits {line}\n{text}[exit {code}]\n")
        });
        entries.collect::<Vec<_>>().join("\n")
    }

    /// The JSON report of `diff`, whose status must go with the exit code.
    fn diff(&self, arguments: &str) -> Value {
        let (code, text) = self.run(&format!("diff {arguments} --format json"));
        let report: Value = serde_json::from_str(&text).expect(&text);
        assert_eq!(report["status"], ["identical", "diverged"][code as usize]);
        assert_eq!(report["divergence"].is_null(), code == 0);
        report
    }

    /// The divergence's kind, tick, field and two values; nothing if there is none.
    fn first(&self, arguments: &str) -> String {
        let divergence = &self.diff(arguments)["divergence"];
        let Some(divergence) = divergence.as_object() else { return String::new() };
        let values = ["kind", "tick", "field", "expected", "actual"].map(|key| &divergence[key]);
        values.map(|value| value.as_str().map_or(value.to_string(), str::to_owned)).join(" ")
    }
}

fn pair(a: impl AsRef<[u8]>, b: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::new();
    folder.write("a", a).write("b", b);
    folder
}

/// The first difference's tick, path and ulps, and how many more there are; or `identical`; or the error.
fn found(a: &str, b: &str, options: &str) -> String {
    let (code, text) = pair(a, b).run(format!("diff a b --format json {options}").trim_end());
    let Ok(report) = serde_json::from_str::<Value>(&text) else { return format!("{code} {text}") };
    let first = &report["divergence"];
    let counts = ["field_count", "missing_count", "added_count", "reordered_count"];
    let all: u64 = counts.iter().filter_map(|count| first[count].as_u64()).sum();
    match (first["field"].as_str().or(first["kind"].as_str()), first["ulps"].as_u64()) {
        (None, _) => "identical".into(),
        (Some(field), ulps) => {
            let ulps = ulps.map(|ulps| format!(", {ulps} ulp")).unwrap_or_default();
            let more = if all > 1 { format!(", and {} more", all - 1) } else { String::new() };
            format!("{} {field}{ulps}{more}", first["tick"])
        }
    }
}

/// Each case is a text, and what is found in it. `«this|that»` in the text is where its two files differ.
#[track_caller]
fn check(options: &str, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(text, wanted)| {
        let [a, b] = sides(text);
        let got = found(&a, &b, options);
        let is_right = got == *wanted || wanted.starts_with("2 error") && got.starts_with(wanted);
        (!is_right).then(|| format!("{text}\n  wanted {wanted}\n  got    {got}\n"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

fn sides(text: &str) -> [String; 2] {
    [0, 1].map(|side| {
        let parts = text.split(['«', '»']).enumerate();
        parts
            .map(|(place, it)| if place % 2 == 0 { it } else { it.split('|').nth(side).unwrap() })
            .collect()
    })
}

/// All that `diff` prints for such a text.
fn report(text: &str, options: &str) -> String {
    let [a, b] = sides(text);
    pair(a, b).session(&[format!("diff a b {options}").trim_end()])
}
