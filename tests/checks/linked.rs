//! A binary that calls the whole math crate holds no FMA instruction and no function of any libm.

use std::collections::BTreeSet;
use std::path::Path;

use crate::cargo::MANIFEST;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, linker};
use crate::text::{captures, items, json, matches, plain};
use crate::{Tests, c, r#override};

/// x86's FMA3 and FMA4, x87's transcendentals, the estimates that differ by vendor, and Arm's FMAs.
const INSTRUCTIONS: &str = "vfn?m(add|sub)[a-z0-9]*|f(sin|cos|sincos|ptan|patan|2xm1|yl2x|yl2xp1)\
    |v?(rcp|rsqrt)(14)?[sp][sd]|fn?m(add|sub|la|ls|ad|sb)|fcmla|fr(ecp|sqrt)[es]";
/// Exact functions count too: a program that overrides them with ours would recurse.
const FUNCTIONS: &str = "a?(sin|cos|tan)(h|pi)?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt\
    |hypot|erfc?|[lt]gamma|fma|sqrt|floor|ceil|trunc|round(even)?|(nearby|r)int|fmod|remainder|modf\
    |frexp|ldexp|scalbn|nextafter|fm(in|ax)(imum(_num)?)?|remquo|ilogb|fdim|lgammaf?_r";

pub fn add(tests: &mut Tests) {
    tests.add("x86_64", |sh| check(sh, HOST, "", "function fma"));
    // FMA is named as well, so that the check means the same on a processor without it.
    let native = "-Ctarget-cpu=native -Ctarget-feature=+fma";
    tests.add("x86_64-native", |sh| check(sh, HOST, native, "instruction vfmadd"));
    tests.add("aarch64", |sh| check(sh, ARM, "", "instruction fmadd"));
    tests.add("every_method_is_called", every_method_is_called);
    tests.add("libm_lacks_only_bessel", libm_lacks_only_bessel);
    tests.add("only_the_tables_of_called_functions", only_the_tables_of_called_functions);
    tests.slow("bare_metal", bare_metal);
}

/// What a binary holds and must not.
fn findings(sh: &Shell, target: &str, binary: &str) -> Vec<String> {
    let prefix = linker(target).trim_end_matches("gcc");
    let code = sh.run(format!("{prefix}objdump --disassemble --no-show-raw-insn built/{binary}"));
    let mnemonics: BTreeSet<_> =
        code.lines().filter_map(|it| it.split('\t').nth(1)?.split(' ').next()).collect();
    let mnemonics = Vec::from_iter(mnemonics).join("\n");
    // Some builds of std leave powi's helpers in every binary, so those count only as our imports.
    let linked =
        sh.run(format!("{prefix}nm --demangle built/{binary}")).replace(" __powi", " std's");
    assert!(linked.contains("call_everything"), "{binary} does not call the math crate");
    let imported = sh.run(format!("sh -c '{prefix}nm --undefined-only built/libsamebits*.rlib'"));
    let banned = format!(" (({FUNCTIONS})[fl]?|__powi[sd]f2|libm::[^ @\n]*)(@.*)?$");
    // The libm crate's square root is the instruction, and the only function of it that we use.
    let functions = captures(&banned, &(linked + &imported)).into_iter();
    let functions =
        functions.filter(|it| !matches("^libm::.*sqrt", it)).map(|it| format!("function {it}"));
    let instructions = captures(&format!("^({INSTRUCTIONS})$"), &mnemonics).into_iter();
    instructions.map(|it| format!("instruction {it}")).chain(functions).collect()
}

/// `fma` is what a planted FMA must show as.
fn check(sh: &Shell, target: &str, flags: &str, fma: &str) {
    sh.cargo(target, format!("RUSTFLAGS='{flags}' cargo build --release -p samebits-downstream"));
    assert_eq!(findings(sh, target, "clean"), [""; 0]);
    let found = findings(sh, target, "planted-fma");
    assert!(found.iter().any(|it| it.starts_with(fma)), "the planted FMA went unseen: {found:?}");
    let found = findings(sh, target, "planted-sin");
    assert!(found.contains(&"function sin".into()), "the planted sine went unseen: {found:?}");
}

/// Methods that no list generates have to be named in the caller.
fn every_method_is_called(sh: &mut Shell) {
    let callers = sh.read("$ROOT/xtask/downstream/src/lib.rs")
        + &sh.read("$ROOT/mathcore/src/specified/list.rs");
    let words = captures(r"(\w+)", &callers);
    for file in ["surface", "composites", "specified", "rounded"] {
        let source = sh.read(&format!("$ROOT/mathcore/src/types/{file}.rs"));
        for method in captures(r"pub (?:\S*const\S* )?fn (\w+)", &source) {
            assert!(words.contains(&method), "xtask/downstream/src/lib.rs does not call {method}");
        }
    }
}

/// `mathcore/tests/libm.rs` calls each name in both crates. This compares its list with libm's.
fn libm_lacks_only_bessel(sh: &mut Shell) {
    let metadata = format!("cargo metadata --format-version 1 --filter-platform {HOST} {MANIFEST}");
    let metadata = json(&sh.run(metadata));
    let libm = items(&metadata["packages"]).find(|it| it["name"] == "libm").unwrap();
    let source = |file| sh.read(&plain(&libm["manifest_path"]).replace("Cargo.toml", file));
    // Those that are indented are for `f16` and `f128`, which need a nightly compiler.
    let exports = captures(r"^pub use self::\w+::(.*);", &source("src/math/mod.rs"));
    let mut names = captures(r"(\w+)", &Vec::from_iter(exports).join(" "));
    assert!(names.len() > 100, "{names:?}");
    let called = captures(r"(\w+)", &sh.read("$ROOT/mathcore/tests/libm.rs"));
    names.retain(|name| !called.contains(name));
    assert_eq!(Vec::from_iter(names).join(" "), "j0 j0f j1 j1f jn jnf y0 y0f y1 y1f yn ynf");
}

/// Each way to link gives a program that calls `sin` none of the tables of `erf` and `tgamma`.
fn only_the_tables_of_called_functions(sh: &mut Shell) {
    // A table is known by the bytes of its numbers.
    let marks = ["erf", "gamma"].map(|name| {
        let source = sh.read(&format!("$ROOT/mathcore/src/tables/{name}.rs"));
        // The linker keeps lone constants in one pool, so only the rows count.
        let rows = captures(r"^    \[(.*)\],", &source);
        let numbers = captures(r"(-?\d\.\d+e-?\d+)", &Vec::from_iter(rows).join(" ")).into_iter();
        let words = numbers.map(|it| it.parse::<f64>().unwrap().to_bits());
        words.filter(|word| word.trailing_zeros() < 8).collect::<BTreeSet<_>>()
    });
    let holds = |program: &str| {
        let bytes = std::fs::read(sh.folder.join(program)).unwrap();
        let words: BTreeSet<_> =
            bytes.chunks_exact(8).map(|it| u64::from_le_bytes(it.try_into().unwrap())).collect();
        // A few numbers, such as 2/√π, may be in other tables too.
        marks.each_ref().map(|table| table.intersection(&words).count() > 8)
    };
    let calls = [("sin", [false, false]), ("erf", [true, false]), ("tgamma", [false, true])];

    let rustc = r#override::build(sh, HOST, 3);
    for (function, expected) in calls {
        let call = format!("samebits::{function}(std::hint::black_box(0.3))");
        sh.write("rust.rs", format!("fn main() {{ println!(\"{{}}\", {call}); }}"));
        sh.run(format!("{rustc} rust.rs"));
        assert_eq!(holds("rust"), expected, "{function} in Rust");
    }

    c::install(sh, "prefix", "-DSAMEBITS_OVERRIDE=ON");
    sh.run("rm prefix/lib/libsamebits_c.so prefix/lib/libsamebits_override_c.so");
    // A program with a shared libm exports the whole override, for the libraries that it may load.
    for (package, prefix, flags) in [("c", "samebits_", ""), ("override-c", "", "-static")] {
        let libraries = c::pkg_config(sh, "prefix", &format!("--static --libs samebits-{package}"));
        for (function, expected) in calls {
            let name = format!("{prefix}{function}");
            let main = format!("int main(int n, char **_) {{ return {name}(n) > 9; }}");
            sh.write("game.c", format!("double {name}(double);\n{main}"));
            sh.run(format!("gcc {flags} game.c {libraries} -o game\n./game"));
            assert_eq!(holds("game"), expected, "{name} in C");
        }
    }
}

/// This target has no std. Where core is built from source, there is no alloc either.
fn bare_metal(sh: &mut Shell) {
    let target = "thumbv7em-none-eabihf";
    let mut build =
        "cargo build -p samebits-downstream --lib -F samebits/bytemuck,samebits/simba".into();
    let core = sh.run(format!("rustc --print target-libdir --target {target}"));
    if !Path::new(core.trim()).exists() {
        build = format!("RUSTC_BOOTSTRAP=1 {build} -Zbuild-std=core");
    }
    sh.cargo(target, build);
}
