//! What a command really does to code that `flags` has never seen: kernels of our own, and Box2D.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, OnceLock};

use crate::Tests;
use crate::shell::{Shell, lock};
use crate::text::{items, json, matches, plain};

pub fn add(tests: &mut Tests) {
    tests.add("truth::can_fail", |sh| {
        sh.needs_cpu("avx2");
        let vectorised = "g++ -O2 -march=x86-64-v3 -ffp-contract=off";
        assert_ne!(kernels(sh, vectorised, ""), kernels(sh, "gcc", ""));
        assert_ne!(engine(sh, vectorised, ""), engine(sh, "g++", ""));
        assert_ne!(engine(sh, "gcc -O2 -mfma", ""), engine(sh, "gcc", ""));
        assert_ne!(kernels(sh, "clang -O2", ""), kernels(sh, "gcc", ""));
    });
    tests.add("truth::has_forty_commands", |_| {
        let has_engine = |case: &Vec<&str>| {
            case[1] == "cc" && case[3] != "could not run" && !lacks_a_library(case[2])
        };
        assert!(super::cases().filter(has_engine).count() >= 40);
    });
}

/// A command that `flags` passed, or offered as the fix, must give the bits of unoptimised gcc.
pub fn agrees(sh: &Shell, command: &str, runner: &str) {
    // These builds are programs, and are not ours to keep free of warnings.
    let is_kept = |word: &&str| !matches("^(-shared|-Werror|-pedantic-errors|/WX)$", word);
    let command = command.split(' ').filter(is_kept).collect::<Vec<_>>().join(" ");
    assert_eq!(kernels(sh, &command, runner), kernels(sh, "gcc", ""), "{command}");
    if !lacks_a_library(&command) {
        let plain = if command.contains("++") { "g++" } else { "gcc" };
        assert_eq!(engine(sh, &command, runner), engine(sh, plain, ""), "{command}");
    }
}

/// The stand-in for Microsoft's SDK has too little for an engine.
fn lacks_a_library(command: &str) -> bool {
    matches("driver-mode=cl|windows-msvc", command)
}

/// Many commands get the same fix, so each is built once.
fn output(sh: &Shell, build: String, runner: &str) -> String {
    static DONE: Mutex<BTreeMap<String, &OnceLock<String>>> = Mutex::new(BTreeMap::new());
    let new = || &*Box::leak(Box::default());
    let cell = *DONE.lock().unwrap().entry(format!("{build} {runner}")).or_insert_with(new);
    let run = || sh.run(format!("{build} -o truth.exe")) + &sh.run(format!("{runner} ./truth.exe"));
    let output = cell.get_or_init(run);
    assert!(matches("^(tuning|chain) ", output), "{build}: {output}");
    output.clone()
}

fn kernels(sh: &Shell, command: &str, runner: &str) -> String {
    let library = if lacks_a_library(command) { "" } else { "-lm" };
    output(sh, format!("{command} -w truth/kernels.c {library}"), runner)
}

/// Box2D 2 for a C++ compiler, and Box2D 3 for a C compiler, each as one file.
fn engine(sh: &Shell, command: &str, runner: &str) -> String {
    static CRATES: LazyLock<String> = LazyLock::new(|| {
        let (sh, _turn) = (Shell::new("flags"), lock("engines"));
        sh.run("cp $ROOT/examples/box2d/engines.toml truth/Cargo.toml");
        sh.run("cargo metadata --format-version 1 --manifest-path truth/Cargo.toml")
    });
    let (name, sources, headers, extension) = match command.contains("++") {
        true => ("wrapped2d", "Box2D/Box2D/Box2D", "Box2D/Box2D", "cpp"),
        false => ("boxdd-sys", "third-party/box2d/src", "third-party/box2d/include", "c"),
    };
    let crates = json(&CRATES);
    let package = items(&crates["packages"]).find(|it| it["name"] == name).unwrap();
    let root = plain(&package["manifest_path"]).replace("/Cargo.toml", "");
    let files = sh.run(format!("find '{root}/{sources}' -name *.{extension}"));
    let mut includes: Vec<_> = files.lines().map(|file| format!("#include \"{file}\"\n")).collect();
    includes.sort();
    sh.write("truth/sources.h", includes.concat());
    sh.write("truth/Windows.h", "#include <windows.h>\n");
    // Box2D 3 is newer than C89. What matters here is that the standard is ISO's.
    let command = command.replace("-std=c89", "-std=c17");
    let linking = if command.contains("mingw") { "-static" } else { "-pthread" };
    let files = format!("-Itruth '-I{root}/{headers}' truth/chain.{extension}");
    output(sh, format!("{command} -w -DNDEBUG {files} {linking} -lm"), runner)
}
