//! A mock machine, whose PATH holds nothing but a test's own scripts.
#![allow(dead_code)] // Each test uses a part.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const RUSTC: &str = r#"case "$*" in
    --version) echo 'rustc 1.88.0' ;;
    *host-tuple) echo x86_64-unknown-linux-gnu ;;
    *target-list) printf '%s\n' x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu ;;
    *) echo "$HOME" ;;
esac"#;

pub struct Machine(tempfile::TempDir);

impl Machine {
    /// With `rustc` and a few of the system's tools, but no `cargo`.
    pub fn bare() -> Self {
        let machine = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        fs::create_dir(machine.path("bin")).unwrap();
        for tool in ["sh", "sleep", "setsid", "mv"] {
            symlink(which::which(tool).unwrap(), machine.path("bin").join(tool)).unwrap();
        }
        machine.script("rustc", RUSTC);
        machine
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn script(&self, name: &str, body: &str) {
        let path = self.path("bin").join(name);
        // Written by another process: a fork in this one could hold it open, and so make it busy.
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$1" >"$0""#]).arg(&path).arg(body);
        assert!(write.status().unwrap().success());
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// A script that first adds its call to the file `calls`.
    pub fn logged(&self, name: &str, body: &str) {
        self.script(name, &format!("echo {name} \"$*\" >>\"$HOME/calls\"\n{body}"));
    }

    /// A `cargo` whose workspace holds `package`. It "builds" the script that `program` names,
    /// which is a word of the shell, unless `$BROKEN` is set.
    pub fn cargo(&self, package: &str, program: &str) {
        let target = json!({"name": "determinism", "kind": ["bin"], "src_path": "main.rs"});
        let cli = json!({
            "name": "samebits-cli", "req": "*", "kind": null,
            "optional": false, "uses_default_features": false, "features": [],
        });
        let metadata = json!({
            "version": 1, "workspace_root": self.0.path(), "target_directory": self.path("target"),
            "workspace_members": [package],
            "packages": [{
                "name": package, "id": package, "version": "1.0.0",
                "manifest_path": self.path("Cargo.toml"),
                "dependencies": [cli], "targets": [target], "features": {},
            }],
        });
        let artifact = json!({
            "reason": "compiler-artifact", "package_id": package, "target": target, "fresh": true,
            "profile": {"opt_level": "3", "debug_assertions": false, "overflow_checks": false, "test": false},
            "features": [], "filenames": [], "executable": self.path(&format!("bin/'{program}'")),
        });
        let build = format!("[ -z \"$BROKEN\" ] && echo '{artifact}'");
        self.script(
            "cargo",
            &format!("case $1 in metadata) echo '{metadata}' ;; build) {build} ;; esac"),
        );
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", self.path("bin")).env("HOME", self.0.path());
        command.current_dir(self.0.path());
        command
    }

    pub fn start(&self, arguments: &str) -> Child {
        let mut command = self.command(env!("CARGO_BIN_EXE_samebits"));
        command.args(arguments.split(' ')).args(["--format", "json"]);
        command.stdout(Stdio::piped()).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str) -> (i32, Value) {
        finish(self.start(arguments))
    }
}

pub fn finish(child: Child) -> (i32, Value) {
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), serde_json::from_slice(&output.stdout).unwrap_or_default())
}
