//! The stages that a program marks, in the comparison of two cells.

use serde_json::{Value, json};

use super::{enter, matrix, place};
use crate::Tests;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM, WINDOWS};
use crate::text::items;

pub fn add(tests: &mut Tests) {
    tests.add("marks::on_the_main_targets", |sh| {
        blessed(sh, "sim", "");
        let others = [ARM, WASM, WINDOWS];
        let cells = format!("[[cells]]\ntargets = {others:?}\ncflags = ['-DFAULT=45']\n");
        let reference = format!("\n[[cells]]\ntargets = ['{HOST}']\n");
        sh.write("samebits.toml", sh.read("samebits.toml") + &reference + &cells);
        let report = matrix(sh, 1, "");
        assert_eq!(items(&report["cells"]).count(), 4);
        for cell in items(&report["cells"]).skip(1) {
            assert_eq!(place(&cell["suites"][0]), (45, "links[0].x".into()));
            assert_eq!(stage(cell), json!(["solve joints", 2, "links[2].y"]), "{cell}");
        }
    });
    tests.add("marks::in_set_up_and_across_skipped_ticks", |sh| {
        blessed(sh, "sim", "");
        let cells = format!("--target {HOST} --cflags '' --cflags -DFAULT=0 --cflags -DFAULT=61");
        let report = matrix(sh, 1, &cells);
        assert_eq!(stage(&report["cells"][1]), json!(["hang", 1, "links[1].x"]));
        assert_eq!(stage(&report["cells"][2]), json!(["solve joints", 2, "links[2].y"]));
        let line =
            r#"^  first difference at tick 62, after "solve joints" \(2 of 6\), links\[2\]\.y$"#;
        sh.expect(1, line, format!("$SAMEBITS matrix {cells}"));
    });
    tests.add("marks::on_a_pool_of_threads", |sh| {
        blessed(sh, "pool", ", 'LDLIBS=-pthread'");
        let report = matrix(sh, 1, &format!("--target {HOST} --cflags '' --cflags -DFAULT"));
        let found = stage(&report["cells"][1]);
        assert_eq!([&found[0], &found[2]], ["body", "[37].points[399]"]);
    });
}

fn blessed(sh: &mut Shell, name: &str, more: &str) {
    enter(sh, "stages");
    sh.run("cp $ROOT/harness/include/samebits_suite.h .");
    let commands = format!("build = ['make', '{name}'{more}]\nrun = ['{{out}}/{name}']");
    sh.write(
        "samebits.toml",
        format!("version = 1\n[[program]]\nname = '{name}'\n{commands}\nticks = 100"),
    );
    sh.run("$SAMEBITS bless");
}

/// The stage, which pass of it, and its view's field.
fn stage(cell: &Value) -> Value {
    let found = &cell["suites"][0]["divergence"];
    json!([found["stage"], found["marks"]["first_bad"]["pass"], found["marks"]["view"]["field"]])
}
