//! The C ABI as its users meet it: installed by CMake, on Linux and with mingw under Wine.

use crate::Tests;
use crate::shell::{Shell, lock};
use crate::targets::{HOST, WINDOWS, linker};
use crate::text::{captures, matches};

const HEADER: &str = "$ROOT/bindings/c/include/samebits.h";
const STRICT: &str = "-Wall -Wextra -pedantic -Werror";
/// Makes CMake's call of Cargo share the other tests' builds.
pub const SHARED: &str = "-DSAMEBITS_CARGO_PROFILE=dev -DSAMEBITS_CARGO_TARGET_DIR=$TARGET/tests";
const TESTS: &str = "$ROOT/bindings/c/tests";

pub fn add(tests: &mut Tests) {
    tests.add("header_is_fresh_and_panics_are_codes", |sh| {
        sh.cargo(HOST, "cargo test --package samebits-c --test header --test panics");
    });
    for compiler in ["gcc", "clang"] {
        tests.add(&format!("header_is_clean::{compiler}"), move |sh| {
            let check = format!("{compiler} {STRICT} -Wshadow -fsyntax-only -include {HEADER}");
            sh.run(format!("{check} -x c -std=c99 -Wstrict-prototypes /dev/null"));
            sh.run(format!("{check} -x c++ -std=c++17 /dev/null"));
            let folders = "-I$ROOT/bindings/c/include -I$ROOT/harness/include";
            let check =
                format!("{compiler} {STRICT} -Wshadow -Wconversion -fsyntax-only {folders}");
            for source in ["suite", "peers"] {
                sh.run(format!(
                    "{check} -std=c++17 -fno-exceptions $ROOT/examples/cpp-desync/{source}.cpp"
                ));
            }
            let check =
                format!("{check} -Wsign-conversion -Wdouble-promotion -include samebits_suite.h");
            sh.run(format!("{check} -x c -std=c99 -Wstrict-prototypes -Wcast-qual /dev/null"));
            for standard in [11, 17] {
                let casts = "-Wold-style-cast -Wzero-as-null-pointer-constant";
                sh.run(format!("{check} -x c++ -std=c++{standard} {casts} /dev/null"));
            }
            sh.write(
                "narrows.cpp",
                "void f(samebits_suite *s, double x) { samebits_suite_f32(s, \"\", x); }",
            );
            sh.expect(1, "deleted", format!("{check} narrows.cpp"));
        });
    }
    tests.add("linux::cmake", linux_by_cmake);
    tests.add("linux::pkg_config", linux_by_pkg_config);
    tests.add("windows", windows);
}

pub fn cmake(sh: &Shell, source: &str, folder: &str, options: &str) {
    sh.run(format!("cmake -S {source} -B {folder} {options}\ncmake --build {folder}"));
}

/// The files must work in another place than the one that they were installed to.
pub fn install(sh: &Shell, prefix: &str, options: &str) {
    let _turn = lock("debug");
    let options = format!("{SHARED} -DCMAKE_INSTALL_LIBDIR=lib {options}");
    cmake(sh, "$ROOT/bindings/c", &format!("{prefix}-build"), &options);
    sh.run(format!("cmake --install {prefix}-build --prefix $PWD/staging\nmv staging {prefix}"));
}

/// Its quoting is the shell's.
pub fn pkg_config(sh: &Shell, prefix: &str, arguments: &str) -> String {
    let line = format!("PKG_CONFIG_PATH=$PWD/{prefix}/lib/pkgconfig pkg-config {arguments}");
    sh.run(line).trim().into()
}

fn install_with_example(sh: &Shell, prefix: &str, options: &str) {
    install(sh, prefix, options);
    let find =
        format!("-DCMAKE_PREFIX_PATH=$PWD/{prefix} -DCMAKE_REQUIRE_FIND_PACKAGE_samebits=ON");
    let options = format!("{find} '-DCMAKE_CXX_FLAGS={STRICT}' {options}");
    cmake(sh, "$ROOT/examples/cpp", &format!("{prefix}-example"), &options);
}

/// Installs for Linux, and gives what the example prints there.
fn linux_example(sh: &Shell) -> String {
    install_with_example(sh, "linux", "");
    sh.expect(0, "the plug-in left the FPU with rounding upward", "linux-example/game")
}

#[track_caller]
fn has_the_headers_symbols(sh: &Shell, pattern: &str, listing: &str) {
    let declared = captures(r"^[a-z][^(\n]*[ *](samebits_\w+)\(", &sh.read(HEADER));
    assert!(!declared.is_empty());
    assert_eq!(captures(pattern, listing), declared);
}

fn linux_by_cmake(sh: &mut Shell) {
    let expected = linux_example(sh);
    let shared = sh.run("nm -D --defined-only linux/lib/libsamebits_c.so");
    has_the_headers_symbols(sh, r"(\S+)$", &shared);
    let archive = sh.run("readelf --wide --symbols linux/lib/libsamebits_c.a");
    has_the_headers_symbols(sh, r" GLOBAL +\w+ +(?:\d+|ABS|COM) (samebits_\S+)", &archive);

    let _turn = lock("debug");
    let options = format!("{SHARED} -DCMAKE_DISABLE_FIND_PACKAGE_samebits=ON");
    cmake(sh, "$ROOT/examples/cpp", "vendored", &options);
    for game in ["linux-example/game_shared", "vendored/game", "vendored/game_shared"] {
        assert_eq!(sh.run(game), expected, "{game}");
    }
}

/// Gives the flags that link the shared library.
fn record_on_linux(sh: &Shell) -> String {
    let shared =
        pkg_config(sh, "linux", "--cflags --libs samebits-c") + " -Wl,-rpath,$PWD/linux/lib";
    sh.run(format!("gcc -std=c99 {STRICT} {TESTS}/trace.c {shared} -o trace\n./trace linux.trace"));
    shared
}

fn linux_by_pkg_config(sh: &mut Shell) {
    install(sh, "linux", "");
    let archive = pkg_config(sh, "linux", "--static --cflags --libs samebits-c");
    sh.run(format!("gcc -std=c99 {STRICT} -static {TESTS}/abi.c {archive} -o abi\n./abi"));
    let shared = record_on_linux(sh);
    sh.run(format!("gcc -std=c99 {STRICT} {TESTS}/desync.c {shared} -o desync\n./desync"));
    sh.write("nulls.c", null_calls(&sh.read(HEADER)));
    sh.run(format!("gcc -std=c99 {STRICT} nulls.c {shared} -o nulls\n./nulls"));
    sh.run(format!("g++ -std=c++17 -ffast-math $ROOT/examples/cpp/game.cpp {shared} -o fast"));
    sh.expect(1, "C's float and double show reassociation", "./fast");
}

/// A program that calls each function that takes a pointer, with null pointers and numbers of 1.
fn null_calls(header: &str) -> String {
    let mut body = String::new();
    for function in captures(r"^samebits_status (.*\*.*)\);", header) {
        let (name, parameters) = function.split_once('(').unwrap();
        let argument = |parameter| if matches(r"\*|_fn ", parameter) { "0" } else { "1" };
        let arguments = parameters.split(',').map(argument).collect::<Vec<_>>().join(",");
        body += &format!("assert({name}({arguments}) == SAMEBITS_ERROR_NULL);\n");
    }
    assert!(!body.is_empty());
    format!("#include <assert.h>\n#include <samebits.h>\nint main(void) {{\n{body}return 0; }}\n")
}

fn windows(sh: &mut Shell) {
    let expected = linux_example(sh);
    record_on_linux(sh);
    let mingw = linker(WINDOWS).trim_end_matches("-gcc");
    let options = format!(
        "-DCMAKE_SYSTEM_NAME=Windows -DSAMEBITS_RUST_TARGET={WINDOWS} -DCMAKE_C_COMPILER={mingw}-gcc \
        -DCMAKE_CXX_COMPILER={mingw}-g++ '-DCMAKE_EXE_LINKER_FLAGS=-static-libgcc -static-libstdc++'"
    );
    install_with_example(sh, "windows", &options);
    let dump = sh.run(format!("{mingw}-objdump -p windows/bin/samebits_c.dll"));
    let exports = dump.split("\n\n").find(|part| part.contains("[Ordinal/Name Pointer] Table"));
    has_the_headers_symbols(sh, r"^\s*\[ *\d+\].* (\w+)$", exports.unwrap());

    sh.set("WINEPATH", "$PWD/windows/bin");
    let wine = format!("$SAMEBITS __run {WINDOWS}");
    for game in ["game", "game_shared"] {
        assert_eq!(sh.run(format!("{wine} windows-example/{game}.exe")), expected, "{game}");
    }
    let shared = pkg_config(sh, "windows", "--cflags --libs samebits-c");
    for test in ["abi", "trace", "desync"] {
        sh.run(format!("{mingw}-gcc -std=c99 {STRICT} {TESTS}/{test}.c {shared} -o {test}.exe"));
    }
    sh.run(format!("{wine} abi.exe\n{wine} desync.exe\n{wine} trace.exe windows.trace"));
    sh.run("cmp linux.trace windows.trace");
}
