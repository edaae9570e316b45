//! Cargo packages.

use serde_json::json;

use super::{blame, experiments, marked, places};
use crate::Tests;
use crate::shell::{Shell, lock};
use crate::targets::{HOST, WASM, WINDOWS};

pub fn add(tests: &mut Tests) {
    tests.slow("rust::a_sine_feeds_an_impulse_in_rapier", |sh| {
        let _turn = start(sh, "rapier");
        is_called_out(sh, WINDOWS, &marked(sh, "gust", "kites::sim::gust"));
    });
    tests.slow("rust::crates", |sh| {
        sh.needs_cpu("fma");
        let _turn = start(sh, "crates");
        is_called_out(sh, WASM, &marked(sh, "heel", "hull::heel"));
        let fusing = "-Ctarget-feature=+fma -Cllvm-args=-fp-contract=fast";
        let report = blame(sh, 1, &format!("--target {HOST} --rustflags '{fusing}'"));
        assert_eq!(report["mend"]["remove"], json!(["-Cllvm-args=-fp-contract=fast"]), "{report}");
        assert_eq!(places(&report), [marked(sh, "damp", "hull::damp")].into(), "{report}");

        sh.run("sed -i s/hull::heel/hull::list/ determinism/suites.rs");
        sh.expect(1, "maybe: .*sinf(?s).*next:  samebits blame boat", "$SAMEBITS verify");
        assert_eq!(sh.run("$SAMEBITS blame --list"), sh.run("$SAMEBITS matrix --list"));
        sh.run("$SAMEBITS bless --force");
        let report = blame(sh, 1, &format!("--target {HOST}"));
        assert_eq!(report["causes"], json!(["nan-sign"]), "{report}");
        assert_eq!(places(&report), [marked(sh, "list", "hull::list")].into(), "{report}");
    });
}

/// Its manifests have other names in the checkout, so that Cargo does not take them for packages.
fn start(sh: &mut Shell, project: &str) -> std::fs::File {
    let turn = lock("blame");
    sh.folder.push(project);
    sh.set("CARGO_TARGET_DIR", "$TARGET/tests/blame");
    for manifest in sh.run("find . -name Cargo.toml.in").lines() {
        sh.run(format!("mv {manifest} {}", manifest.trim_end_matches(".in")));
    }
    sh.run("$SAMEBITS init --path $ROOT .\nmv suites.rs determinism\n$SAMEBITS bless");
    turn
}

fn is_called_out(sh: &Shell, target: &str, place: &str) {
    let cells = format!("--target {HOST} --target {target}");
    let likely = format!("maybe: {}: sinf(?s).*next:  samebits blame", place.replace(' ', ", in "));
    sh.expect(1, &likely, format!("$SAMEBITS matrix {cells}"));
    let report = blame(sh, 1, &cells);
    assert_eq!(places(&report), [place.into()].into(), "{report}");
    let call = &experiments(&report)["verdicts"][0]["calls"][0];
    assert_eq!((&call["name"], &call["is_the_vectors"]), (&json!("sinf"), &json!(true)));
}
