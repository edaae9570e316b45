//! Builds with Cargo. All tests share one target folder, in which the dev profile is unoptimised.

use serde_json::Value;

use crate::shell::{Shell, lock};
use crate::targets::{self, HOST};
use crate::text::{items, json, plain};

pub const MANIFEST: &str = "--manifest-path $ROOT/Cargo.toml";

impl Shell {
    /// Runs a line such as `RUSTFLAGS=-g cargo build -p samebits` on the checkout, for a target.
    /// What it built is copied to `built/`, since the next build may replace it.
    /// Gives the standard output.
    #[track_caller]
    pub fn cargo(&self, target: &str, line: impl AsRef<str>) -> String {
        let line = line.as_ref();
        let (ours, theirs) = line.split_once(" -- ").unwrap_or((line, ""));
        let mut options = String::from("--message-format json-render-diagnostics");
        if !line.contains("--manifest-path") {
            options += &format!(" {MANIFEST}");
        }
        if target != HOST {
            let (key, linker) = (format!("--config 'target.{target}"), targets::linker(target));
            options += &format!(r#" --target {target} {key}.linker="{linker}"'"#);
            options += &format!(r#" {key}.runner=["$SAMEBITS", "__run", "{target}"]'"#);
        }
        let _turn = lock(if line.contains("--release") { "release" } else { "debug" });
        let stdout = self.run(format!("{ours} {options} -- {theirs}"));
        self.run("rm -rf built\nmkdir built");
        for artifact in stdout.lines().filter(|it| it.contains("compiler-artifact")).map(json) {
            for file in items(&artifact["filenames"]).filter(|it| !plain(it).ends_with(".rmeta")) {
                self.run(format!("cp {file} built"));
            }
        }
        stdout
    }

    /// The metadata of the packages that are published.
    pub fn shipped(&self) -> Vec<Value> {
        let all =
            json(&self.run(format!("cargo metadata --no-deps --format-version 1 {MANIFEST}")));
        items(&all["packages"]).filter(|it| it["publish"] != json("[]")).cloned().collect()
    }
}

/// The start of a line that compiles one file, which may use the crates in `built/`.
pub fn rustc(target: &str) -> String {
    format!("rustc --edition 2024 --target {target} -Clinker={} -L built", targets::linker(target))
}
