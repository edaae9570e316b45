//! `samebits blame`, on a game with a desync of each kind planted in it, and on real engines.

mod builds;
mod causes;
mod engines;
mod rust;

use std::collections::BTreeSet;

use serde_json::Value;

use crate::Tests;
use crate::programs::enter_without_rust;
use crate::shell::Shell;
use crate::text::{items, json, plain};

pub fn add(tests: &mut Tests) {
    rust::add(tests);
    engines::add(tests);
    builds::add(tests);
    causes::add(tests);
}

/// Sets up the game with these systems running, under its Makefile.
fn plant(sh: &mut Shell, systems: &str) {
    enter_without_rust(sh, "game");
    for slow in ["queue", "mass"].into_iter().filter(|it| !systems.contains(it)) {
        sh.run(format!("rm {slow}.cpp"));
    }
    let run: Vec<_> = ["./game"].into_iter().chain(systems.split(' ')).collect();
    sh.write(
        "samebits.toml",
        format!("version = 1\n[[program]]\nname = 'game'\nbuild = ['make']\nrun = {run:?}"),
    );
}

#[track_caller]
fn blame(sh: &Shell, code: i32, arguments: &str) -> Value {
    json(&sh.expect(code, "", format!("$SAMEBITS blame --format json {arguments}")))
}

/// Each as `file:line function`.
fn places(report: &Value) -> BTreeSet<String> {
    let place =
        |it: &Value| format!("{}:{} {}", plain(&it["file"]), it["line"], plain(&it["function"]));
    items(&report["blame"]).map(place).collect()
}

/// The place of the comment that marks a system's guilty line.
fn marked(sh: &Shell, system: &str, function: &str) -> String {
    let found = sh.run(format!(
        "grep -rnow 'guilty: {system}' . --include=*.c --include=*.cpp --include=*.rs"
    ));
    let (place, _) = found.trim_start_matches("./").split_once(":guilty").unwrap();
    format!("{place} {function}")
}

/// What the experiments gave for the last cell that has any.
fn experiments(report: &Value) -> &Value {
    let all = items(&report["cells"]).map(|cell| &cell["suites"][0]["divergence"]["blame"]);
    all.rev().find(|it| !it.is_null()).unwrap_or_else(|| panic!("{report}"))
}
