//! C and C++ programs as suites, on real compilers. cli/tests/programs has those that need none.

mod builds;
pub mod engines;
mod first_day;
mod header;
mod marks;

use serde_json::Value;

use crate::Tests;
use crate::shell::Shell;
use crate::text::{items, json, plain};

pub fn add(tests: &mut Tests) {
    engines::add(tests);
    first_day::add(tests);
    header::add(tests);
    marks::add(tests);
    builds::add(tests);
}

/// Builds go to the scratch folder, and the commands run in `project` below that.
pub fn enter(sh: &mut Shell, project: &str) {
    sh.set("SAMEBITS_BUILD_DIR", "$PWD/builds");
    sh.run(format!("mkdir -p '{project}'"));
    sh.folder.push(project);
}

/// As [`enter`], on a machine whose Rust only fails.
pub fn enter_without_rust(sh: &mut Shell, project: &str) {
    sh.run("mkdir no-rust");
    for tool in ["cargo", "rustc", "rustup"] {
        sh.run(format!("ln -s /bin/false no-rust/{tool}"));
    }
    let path = sh.run("printenv PATH");
    sh.set("PATH", &format!("$PWD/no-rust:{}", path.trim()));
    ["CARGO", "RUSTC"].iter().for_each(|name| sh.set(name, "/bin/false"));
    enter(sh, project);
}

#[track_caller]
fn matrix(sh: &Shell, code: i32, arguments: &str) -> Value {
    json(&sh.expect(code, "", format!("$SAMEBITS matrix --format json {arguments}")))
}

/// Each cell's status.
fn statuses(report: &Value) -> Vec<String> {
    items(&report["cells"]).map(|cell| plain(&cell["status"])).collect()
}

/// The tick and the field that a comparison with a passing cell gave.
#[track_caller]
fn place(suite: &Value) -> (u64, String) {
    let found = &suite["divergence"];
    assert_eq!(found["diagnosis"], "compared", "{suite}");
    (found["tick"].as_u64().unwrap(), plain(&found["field"]))
}
