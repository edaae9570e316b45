//! Unmodified engines.

use serde_json::Value;

use super::{blame, experiments};
use crate::Tests;
use crate::programs::engines::{BOX2D, set_up_box2d_2};
use crate::programs::enter;
use crate::shell::{Shell, lock};
use crate::targets::{HOST, WASM, WINDOWS};
use crate::text::{file_name, items, matches, plain};

pub fn add(tests: &mut Tests) {
    tests.add("box2d_3", |sh| {
        enter(sh, "elsewhere");
        let report = blame(sh, 1, &format!("{BOX2D} --profile contraction"));
        assert_eq!(report["causes"][0], "fma-contraction");
        assert!(items(&report["blame"]).count() > 0, "{report}");
        for place in items(&report["blame"]) {
            assert_eq!(file_name(&place["file"]), "revolute_joint.c", "{report}");
            assert!(matches("^b2.*RevoluteJoint$", &plain(&place["function"])), "{report}");
            assert!(matches(r"\*|b2(Mul|Rot|Cross|Dot|Solve|Inv)", &source(sh, place)), "{report}");
        }
    });
    tests.add("box2d_2", |sh| box2d_2(sh, WINDOWS));
    tests.slow("box2d_2::wasm", |sh| box2d_2(sh, WASM));
}

fn source(sh: &Shell, place: &Value) -> String {
    sh.run(format!("sed -n {}p {}", place["line"], place["file"]))
}

fn box2d_2(sh: &mut Shell, target: &str) {
    set_up_box2d_2(sh, &[HOST, target]);
    let turn = lock("debug");
    sh.run("$SAMEBITS bless plain");
    drop(turn);
    let report = blame(sh, 1, "plain");
    assert_eq!(report["causes"][0], "platform-libm", "{report}");
    let call = &experiments(&report)["verdicts"][0]["calls"][0];
    assert_eq!(call["tick"], report["cells"][1]["suites"][0]["divergence"]["tick"], "{report}");
    assert_eq!(file_name(&call["file"]), "b2Math.h", "{report}");
    assert!(matches("^b2Rot::(Set|b2Rot)$", &plain(&call["function"])), "{report}");
    assert!(matches("(sin|cos)f", &source(sh, call)), "{report}");
}
