//! The npm package, packed and then installed into an empty folder, in Node and headless Chromium.

use std::sync::OnceLock;

use crate::Tests;
use crate::cargo::rustc;
use crate::controls::preload;
use crate::shell::{Shell, lock};
use crate::targets::{HOST, WEB};
use crate::text::captures;

const NPM: &str = "npm --no-audit --no-fund --no-update-notifier";

#[derive(Clone, Copy, Debug)]
enum Build {
    /// Quick to compile.
    Unoptimised,
    Shipped,
}

pub fn add(tests: &mut Tests) {
    tests.add("node", |sh| node(sh, Build::Unoptimised, "standard"));
    tests.add("guide", guide);
    tests.add("chromium", |sh| chromium(sh, Build::Unoptimised, "quick"));
    tests.add("lint_and_types", lint_and_types);
    // The crate is empty on other targets.
    tests
        .add("clippy", |sh| _ = sh.cargo(WEB, "cargo clippy --package samebits-js -- -D warnings"));
    tests.add("exports_are_fresh", |sh| _ = sh.cargo(HOST, "cargo test --package samebits-js"));
    tests.slow("shipped::node", |sh| node(sh, Build::Shipped, "long"));
    tests.slow("shipped::chromium", |sh| chromium(sh, Build::Shipped, "long"));
    tests.slow("costs", costs);
}

/// Gives the path of the archive, which is packed once for all tests.
fn install(sh: &Shell, build: Build) -> &'static str {
    static ARCHIVES: [OnceLock<String>; 2] = [const { OnceLock::new() }; 2];
    let archive = ARCHIVES[build as usize].get_or_init(|| {
        let profile = match build {
            Build::Unoptimised => "CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off",
            Build::Shipped => "",
        };
        let _turn = lock("js");
        let pack = format!("node $ROOT/bindings/js/pack.mjs $TARGET/js/{build:?}");
        sh.run(format!("CARGO_TARGET_DIR=$TARGET/js {profile} {pack}")).trim().into()
    });
    sh.write("package.json", r#"{ "type": "module" }"#);
    sh.run(format!("{NPM} install --offline '{archive}'"));
    archive
}

/// Puts the `functions` suite in the folder, and gives the fingerprint of a sound native machine.
fn prepare(sh: &Shell, build: Build) -> String {
    install(sh, build);
    sh.cargo(WEB, "cargo build --package xxhash-rust");
    let options = "-Copt-level=1 --crate-type cdylib --extern xxhash_rust";
    sh.run(format!("{} {options} $ROOT/tests/fixtures/js/inputs.rs", rustc(WEB)));
    for width in ["f32", "f64"] {
        sh.run(format!("cp $ROOT/vectors/golden/functions-{width}.vector ."));
    }
    let source = sh.read("$ROOT/harness/src/selftest/tests.rs");
    captures(r#"^const SOUND: &str = (".*");"#, &source).pop_first().unwrap()
}

const ALL_RIGHT: &str = r"^\d{3,} scalar and \d{3,} batch digests are right";

fn node(sh: &Shell, build: Build, tier: &str) {
    let sound = prepare(sh, build);
    sh.expect(0, ALL_RIGHT, format!("node run.mjs node suite.js {tier}"));
    sh.expect(1, r"wrong: batch cosf, scalar exp\.", "node run.mjs node suite.js quick spoiled");
    sh.expect(0, "tests passed", format!("node run.mjs node api.js {sound}"));

    // Only those versions of Node can require a module that say so.
    let cosine = "(process.features.require_module ? Promise.resolve(require(name)) : import(name))\
        .then(it => console.log(it.cosf(5.497787)))";
    let script = format!(r#"const name = "samebits"; {cosine}"#);
    sh.expect(0, r"^0\.7071066498756409$", format!("node --input-type=commonjs -e '{script}'"));

    let report =
        r#"import("samebits").then(it => it.selfTest()).then(it => console.log(it.report))"#;
    for (mode, cause) in
        [("MXCSR_BITS=0x8000", "flush-to-zero"), ("ROUNDING=FE_UPWARD", "rounding-mode")]
    {
        let line = format!("{} node -e '{report}'", preload(sh, mode));
        sh.expect(0, &format!("(?s)FAILED.*cause: {cause}"), line);
    }
}

/// In headless Chromium, or the browser that CHROMIUM names.
fn chromium(sh: &Shell, build: Build, tier: &str) {
    let sound = prepare(sh, build);
    let pattern = format!(r"{ALL_RIGHT}\n\d+ tests passed");
    sh.expect(0, &pattern, format!("node run.mjs chromium browser.js {tier} {sound}"));
}

fn guide(sh: &mut Shell) {
    install(sh, Build::Unoptimised);
    let page = sh.read("$ROOT/docs/guides/web.md");
    let first = |fence| page.split_once(fence).unwrap().1.split_once("```").unwrap().0;
    sh.write("game.js", first("```js\n"));
    assert_eq!(sh.run("node game.js"), first("```text\n"));
}

/// The tools are installed in a copy of the source, which is linted together with these fixtures.
fn lint_and_types(sh: &mut Shell) {
    install(sh, Build::Unoptimised);
    sh.run("cp -R $ROOT/bindings/js source\ncp -R $ROOT/tests/fixtures/js source/fixtures");
    sh.run(format!("{NPM} --prefix source ci --prefer-offline --ignore-scripts"));
    sh.run(format!("{NPM} --prefix source run lint"));
    let options = "--strict --noEmit --skipDefaultLibCheck --target es2022 --module nodenext";
    sh.run(format!("source/node_modules/.bin/tsc {options} consumer.ts"));
}

/// Prints the figures of docs/reference/js.md.
fn costs(sh: &mut Shell) {
    let archive = install(sh, Build::Shipped);
    sh.run("cp node_modules/samebits/src/wasm.js .\ngzip -k wasm.js");
    println!("{}", sh.run(format!("wc -c '{archive}' wasm.js wasm.js.gz")));
    for engine in ["node", "chromium"] {
        println!("{}", sh.run(format!("{engine} --version\nnode run.mjs {engine} costs.js")));
    }
}
