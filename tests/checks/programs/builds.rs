//! A cell is built as it says: once, with its own flags, and away from the sources.

use super::{enter_without_rust, matrix, place, statuses};
use crate::Tests;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WASM, WINDOWS};

const MAKE: &str = "version = 1\n[[program]]\nname = 'sim'\nbuild = ['make', 'sim']\nrun = ['{out}/sim', '$(seed); 7']\n";
const CMAKE: &str = "version = 1\n[[program]]\nname = 'sim'\ncmake = 'sim'\nrun = ['{exe}', '7']\n";
const LISTS: &str = "cmake_minimum_required(VERSION 3.20)
project(sim C)
set(CMAKE_C_FLAGS -Wall)
add_library(rule SHARED ../shared/rule.c)
set_target_properties(rule PROPERTIES RUNTIME_OUTPUT_DIRECTORY elsewhere)
set_target_properties(rule PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_SOURCE_DIR}/lib)
set(EXECUTABLE_OUTPUT_PATH ${CMAKE_SOURCE_DIR}/bin)
target_compile_options(rule PRIVATE -O2)
add_executable(sim sim.c)
target_link_libraries(sim rule)
";

pub fn add(tests: &mut Tests) {
    tests.add("builds::make", |sh| {
        prepare(sh, MAKE);
        // The user's own build is there already, and is another.
        sh.run("make sim CFLAGS=-O0");
        takes_each_cells_flags(sh, &format!("--target {ARM} --target {WASM} --target {WINDOWS}"));
        sh.run(format!("$SAMEBITS matrix --target {HOST} --compiler clang\ntouch sim.c"));
        sh.write("Makefile", format!("CC = gcc\n{}", sh.read("Makefile")));
        sh.expect(
            3,
            "ran neither \\$CC nor \\$CXX",
            format!("$SAMEBITS matrix --target {HOST} --compiler clang"),
        );
    });
    tests.add("builds::cmake", |sh| {
        prepare(sh, CMAKE);
        sh.write("CMakeLists.txt", LISTS);
        takes_each_cells_flags(sh, &format!("--target {ARM} --target {WINDOWS}"));
        sh.write("CMakeLists.txt", LISTS.replace("(sim C)", "(sim CXX)\nenable_language(C)"));
        let late = matrix(sh, 1, &format!("--target {HOST} --cflags -O0"));
        assert_eq!(statuses(&late), ["diverged"]);
        sh.write("CMakeLists.txt", format!("set(CMAKE_C_COMPILER gcc)\n{LISTS}"));
        sh.expect(
            3,
            "sets its own compiler",
            format!("$SAMEBITS matrix --target {HOST} --compiler clang"),
        );
        sh.write("samebits.toml", CMAKE.replace("cmake = 'sim'", "cmake = 'sin'"));
        sh.expect(2, "no executable target `sin`; did you mean `sim`", "$SAMEBITS verify");
    });
    tests.add("builds::presets_and_toolchain_files", |sh| {
        prepare(sh, CMAKE);
        sh.write("CMakeLists.txt", LISTS);
        sh.run("$SAMEBITS bless");
        let preset = r#"{"name": "rich", "binaryDir": "build", "toolchainFile": "rich.cmake"}"#;
        sh.write(
            "CMakePresets.json",
            format!(r#"{{"version": 3, "configurePresets": [{preset}]}}"#),
        );
        sh.write("rich.cmake", "add_compile_definitions(BONUS=5)");
        let cells = ["", "cmake_options = ['--preset=rich']", "compilers = ['rich.cmake']"];
        let cells: String =
            cells.map(|keys| format!("[[cells]]\ntargets = ['{HOST}']\n{keys}\n")).concat();
        sh.write("samebits.toml", format!("{CMAKE}{cells}"));
        assert_eq!(statuses(&matrix(sh, 1, "")), ["identical", "diverged", "diverged"]);
        assert!(!sh.folder.join("build").exists());
    });
    tests.add("builds::impossible_cells_are_left_out_by_name", |sh| {
        prepare(sh, MAKE);
        sh.run("$SAMEBITS bless");
        let cells = "--compiler gcc --compiler clang --cflags '' --cflags -march=native";
        let report =
            matrix(sh, 0, &format!("--target {HOST} --target {ARM} --target {WINDOWS} {cells}"));
        assert_eq!(statuses(&report), ["identical"; 10]);
        assert_eq!(report["notes"].to_string().matches("Left out").count(), 2);
        sh.expect(
            3,
            "is no Windows program",
            format!("$SAMEBITS matrix --target {WINDOWS} --compiler /usr/bin/gcc"),
        );
        sh.expect(
            3,
            "gcc does not build for wasm",
            format!("$SAMEBITS matrix --target {WASM} --compiler gcc"),
        );
    });
}

fn prepare(sh: &mut Shell, settings: &str) {
    sh.run("git init --quiet");
    enter_without_rust(sh, "make");
    sh.write("samebits.toml", settings);
}

fn takes_each_cells_flags(sh: &Shell, foreign: &str) {
    sh.run("mkdir -p determinism/vectors");
    let sources = || sh.run("find . ../shared -name vectors -prune -o -type f -printf '%p %T@\\n'");
    let objects = || sh.run("find ../builds -name *.o -newer ../mark -printf '%f\\n'");
    let before = sources();
    sh.run("$SAMEBITS bless");
    assert!(statuses(&matrix(sh, 0, foreign)).len() > 1);

    // A shell would run this flag, and a later -O2 would undo the other.
    let flags =
        r#"--cflags '' --cflags -O0 --cflags "'-DUNUSED=\$(touch ran) ; `touch ran`' -DBONUS=2""#;
    let cells = format!("--target {HOST} {flags}");
    let report = matrix(sh, 1, &cells);
    assert_eq!(statuses(&report), ["identical", "diverged", "diverged"]);
    assert_eq!(place(&report["cells"][1]["suites"][0]), (19, "gold".into()));
    assert_eq!(sh.run("find .. -name ran"), "");

    sh.run("touch ../mark");
    matrix(sh, 1, &cells);
    assert_eq!((objects(), sources()), (String::new(), before));
    sh.write("../shared/rule.c", sh.read("../shared/rule.c") + "\n");
    sh.run("$SAMEBITS verify");
    assert!(["rule.o\n", "rule.c.o\n"].contains(&&*objects()), "{}", objects());

    sh.write("sim.c", sh.read("sim.c") + "oops\n");
    sh.expect(3, r"the build failed(?s).*sim.c:\d+:\d+: error", "$SAMEBITS verify");
    sh.run("sed -i /oops/d sim.c");
}
