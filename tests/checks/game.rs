//! The FPU guard on each processor, and the example games with careless libraries and engines.

use crate::Tests;
use crate::cargo::rustc;
use crate::controls::preload;
use crate::shell::Shell;
use crate::targets::{self, HOST, linker};
use crate::text::captures;

const STRICT: &str = "-Wall -Wextra -pedantic -Werror -I$ROOT/harness/include";
/// With these macros gone, a finding comes from what the code does.
const UNANNOUNCED: &str = "-O2 -ffast-math -U__FAST_MATH__ -U__ASSOCIATIVE_MATH__ \
    -U__RECIPROCAL_MATH__ -U__NO_SIGNED_ZEROS__ -U__FINITE_MATH_ONLY__";

pub fn add(tests: &mut Tests) {
    for target in targets::all().filter(|target| target.contains("-linux-")) {
        tests.add(&format!("guard::{target}"), move |sh| guard(sh, target));
    }
    tests.add("selftest::plug_in", plug_in);
    tests.add("selftest::drivers", drivers);
    for compiler in ["g++", "clang"] {
        tests.add(&format!("selftest::engines::{compiler}"), move |sh| engines(sh, compiler));
    }
    tests.add("selftest::mono", |sh| {
        sh.cargo(HOST, "cargo build --package samebits-c");
        let header = sh.read("$ROOT/bindings/c/include/samebits.h");
        let passed = captures(r"SAMEBITS_\w*PASSED\W+(\d+)", &header).pop_first().unwrap();
        let outcome = sh.run("mcs selftest.cs\nLD_LIBRARY_PATH=$PWD/built mono selftest.exe");
        assert_eq!(outcome.trim(), passed);
    });
    tests.slow("web", web);
    tests.slow("costs", costs);
}

fn guard(sh: &Shell, target: &str) {
    let sse = if target.starts_with("i686") { "-msse2" } else { "" };
    sh.run(format!("{} -O1 -fPIC {sse} -c modes.c", linker(target)));
    let flags = "-O -Dwarnings -Clink-arg=modes.o -Clink-arg=-lm";
    sh.run(format!("{} {flags} $ROOT/tests/fixtures/game/guard.rs", rustc(target)));
    sh.expect(0, "wrong modes found", format!("$SAMEBITS __run {target} ./guard"));
}

/// Builds the game, and gives the fingerprint and the final state that it prints on a sound
/// machine.
fn sound_run(sh: &Shell) -> [String; 2] {
    sh.cargo(HOST, "cargo build --package samebits-example-game --bin game-loop");
    let output = sh.expect(0, ": passed", "built/game-loop 2>&1");
    ["(fingerprint [^;]*)", "(state after .*)"].map(|it| captures(it, &output).pop_first().unwrap())
}

fn plug_in(sh: &mut Shell) {
    let [_, final_state] = sound_run(sh);
    // Newer compilers leave this object out of shared libraries, so it is named too.
    let object = sh.run("gcc -print-file-name=crtfastmath.o");
    sh.run(format!("gcc -shared -fPIC -ffast-math -o fast.so -x c /dev/null -x none {object}"));
    let fault = r"frame 300: the plug-in left the FPU with flush-to-zero \(FTZ\), denormals-are-zero \(DAZ\)";
    let output = sh.expect(0, fault, "built/game-loop --plug-in ./fast.so");
    assert!(output.contains(&final_state), "{output}");
}

fn drivers(sh: &mut Shell) {
    let [sound, _] = sound_run(sh);
    sh.run(format!("gcc -std=c99 -O2 {STRICT} probes.c -o probes"));
    sh.expect(0, "5b0200", "./probes");
    for (definition, cause, probes) in [
        ("MXCSR_BITS=0x8000", "flush-to-zero", "5b0240"),
        ("MXCSR_BITS=0x0040", "flush-to-zero", "5b0240"),
        ("ROUNDING=FE_UPWARD", "rounding-mode", "5b0280"),
    ] {
        let driver = preload(sh, definition);
        sh.expect(0, probes, format!("{driver} ./probes"));
        let output = sh.expect(1, cause, format!("{driver} built/game-loop 2>&1"));
        let cause = format!("cause: {cause}");
        for piece in ["A driver", "FPU of the calling thread", "first wrong: addf(0x", &cause] {
            assert!(output.contains(piece), "no `{piece}` in {output}");
        }
        assert!(!output.contains(&sound), "the fingerprint is that of a sound machine");
    }
}

/// Only compiling gets the flags, so the FPU's mode stays sound, and the probes must find the
/// fault.
fn engines(sh: &Shell, compiler: &str) {
    sh.needs_cpu("fma");
    let sound = sound_run(sh)[0].replace(" 1-", " 2-");
    let engine = |flags: &str, cause: &str| {
        sh.run(format!("{compiler} {flags} {STRICT} -fPIC -c $ROOT/examples/game/engine.cpp"));
        sh.run("gcc -shared engine.o -o engine.so");
        let shown = format!("C's float and double show {cause}");
        let (code, pattern) = if cause == "none" { (0, &sound) } else { (1, &shown) };
        sh.expect(code, pattern, "built/game-loop --engine ./engine.so");
    };
    engine("-std=c++11 -O0", "none");
    engine("-std=c++17 -O3 -ffp-contract=off", "none");
    engine("-O2 -mfma -ffp-contract=off -fno-tree-vectorize", "none");
    // GCC's vectoriser fuses rotations, and Clang fuses constants.
    let unasked = if compiler == "g++" { "-O2 -mfma -ffp-contract=off" } else { "-O3" };
    engine(unasked, "fma-contraction");
    engine("-O0 -ffast-math", "reassociation");
    for cause in ["reassociation", "reciprocal", "finite-math", "signed-zero"] {
        engine(UNANNOUNCED, cause);
    }
    engine("-O2 -mfma", "fma-contraction");
    if compiler == "g++" {
        engine("-O2 -mfpmath=387", "excess-precision");
    }
}

/// In headless Chromium, or the browser that CHROMIUM names.
fn web(sh: &mut Shell) {
    sh.run(format!("'{}' --version", std::env::var("CHROMIUM").unwrap_or("chromium".into())));
    sh.cargo("wasm32-unknown-unknown", "cargo build --package samebits-example-web");
    let source = sh.read("$ROOT/harness/src/selftest/tests.rs");
    let sound = captures(r#"^const SOUND: &str = (".*");"#, &source).pop_first().unwrap();
    let page = "$ROOT/examples/web/index.html built/samebits_example_web.wasm";
    sh.run(format!("node $ROOT/tests/fixtures/game/browse.mjs {page} {sound}"));
}

/// Prints the figures of docs/reference/games.md, for a default release build.
fn costs(sh: &mut Shell) {
    sh.cargo(HOST, "cargo build --release --package samebits-example-game --bin costs");
    let times = sh.run("built/costs");
    let [without, with] =
        ["std::env::args().count()", "samebits_harness::selftest::start().wait()"].map(|value| {
            sh.write("sized.rs", format!("fn main() {{ println!(\"{{}}\", {value}); }}"));
            sh.run(rustc(HOST) + " -O -Cstrip=symbols --extern samebits_harness sized.rs");
            sh.folder.join("sized").metadata().unwrap().len()
        });
    println!("{times}the self-test adds {} bytes to a stripped program", with - without);
}
