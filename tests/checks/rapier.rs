//! Unmodified Rapier, with and without the override.

use std::collections::BTreeSet;

use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM, WINDOWS, extension};
use crate::text::{items, plain};
use crate::{Tests, audit};

const BUILD: &str = "cargo build --locked --manifest-path $ROOT/examples/rapier/Cargo.toml";
const STEPS: usize = 10_000;

pub fn add(tests: &mut Tests) {
    tests.slow("plain_diverges", |sh| {
        let agree = steps(sh, HOST, "plain") == steps(sh, WINDOWS, "plain");
        assert!(!agree, "Linux and Windows agree without the override: the scene proves nothing");
    });
    tests.slow("overridden_agrees", overridden_agrees);
    for target in [HOST, WINDOWS] {
        tests.slow(&format!("audited::{target}"), move |sh| audited(sh, target));
    }
}

fn steps(sh: &Shell, target: &str, program: &str) -> Vec<String> {
    sh.cargo(target, format!("{BUILD} --bin {program}"));
    let output = sh.run(format!("$SAMEBITS __run {target} built/{program}{}", extension(target)));
    assert_eq!(output.lines().count(), STEPS, "{program} on {target}");
    output.lines().map(String::from).collect()
}

fn overridden_agrees(sh: &mut Shell) {
    let linux = steps(sh, HOST, "overridden");
    let states: BTreeSet<_> = linux.iter().map(|line| line.split_once(' ').unwrap().1).collect();
    assert_eq!(states.len(), STEPS, "the chain rests or repeats itself");
    for target in [WINDOWS, WASM, ARM] {
        for (ours, theirs) in linux.iter().zip(&steps(sh, target, "overridden")) {
            assert_eq!(ours, theirs, "{target} diverges from Linux");
        }
    }
}

/// The audit leads to the call of sincosf in the plain program, and to no call in the other.
fn audited(sh: &Shell, target: &str) {
    sh.cargo(target, format!("CARGO_PROFILE_RELEASE_DEBUG=line-tables-only {BUILD} --release"));
    let report = audit::report(sh, 1, &format!("built/plain{}", extension(target)));
    let mut calls = items(&report["findings"]).filter(|it| it["symbol"] == "sincosf");
    assert!(calls.any(|it| !it["line"].is_null() && plain(&it["function"]).contains("rapier3d")));
    let overridden = format!("built/overridden{}", extension(target));
    // mingw's linker keeps matrixmultiply's FMA kernels, to which no call of the example leads.
    audit::finds(sh, "", &format!("{overridden} --ignore matrixmultiply::*"));
    audit::finds(sh, "", &format!("{overridden} --only rapier_chain::run"));
}
