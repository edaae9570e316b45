//! Cargo packages.

use super::{blame, experiments, marked, places};
use crate::Tests;
use crate::shell::Shell;
use crate::targets::{HOST, WASM, WINDOWS};
use crate::text::items;

pub fn add(tests: &mut Tests) {
    tests.slow("rust::rapier", |sh| {
        sh.folder.push("rapier");
        sh.run("mv Cargo.toml.in Cargo.toml\n$SAMEBITS init --path $ROOT .\nmv suites.rs determinism\n$SAMEBITS bless");
        for target in [WINDOWS, WASM] {
            a_sine_feeds_an_impulse(sh, target);
        }
        a_flag_fuses(sh);
    });
}

fn a_sine_feeds_an_impulse(sh: &Shell, target: &str) {
    let cells = format!("--target {HOST} --target {target}");
    sh.expect(
        1,
        r"maybe: src/sim.rs:\d+, in kites::sim::gust: sinf(?s).*next:  samebits blame kites",
        format!("$SAMEBITS matrix {cells}"),
    );
    let report = blame(sh, 1, &cells);
    assert_eq!(places(&report), [marked(sh, "gust", "kites::sim::gust")].into(), "{report}");
    let call = &experiments(&report)["verdicts"][0]["calls"][0];
    assert_eq!((&call["name"], &call["is_the_vectors"]), (&"sinf".into(), &true.into()));
}

fn a_flag_fuses(sh: &Shell) {
    sh.needs_cpu("fma");
    let fusing = "-Ctarget-feature=+fma -Cllvm-args=-fp-contract=fast";
    let report = blame(
        sh,
        1,
        &format!("--target {HOST} --rustflags '' --rustflags '{fusing}' --tier quick"),
    );
    assert_eq!(report["mend"]["remove"][0], "-Cllvm-args=-fp-contract=fast", "{report}");
    assert!(items(&report["blame"]).any(|it| it["line"].is_u64()), "{report}");
}
