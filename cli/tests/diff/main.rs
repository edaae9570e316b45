//! `samebits diff` and `samebits show`, run as a user runs them.
#![cfg(feature = "tools")]

mod game;
mod inputs;
mod json_lines;
mod reports;
mod show;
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
