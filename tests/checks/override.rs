//! The override reaches Rust and C code however they are linked, and defines all that std calls.

use crate::cargo::{MANIFEST, rustc};
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM, WINDOWS, extension, linker};
use crate::text::{captures, matches};
use crate::{Tests, c};

const ALL: &str = "all ours, active 1\n";
const NONE: &str = "none ours, active 0\n";

pub fn add(tests: &mut Tests) {
    tests.add("no_tool_links_it", no_tool_links_it);
    tests.add("clippy_fragment", clippy_fragment);
    tests.add("c_programs", c_programs);
    tests.add("rust::without", |sh| {
        sh.run(parts(sh, HOST, 0, "") + " program.rs");
        assert_eq!(sh.run("./program"), "none ours\n");
    });
    tests.add("rust::debug", |sh| program(sh, HOST, 0, "", ""));
    tests.add("rust::release", |sh| program(sh, HOST, 3, "", ""));
    tests.add("rust::thin_lto", |sh| program(sh, HOST, 3, "", "-Clto=thin"));
    tests.add("rust::fat_lto", |sh| program(sh, HOST, 3, "", "-Clto=fat -Ccodegen-units=1"));
    tests.add("rust::plug_in", plug_in);
    for target in [ARM, WINDOWS] {
        tests.slow(&format!("rust::{target}"), move |sh| program(sh, target, 2, "", ""));
    }
    tests.slow("rust::dllimport", |sh| program(sh, WINDOWS, 2, "-DIMPORTED -fno-builtin", ""));
    for target in [HOST, ARM, WINDOWS, WASM, "aarch64-apple-darwin", "x86_64-pc-windows-msvc"] {
        tests.slow(&format!("aliases::{target}"), move |sh| aliases(sh, target));
    }
}

/// Builds the override, and gives the start of a line that links it. Bitcode is kept, so that one
/// build serves with and without LTO.
pub fn build(sh: &Shell, target: &str, level: u8) -> String {
    let settings = format!("RUSTFLAGS=-Cembed-bitcode=yes CARGO_PROFILE_RELEASE_OPT_LEVEL={level}");
    sh.cargo(target, format!("{settings} cargo build --release --package samebits-override"));
    format!("{} -Copt-level={level} --extern samebits --extern samebits_override", rustc(target))
}

/// As `build`, with another crate and a static C library that call every function.
fn parts(sh: &Shell, target: &str, level: u8, c_flags: &str) -> String {
    let (rustc, gcc) = (build(sh, target, level) + " -Dwarnings -L .", linker(target));
    sh.run(format!("{rustc} --crate-type lib methods.rs"));
    sh.run(format!("{gcc} -O{level} -fPIC {c_flags} -c calls.c\n{gcc}-ar rcs libcalls.a calls.o"));
    rustc + " --extern methods"
}

fn program(sh: &Shell, target: &str, level: u8, c_flags: &str, flags: &str) {
    sh.run(format!("{} program.rs --cfg overridden {flags}", parts(sh, target, level, c_flags)));
    assert_eq!(sh.run(format!("$SAMEBITS __run {target} ./program{}", extension(target))), ALL);
}

fn plug_in(sh: &mut Shell) {
    let link = parts(sh, HOST, 3, "") + " plugin.rs --crate-type cdylib -o plugin.so";
    sh.run(format!("gcc host.c -o host -Wl,--no-as-needed -lm -ldl\n{link}"));
    assert_eq!(sh.run("./host ./plugin.so"), "sin not ours, active 0\n");
    sh.run(link + " -Clink-arg=-Wl,-Bsymbolic-functions");
    assert_eq!(sh.run("./host ./plugin.so"), "sin ours, active 1\n");
}

fn c_programs(sh: &mut Shell) {
    c::install(sh, "prefix", "-DSAMEBITS_OVERRIDE=ON");
    c::cmake(sh, ".", "linked", "-DCMAKE_PREFIX_PATH=$PWD/prefix -DCMAKE_C_FLAGS=-O2");
    let library = "$PWD/prefix/lib/libsamebits_override_c.so";
    let abi = |file| captures(r" (samebits_\S+)", &sh.run(format!("nm -D --defined-only {file}")));
    let mut held = abi(library);
    held.remove("samebits_override_is_active");
    assert_eq!(held, abi("prefix/lib/libsamebits_c.so"), "it does not hold the whole C ABI");

    let run = |program: &str| sh.run(format!("{program} {library}"));
    let gcc = "gcc -O2 -Wall -Wextra -Werror -I$ROOT/bindings/override/c/include program.c calls.c";
    sh.run(format!("{gcc} -lm -ldl -o plain"));
    assert_eq!(run("./plain"), NONE);
    assert_eq!(run(&format!("LD_PRELOAD={library} ./plain")), ALL);
    assert_eq!(run("linked/override_c"), ALL);
    assert_eq!(run("linked/override_c_shared"), ALL);
    let ours = c::pkg_config(sh, "prefix", "--libs samebits-override-c");
    let gcc = format!("{gcc} -DLINKED -Wl,-rpath,$PWD/prefix/lib");
    sh.run(format!("{gcc} {ours} -lm -ldl -o before-libm\n{gcc} -lm {ours} -ldl -o after-libm"));
    assert_eq!(run("./before-libm"), ALL);
    assert_eq!(run("./after-libm"), NONE);
}

/// Clippy flags exactly the methods that the fragment lists, and so not sqrt.
fn clippy_fragment(sh: &mut Shell) {
    let fragment = "$ROOT/bindings/override/clippy";
    // methods.rs calls every listed method but powi.
    let rest = "pub fn rest(x: f32, y: f64) -> (f32, f64) { (x.powi(3).sqrt(), y.powi(3).sqrt()) }";
    sh.write("linted.rs", sh.read("methods.rs") + rest);
    let clippy = "clippy-driver --edition 2024 --crate-type lib --emit metadata linted.rs 2>&1";
    let warnings =
        sh.expect(0, "method `f32::sin`$", format!("CLIPPY_CONF_DIR={fragment} {clippy}"));
    let listed = captures(r#"path = "([^"]+)"#, &sh.read(&format!("{fragment}/clippy.toml")));
    assert_eq!(captures(r"disallowed method `([\w:]+)", &warnings), listed);
}

/// With the override in them, their `std` backend would be testing samebits against itself.
/// samebits-docs only compiles the manual's samples, of which one is the override's.
fn no_tool_links_it(sh: &mut Shell) {
    let users = "--workspace --all-features --edges all --invert samebits-override --prefix none";
    let users = captures(r"^(\S+)", &sh.run(format!("cargo tree {MANIFEST} {users}")));
    assert_eq!(users, ["docs", "override", "override-c"].map(|it| format!("samebits-{it}")).into());
}

/// Reads from assembly which symbols std's float methods call. Nothing is linked or run.
fn aliases(sh: &Shell, target: &str) {
    let prefix = if target.contains("-apple-") { "_" } else { "" };
    // Mangled names and local labels are left out.
    let c_names = |pattern, assembly: &str| -> Vec<String> {
        let names = captures(pattern, assembly);
        let names = names.iter().map(|name| name.strip_prefix(prefix).unwrap_or(name));
        names.filter(|name| !matches(r"^(_ZN|_R|\.|L)", name)).map(String::from).collect()
    };
    let called = |assembly: &str| c_names(r"^\s+(?:callq?|jmpq?|bl?)[ \t]+\*?([\w.$]+)", assembly);
    let emit =
        format!("{} --crate-type lib -Ccodegen-units=1 --emit asm=- methods.rs", rustc(target));
    let by_std = called(&sh.run(format!("{emit} -Copt-level=0\n{emit} -Copt-level=3")));
    let build = "CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo rustc --release -p samebits-override";
    sh.cargo(target, format!("{build} -- -Ccodegen-units=1 --emit asm=$PWD/override.s"));
    let assembly = sh.read("override.s");
    let defined = c_names(r"^\s+\.globl\s+(\w+)", &assembly);

    assert!(by_std.contains(&"sinf".into()), "no call of sinf was recognised");
    for name in by_std {
        assert!(defined.contains(&name), "std calls {name}, which the override lacks");
    }
    for name in called(&assembly) {
        assert!(!defined.contains(&name), "the override calls its own {name}");
    }
}
