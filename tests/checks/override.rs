//! The override reaches Rust and C code however they are linked, and defines all that std calls.

use crate::audit::finds;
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
    tests.add("any_order", any_order);
    tests.add("erf_and_gamma", erf_and_gamma);
    tests.add("cmake::wasm", |sh| {
        let target = format!("-DCMAKE_C_COMPILER_TARGET=wasm32-wasi -DSAMEBITS_RUST_TARGET={WASM}");
        let system = "-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY";
        c::install(
            sh,
            "prefix",
            &format!("-DSAMEBITS_OVERRIDE=ON -DCMAKE_C_COMPILER=clang {system} {target}"),
        );
        sh.run("ls prefix/lib/libsamebits_c.a prefix/lib/libsamebits_override_c.a");
    });
    tests.add("cmake::no_cargo", |sh| {
        let configure = "HOME=$PWD PATH=/usr/bin:/bin cmake -S $ROOT/bindings/c -B build";
        let blind = "'-DCMAKE_IGNORE_PATH=/usr/local/bin' 2>&1";
        sh.expect(1, "Cargo, which was not found", format!("{configure} {blind}"));
    });
    tests.slow("size", |sh| {
        c::install(sh, "prefix", "-DSAMEBITS_OVERRIDE=ON -DSAMEBITS_CARGO_PROFILE=release");
        let libraries = c::pkg_config(sh, "prefix", "--static --libs samebits-override-c");
        sh.run(format!(
            "rm prefix/lib/libsamebits_override_c.so\ngcc game.c engine.c {libraries} -o game"
        ));
        assert!(!sh.run("nm game").contains("panic"), "a math function can panic");
        sh.run("strip game");
        println!("{} bytes", sh.folder.join("game").metadata().unwrap().len());
    });
    tests.slow("install_name", |sh| {
        // Empty archives stand in for Apple's libraries.
        for name in ["iconv", "System", "c", "m"] {
            sh.write(&format!("lib{name}.a"), "!<arch>\n");
        }
        let build = "cargo rustc -p samebits-c --crate-type cdylib -- -L$PWD";
        sh.cargo(
            "aarch64-apple-darwin",
            format!("{build} '-Clink-args=-undefined dynamic_lookup'"),
        );
        let print = "llvm-objdump --macho --dylib-id built/libsamebits_c.dylib";
        sh.expect(0, "^@rpath/libsamebits_c.dylib$", print);
    });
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
    assert_eq!(sh.run("./host ./plugin.so"), "sin ours, active 1\n");

    sh.run("gcc -shared -fPIC engine.c -lm -o engine.so");
    for flags in ["", "-Clink-arg=-fuse-ld=bfd", "-Clto=fat"] {
        sh.run(format!("{} loads.rs {flags}", build(sh, HOST, 3)));
        assert_eq!(sh.run("./loads"), "ours", "{flags}");
    }
}

/// However the override and an engine are put together, the engine has our math, and `audit` agrees.
fn any_order(sh: &mut Shell) {
    c::install(sh, "prefix", "-DSAMEBITS_OVERRIDE=ON");
    let clang = "-DCMAKE_CXX_COMPILER=clang++ '-DCMAKE_CXX_FLAGS=-O2 -fno-math-errno'";
    c::cmake(sh, ".", "b", &format!("-DCMAKE_PREFIX_PATH=$PWD/prefix {clang}"));
    let engine = "b/libengine_SHARED.so";
    finds(sh, "engine_math/math-call/cosf", engine);
    for library in ["override_c", "override_c_shared"] {
        for linked in ["engine_STATIC", "engine_SHARED"] {
            for game in [format!("b/{library}-{linked}"), format!("b/{linked}-{library}")] {
                assert_eq!(sh.run(&game), "ours", "{game}");
                finds(sh, "", &format!("{engine} {game}"));
            }
        }
        assert_eq!(sh.run(format!("b/{library}-loads {engine}")), "ours, active 1");
        sh.run(format!("b/{library}-folded"));
    }
    let archive = "prefix/lib/libsamebits_override_c.a -lm -ldl -lpthread";
    sh.run(format!("clang++ -O2 folded.cpp {archive} -o folded"));
    sh.expect(1, "", "./folded");
    let flags = c::pkg_config(sh, "prefix", "--cflags samebits-override-c");
    sh.run(format!("clang++ -O2 {flags} folded.cpp {archive} -o folded\n./folded"));

    let host = "gcc -DLOADS game.c -o host";
    sh.run(format!("{host} -Wl,--no-as-needed -lm -ldl"));
    assert_eq!(sh.run(format!("./host {engine}")), "libm");
    finds(sh, "engine_math/math-call/cosf", &format!("{engine} host b/override_c-loads"));
    assert_eq!(sh.run("./host b/libplugin.so"), "ours");
    finds(sh, "", "b/libplugin.so --only engine_math");
    sh.run(format!("{host} -DCHECK {archive}"));
    assert_eq!(sh.run(format!("./host {engine}")), "ours, active 1");
    sh.run(format!("{host} -DCHECK {archive} -Wl,--exclude-libs,ALL"));
    assert_eq!(sh.run(format!("./host {engine}")), "libm, active 0");
    let shared = "prefix/lib/libsamebits_override_c.so -Wl,-rpath,$PWD/prefix/lib";
    sh.run(format!("gcc -DCHECK game.c engine.c -lm {shared} -o late"));
    assert_eq!(sh.run("./late"), "libm, active 0");
    finds(sh, "engine_math/math-call/cosf", "late");
}

fn c_programs(sh: &mut Shell) {
    c::install(sh, "prefix", "-DSAMEBITS_OVERRIDE=ON");
    c::cmake(sh, ".", "linked", "-DCMAKE_PREFIX_PATH=$PWD/prefix -DCMAKE_C_FLAGS=-O2");
    let library = "$PWD/prefix/lib/libsamebits_override_c.so";
    let abi = |file| captures(r" (samebits_\S+)", &sh.run(format!("nm -D --defined-only {file}")));
    let mut held = abi(library);
    held.retain(|name| !name.starts_with("samebits_override_"));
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

/// Linux and Windows print one table with the override, however it is linked, and two without it.
fn erf_and_gamma(sh: &mut Shell) {
    let mingw = linker(WINDOWS);
    let cross = format!("-DCMAKE_SYSTEM_NAME=Windows -DSAMEBITS_RUST_TARGET={WINDOWS}");
    c::install(sh, "linux", "-DSAMEBITS_OVERRIDE=ON");
    c::install(
        sh,
        "windows",
        &format!("-DSAMEBITS_OVERRIDE=ON {cross} -DCMAKE_C_COMPILER={mingw}"),
    );
    sh.set("WINEPATH", "$PWD/windows/bin");
    let on_linux = |flags: &str| sh.run(format!("gcc -O2 table.c {flags} -lm -o table\n./table"));
    let on_windows = |flags: &str| {
        sh.run(format!("{mingw} -O2 table.c {flags} -o table.exe"));
        sh.run(format!("$SAMEBITS __run {WINDOWS} table.exe"))
    };
    let linked = |prefix, options| {
        let flags =
            c::pkg_config(sh, prefix, &format!("{options} --cflags --libs samebits-override-c"));
        format!("-DOURS {flags}")
    };

    let glibcs = on_linux("");
    let ours = sh.run("LD_PRELOAD=$PWD/linux/lib/libsamebits_override_c.so ./table");
    assert_eq!(ours.lines().count(), 200);
    let mingws = on_windows("");
    assert!(glibcs != mingws && glibcs != ours && mingws != ours, "the table shows nothing");

    assert_eq!(on_linux(&(linked("linux", "") + " -Wl,-rpath,$PWD/linux/lib")), ours);
    assert_eq!(on_windows(&linked("windows", "")), ours);
    let find = "-DCMAKE_PREFIX_PATH=$PWD/windows -DCMAKE_C_FLAGS=-DOURS";
    c::cmake(
        sh,
        "table-project",
        "by-cmake",
        &format!("{find} {cross} -DCMAKE_C_COMPILER={mingw}"),
    );
    for library in ["override_c", "override_c_shared"] {
        assert_eq!(sh.run(format!("$SAMEBITS __run {WINDOWS} by-cmake/{library}.exe")), ours);
    }
    sh.run("rm linux/lib/libsamebits_override_c.so windows/lib/libsamebits_override_c.dll.a");
    assert_eq!(on_windows(&linked("windows", "--static")), ours);
    assert_eq!(on_linux(&(linked("linux", "--static") + " -static")), ours);
    assert_eq!(on_linux(&linked("linux", "--static")), ours);
    // `lgammal` is left, and the advice for it is not the override.
    finds(sh, "main/math-call/lgammal", "table --only main");
    assert!(!sh.expect(1, "fix: ", "$SAMEBITS audit table --only main").contains("override"));
    on_linux("");
    let advice = r"fix:   for erf, erfc, .*, tgammaf: .* link samebits-override$";
    sh.expect(1, advice, "$SAMEBITS audit table");
}

/// Clippy flags exactly the methods that the fragment lists, and so not sqrt.
fn clippy_fragment(sh: &mut Shell) {
    let fragment = "$ROOT/bindings/override/clippy";
    // methods.rs calls the listed methods that the override replaces.
    let rest = "(x.powi(3).sqrt(), x.total_cmp(&x), x.to_bits(), x.to_le_bytes(), x.to_be_bytes(), \
        x.to_ne_bytes(), x.is_sign_positive(), x.is_sign_negative(), x.copysign(x).min(x).max(x))";
    let rest = ["f32", "f64"].map(|it| format!("pub fn of_{it}(x: {it}) {{ _ = {rest}; }}\n"));
    sh.write("linted.rs", sh.read("methods.rs") + &rest.concat());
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
