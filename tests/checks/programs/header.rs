//! What `samebits_suite.h` prints, and what it costs.

use super::{enter, matrix, place, statuses};
use crate::Tests;
use crate::shell::Shell;
use crate::targets::{self, HOST};
use crate::text::{items, matches, plain};

pub fn add(tests: &mut Tests) {
    tests.add("header::is_exact_on_every_target", |sh| {
        program(sh, "kinds", "ticks = [2, 5, 9]");
        // What an earlier release's header and command made of this program.
        sh.run("mkdir -p determinism/vectors\ncp $ROOT/cli/tests/stored/v2/kinds.vector determinism/vectors");
        let all: String = targets::all().map(|target| format!(" --target {target}")).collect();
        assert_eq!(statuses(&matrix(sh, 0, &format!("--tier long {all}"))), ["identical"; 9]);
    });
    tests.add("header::a_failure_is_no_pass_on_any_target", |sh| {
        program(sh, "frail", "");
        sh.run("$SAMEBITS bless");
        assert_eq!(statuses(&matrix(sh, 0, "")), ["identical"; 4]);
        for (fate, cause) in [("c", "failed"), ("a", "failed"), ("e", "ended"), ("h", "timed out")]
        {
            sh.write("fate", fate);
            let report = matrix(sh, 3, if fate == "h" { "--timeout 10 --jobs 4" } else { "" });
            for cell in items(&report["cells"]) {
                let error = plain(&cell["suites"][0]["error"]);
                let has_output =
                    error.contains("after tick 7") && error.contains("about to go wrong");
                // An emulator that is slow to start has not come that far.
                assert!(error.contains(cause) && (has_output || fate == "h"), "{cell}");
            }
        }
    });
    tests.add("header::does_no_float_arithmetic", |sh| {
        let computes = |source: &str| {
            sh.run(format!("gcc -x c -O0 -fkeep-inline-functions -c {source} -o code.o"));
            let code = sh.run("objdump -d --no-show-raw-insn code.o");
            assert!(code.contains("<samebits_suite_f64>:"));
            matches(r"\t((add|sub|mul|div|u?comi)s[sd] |cvt|f\w+ |[ls].mxcsr)", &code)
        };
        assert!(!computes("$ROOT/harness/include/samebits_suite.h"));
        assert!(computes("-I$ROOT/harness/include wide.c"));
    });
    tests.add("header::a_million_fields", |sh| {
        program(sh, "wide", "ticks = [2, 4, 4]");
        sh.run("$SAMEBITS bless");
        assert!(sh.read("determinism/vectors/wide.vector").len() < 3_000);
        sh.expect(1, "at tick 3, in cells$", "CFLAGS=-DFLIP $SAMEBITS verify");
        let report = matrix(sh, 1, &format!("--target {HOST} --cflags '' --cflags -DFLIP"));
        assert_eq!(place(&report["cells"][1]["suites"][0]), (3, "cells[493825]".into()));
    });
    tests.slow("header::memory_is_flat", |sh| {
        program(sh, "wide", "ticks = [20, 200, 200]");
        sh.run("$SAMEBITS bless");
        let [short, long] = ["quick", "standard"].map(|tier| {
            sh.run(format!(
                "/usr/bin/time --format %M --output peak $SAMEBITS verify --tier {tier}"
            ));
            sh.read("peak").trim().parse::<u64>().unwrap()
        });
        assert!(long < short + short / 4, "{short} KiB, and then {long}");
    });
}

fn program(sh: &mut Shell, name: &str, ticks: &str) {
    sh.run(format!(
        "mkdir project\nmv {name}.c project\ncp $ROOT/harness/include/samebits_suite.h project"
    ));
    enter(sh, "project");
    let text = format!(
        "version = 1\n[[program]]\nname = '{name}'\nbuild = ['make', '{name}']\nrun = ['{{out}}/{name}']\n{ticks}"
    );
    sh.write("samebits.toml", text);
}
