//! Real engines, and the C library's sync tests and monitor, in the matrix.

use super::{enter, matrix, place, statuses};
use crate::Tests;
use crate::c::SHARED;
use crate::shell::{Shell, lock};
use crate::targets::{ARM, HOST, WASM, WINDOWS};
use crate::text::{items, plain};

pub const BOX2D: &str = "--config $ROOT/examples/box2d/samebits.toml";

pub fn add(tests: &mut Tests) {
    tests.add("box2d_3", |sh| {
        enter(sh, "elsewhere");
        let report = matrix(sh, 0, BOX2D);
        assert_eq!(statuses(&report), ["identical"; 5]);
        assert!(items(&report["cells"]).all(|cell| cell["suites"][0]["ticks"] == 10_000));
        let report = matrix(sh, 1, &format!("{BOX2D} --profile contraction"));
        assert_eq!(place(&report["cells"][1]["suites"][0]), (1, "bodies[0].x".into()));
    });
    tests.add("box2d_2", |sh| box2d_2(sh, &[HOST, WINDOWS]));
    tests.slow("box2d_2::four_targets", |sh| box2d_2(sh, &[HOST, WINDOWS, WASM, ARM]));
    tests.add("sync_tests_and_peers", |sh| race(sh, &[HOST]));
    tests.slow("sync_tests_and_peers::four_targets", |sh| race(sh, &[HOST, WINDOWS, WASM, ARM]));
}

/// For a project that builds the C library.
fn settings(sh: &Shell, targets: &[&str], programs: &str) {
    let builds = sh.run("printenv CARGO_TARGET_DIR");
    let options: Vec<_> =
        SHARED.split(' ').map(|it| it.replace("$TARGET/tests", builds.trim())).collect();
    let text = format!(
        "version = 1\ncmake_options = {options:?}\n{programs}\n[[cells]]\ntargets = {targets:?}"
    );
    sh.write("samebits.toml", text);
}

pub fn set_up_box2d_2(sh: &mut Shell, targets: &[&str]) {
    enter(sh, "engine");
    sh.run("cp -R $ROOT/tests/fixtures/programs/box2d-2/. .");
    sh.set("CHECKOUT", "$ROOT");
    let program = |name| format!("[[program]]\nname = '{name}'\ncmake = '{name}'\nticks = 2000\n");
    settings(sh, targets, &(program("plain") + &program("overridden")));
}

fn box2d_2(sh: &mut Shell, targets: &[&str]) {
    set_up_box2d_2(sh, targets);
    let _turn = lock("debug");
    sh.run("$SAMEBITS bless");
    let report = matrix(sh, 1, "");
    for cell in items(&report["cells"]) {
        assert_eq!(cell["suites"][1]["status"], "identical", "{cell}");
        if [WINDOWS, WASM].contains(&&*plain(&cell["target"])) {
            assert!(place(&cell["suites"][0]).0 > 0, "{cell}");
        }
    }
}

fn race(sh: &mut Shell, targets: &[&str]) {
    enter(sh, "race");
    sh.run("cp -R $ROOT/examples/cpp-desync/. .");
    sh.run("sed -i s|../../bindings/c|$ROOT/bindings/c| CMakeLists.txt");
    let program = |arguments| {
        format!(
            "[[program]]\nname = 'race'\ncmake = 'suite'\nticks = [100, 1000, 5000]\nrun = ['{{exe}}', '{arguments}']"
        )
    };
    let _turn = lock("debug");
    settings(sh, targets, &program("sound"));
    let notes = matrix(sh, 0, "")["notes"].to_string();
    assert!(
        notes.contains(&format!("The sync tests of race on {HOST}: 7 of 8 checks passed")),
        "{notes}"
    );
    assert_eq!(notes.matches("checks passed").count(), targets.len());

    // Its states are the vector's, and only the sync test can tell.
    settings(sh, targets, &program("render-dice"));
    for cell in items(&matrix(sh, 1, "")["cells"]) {
        let found = &cell["suites"][0]["divergence"];
        assert_eq!([&found["diagnosis"], &found["field"]], ["sync-test", "random"], "{cell}");
    }
    settings(sh, targets, &program("unsaved-field"));
    let staged = r#"FAIL  reload .*\n +first difference at tick \d+, after "accelerate", karts"#;
    sh.expect(1, staged, "$SAMEBITS verify");
    for cell in items(&matrix(sh, 1, "")["cells"]) {
        assert_eq!(cell["suites"][0]["divergence"]["stage"], "accelerate", "{cell}");
    }
    sh.expect(3, "sync tests did not pass", "$SAMEBITS bless --force");

    let build = sh.run("find ../builds -path */x86_64-linux-gnu-cc-*/cmake -maxdepth 3");
    let build = build.trim();
    sh.run(format!("cmake --build {build} --target peers"));
    sh.expect(0, "^peer-1: in step up to tick 5[89]", format!("{build}/peers"));
    sh.expect(
        1,
        "^peer-0: desync at tick 217: there is no majority$",
        format!("{build}/peers nudge"),
    );
    sh.expect(
        1,
        r"first difference at tick 217, karts\[2\].speed",
        "$SAMEBITS diff peer-0.trace peer-1.trace",
    );
}
