//! The game on bevy_ecs, Rapier and GGRS, which is a workspace of its own.

use crate::Tests;
use crate::shell::Shell;

const MANIFEST: &str = "--manifest-path $ROOT/examples/rollback/Cargo.toml";

pub fn add(tests: &mut Tests) {
    tests.add("lints", |sh| {
        sh.set("CARGO_TARGET_DIR", "$TARGET/tests/rollback");
        sh.run(format!("cargo fmt {MANIFEST} --check --package rollback --package rollback-sim"));
        sh.run(format!("cargo clippy {MANIFEST} --locked --all-targets -- -D warnings"));
    });
    tests.slow("matches", matches);
    tests.slow("matrix", |sh| {
        sh.set("CARGO_TARGET_DIR", "$TARGET/tests/rollback");
        let matrix =
            "$SAMEBITS matrix --driver local --config $ROOT/examples/rollback/samebits.toml";
        sh.expect(0, "^4 of 4 cells identical", matrix);
    });
}

fn matches(sh: &mut Shell) {
    sh.set("CARGO_TARGET_DIR", "$TARGET/tests/rollback");
    sh.run(format!("cargo test {MANIFEST} --locked --release"));
    let play = format!("cargo run {MANIFEST} --locked --release -- 1000 217");
    sh.expect(0, "^peer 1, .* desync at tick 217: .*peer-1.trace", play);
    let found = r#"^first difference at tick 217, entities\["player 1"\].player.aim"#;
    sh.expect(1, found, "$SAMEBITS diff peer-0.trace peer-1.trace");
}
