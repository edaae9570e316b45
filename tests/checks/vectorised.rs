//! The compiler turns the main batch functions into vector code. They are plain loops, so a
//! careless edit or a new LLVM could leave them scalar.

use crate::Tests;
use crate::cargo::rustc;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM};
use crate::text::matches;

pub fn add(tests: &mut Tests) {
    // The marks of doubtful lanes are made with vector comparisons, which scalar code has no use for.
    for (target, feature, instruction) in [
        (HOST, "sse2", "cmp[a-z]*p[sd]|pcmp"),
        (HOST, "avx2", "v(mul|div)pd.*ymm"),
        (ARM, "neon", "f?cm[a-z]+\tv"),
        (WASM, "simd128", r"[fi](32x4|64x2)\.(eq|ne|lt|gt|le|ge)"),
    ] {
        tests.slow(feature, move |sh| check(sh, target, feature, instruction));
    }
}

fn caller() -> String {
    const EXPORT: &str = "\n#[unsafe(no_mangle)] fn";
    let mut source = format!("{EXPORT} check_scalar(x: f64) -> f64 {{ samebits::exp(x) }}");
    for (names, parameters, arguments) in [
        ("sin cos acos exp log rsqrt", "x: &[T], out: &mut [T]", "x, out"),
        ("atan2 pow", "x: &[T], y: &[T], out: &mut [T]", "x, y, out"),
        ("sincos", "x: &[T], a: &mut [T], b: &mut [T]", "x, a, b"),
    ] {
        for (suffix, float) in [("", "f64"), ("f", "f32")] {
            for name in names.split(' ').map(|name| format!("{name}{suffix}")) {
                source += &format!("{EXPORT} check_{name}({})", parameters.replace('T', float));
                source += &format!("{{ samebits::batch::{name}({arguments}); }}");
            }
        }
    }
    source
}

/// Only a vector loop has the `instruction`.
fn check(sh: &Shell, target: &str, feature: &str, instruction: &str) {
    let std = if target == WASM { "--features std" } else { "" };
    sh.cargo(target, format!("cargo build --release -p samebits --no-default-features {std}"));
    sh.write("caller.rs", caller());
    let flags = format!("-Copt-level=3 -Ccodegen-units=1 -Ctarget-feature=+{feature} --emit asm=-");
    let assembly =
        sh.run(format!("{} {flags} --crate-type lib --extern samebits caller.rs", rustc(target)));
    let label = regex_lite::Regex::new(r"(?m)^[A-Za-z_]\S*:").unwrap();
    let functions =
        label.find_iter(&assembly).map(|it| it.as_str()).zip(label.split(&assembly).skip(1));
    let scalar =
        functions.filter(|(name, code)| name.starts_with("check_") && !matches(instruction, code));
    assert_eq!(scalar.map(|(name, _)| name).collect::<Vec<_>>(), ["check_scalar:"]);
}
