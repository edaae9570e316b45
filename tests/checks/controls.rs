//! Negative controls: each breaks the floats in one way. `verify` must catch it and name that
//! cause alone, while the soft backend still passes.

use crate::Tests;
use crate::cargo::MANIFEST;
use crate::shell::Shell;
use crate::targets::{HOST, X87};
use crate::text::{items, json, plain};

pub const FPU_MODE: &str = "$ROOT/tests/fixtures/controls/fpu-mode.c";

pub fn add(tests: &mut Tests) {
    tests.add("soft_matches_hardware", soft_matches_hardware);
    tests.add("std", |sh| {
        caught(sh, "$SAMEBITS verify", "std", "platform-libm", "samebits's functions")
    });
    for (name, definition, cause, fix) in [
        ("ftz", "MXCSR_BITS=0x8000", "flush-to-zero", "FTZ"),
        ("daz", "MXCSR_BITS=0x0040", "flush-to-zero", "DAZ"),
        ("ftz-daz", "MXCSR_BITS=0x8040", "flush-to-zero", "FTZ"),
        ("upward", "ROUNDING=FE_UPWARD", "rounding-mode", "fesetround"),
        ("downward", "ROUNDING=FE_DOWNWARD", "rounding-mode", "fesetround"),
        ("toward-zero", "ROUNDING=FE_TOWARDZERO", "rounding-mode", "fesetround"),
    ] {
        tests.add(name, move |sh| {
            let command = format!("{} $SAMEBITS verify", preload(sh, definition));
            caught(sh, &command, "hardware", cause, fix);
        });
    }
    tests.add("fma", |sh| {
        sh.needs_cpu("fma");
        let command = cell(HOST, "-Ctarget-feature=+fma -Cllvm-args=-fp-contract=fast");
        caught(sh, &command, "hardware", "fma-contraction", "remove -Cllvm-args=-fp-contract=fast");
    });
    tests.slow("vector-width", |sh| {
        let flag = "-Cllvm-args=-force-vector-width=4";
        caught(sh, &cell(HOST, flag), "hardware", "reassociation", &format!("remove {flag}"));
    });
    tests.add("x87", |sh| caught(sh, &cell(X87, ""), "primitive", "excess-precision", "SSE2"));
}

/// Builds a library that spoils the FPU's mode, and gives the variable that loads it.
pub fn preload(sh: &Shell, definition: &str) -> &'static str {
    sh.run(format!("gcc -shared -fPIC -Wall -Werror -D{definition} {FPU_MODE} -o mode.so -lm"));
    "LD_PRELOAD=$PWD/mode.so"
}

/// It builds beside the checkout's other cells, and shares their work.
fn cell(target: &str, flags: &str) -> String {
    let matrix = format!("CARGO_TARGET_DIR=$TARGET $SAMEBITS matrix {MANIFEST}");
    format!("{matrix} --driver local --target {target} --rustflags '{flags}'")
}

fn caught(sh: &Shell, command: &str, backend: &str, cause: &str, fix: &str) {
    let quick = format!("{command} --tier quick --backend");
    let text = sh.expect(1, "", format!("{quick} {backend} --report r.json"));
    let report = json(&sh.read("r.json"));
    let suites = report.pointer("/cells/0/suites").unwrap_or(&report["suites"]);
    assert!(items(suites).all(|suite| suite["status"] != "error"), "{text}");
    let found: Vec<_> =
        items(suites).map(|it| &it["divergence"]).filter(|it| !it.is_null()).collect();
    assert!(!found.is_empty(), "{text}");
    for it in found {
        assert_eq!(it["causes"], serde_json::json!([cause]), "{text}");
        assert!(plain(&it["fixes"][0]).contains(fix), "no `{fix}` in {it}");
        let is_exact = it["state_tick"] == it["tick"] || !it["arguments"].is_null();
        assert!(is_exact && !it["field"].is_null(), "no exact place in {it}");
    }
    // With --vectors, a cell uses the whole command, which it has built by now.
    sh.run(format!("{quick} soft --vectors $ROOT/vectors/golden"));
}

fn soft_matches_hardware(sh: &mut Shell) {
    let [hardware, soft] = ["hardware", "soft"].map(|backend| {
        let report = json(&sh.run(format!("$SAMEBITS verify --backend {backend} --format json")));
        let digest = |it: &serde_json::Value| format!("{} {}", it["name"], it["digest"]);
        items(&report["suites"]).map(digest).collect::<Vec<_>>()
    });
    assert!(!hardware.is_empty());
    assert_eq!(hardware, soft);
}
