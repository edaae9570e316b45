//! Every batch function is vector code, whatever the build's processor, and right on older ones.

use crate::Tests;
use crate::cargo::rustc;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM};
use crate::text::{captures, matches};

/// A product or a root, in each of x86's widths.
const X86: &[&str] =
    &[r"\t(mul|sqrt)p[sd]\t", r"v(mul|sqrt)p[sd].*ymm", r"v(mul|sqrt)pd.*zmm|vsqrtps.*ymm"];

pub fn add(tests: &mut Tests) {
    // A set is left out of a build that is sure of a wider one.
    for (name, target, flag, instructions) in [
        ("x86-64", HOST, "", X86),
        ("znver3", HOST, "-Ctarget-cpu=znver3", &X86[1..]),
        ("znver4", HOST, "-Ctarget-cpu=znver4", &X86[2..]),
        ("skylake-avx512", HOST, "-Ctarget-cpu=skylake-avx512", &X86[2..]),
        ("neon", ARM, "", &[r"f(mul|sqrt)\tv\d+\.2[sd]"]),
        ("simd128", WASM, "-Ctarget-feature=+simd128", &[r"f(32x4|64x2)\.(mul|sqrt)"]),
    ] {
        tests.slow(name, move |sh| check(sh, target, flag, instructions));
    }
    for processor in ["Nehalem", "Haswell"] {
        tests.add(processor, move |sh| {
            sh.expect(
                0,
                "2 of 2 suites identical",
                format!("qemu-x86_64 -cpu {processor} $SAMEBITS verify functions"),
            );
        });
    }
}

/// A library that calls every batch function, and their count.
fn caller(sh: &Shell) -> (String, usize) {
    let list = sh.read("$ROOT/mathcore/src/list.rs");
    let (unary, binary) = list.split_once("binary: [").unwrap();
    let names = |rows: &str| captures(r#"\((\w+), \w+, \w+, ""#, rows);
    let mut source = String::new();
    for (names, parameters, arguments) in [
        (names(unary), "x: &[T], out: &mut [T]", "x, out"),
        (names(binary), "x: &[T], y: &[T], out: &mut [T]", "x, y, out"),
        (["powi".into()].into(), "x: &[T], n: &[i32], out: &mut [T]", "x, n, out"),
        (["sincos".into()].into(), "x: &[T], a: &mut [T], b: &mut [T]", "x, a, b"),
    ] {
        for (suffix, float) in [("", "f64"), ("f", "f32")] {
            for name in names.iter().map(|name| format!("{name}{suffix}")) {
                source += &format!(
                    "#[unsafe(no_mangle)] fn check_{name}({})",
                    parameters.replace('T', float)
                );
                source += &format!("{{ samebits::batch::{name}({arguments}); }}\n");
            }
        }
    }
    let count = source.lines().count();
    (source, count)
}

/// Each function has a loop of its own with each of the `instructions`.
fn check(sh: &Shell, target: &str, flag: &str, instructions: &[&str]) {
    let (source, count) = caller(sh);
    assert!(count > 80, "the list was not read");
    // Without `--target` the flag reaches build scripts, which this processor may be unable to run.
    let host = if target == HOST { format!("--target {HOST}") } else { String::new() };
    let build = "cargo build --release -p samebits --no-default-features";
    sh.cargo(target, format!("RUSTFLAGS='{flag}' {build} {host}"));
    let control = "#[unsafe(no_mangle)] fn check_scalar(x: f64) -> f64 { samebits::exp(x) }";
    sh.write("caller.rs", source + control);
    let flags = format!("-Copt-level=3 -Ccodegen-units=1 {flag} --emit asm=-");
    let assembly =
        sh.run(format!("{} {flags} --crate-type lib --extern samebits caller.rs", rustc(target)));
    let label = regex_lite::Regex::new(r"(?m)^[A-Za-z_]\S*:").unwrap();
    let scalar = label.split(assembly.split_once("\ncheck_scalar:").unwrap().1).next().unwrap();
    for instruction in instructions {
        assert!(!matches(instruction, scalar), "scalar code has `{instruction}` too");
        let loops = label.split(&assembly).filter(|code| matches(instruction, code)).count();
        assert!(loops >= count, "only {loops} of {count} functions have `{instruction}`");
    }
    // Gathers are slower than our look-ups, and a call of an intrinsic is slower than anything.
    for slow in ["gather", "core_arch"] {
        assert!(!assembly.contains(slow), "the loops have `{slow}`");
    }
}
