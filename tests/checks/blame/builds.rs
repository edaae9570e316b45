//! Build systems, and what a search costs.

use super::{blame, experiments, marked, places, plant};
use crate::Tests;
use crate::programs::enter_without_rust;
use crate::shell::Shell;
use crate::targets::{HOST, WINDOWS};

const CMAKE: &str = "cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ${UNIX})
file(GLOB systems *.c)
list(FILTER systems EXCLUDE REGEX main.c)
add_library(systems SHARED ${systems})
target_link_libraries(systems m)
add_executable(game main.c)
target_link_libraries(game systems -s)";

pub fn add(tests: &mut Tests) {
    let fusing = format!("--target {HOST} --cflags '' --cflags -march=haswell");
    let cells = fusing.clone();
    tests.add("builds::one_command_in_a_folder_with_spaces", move |sh| {
        plant(sh, "drag");
        sh.run("mv ../game '../my game'");
        sh.folder.set_file_name("my game");
        let build = r#"['sh', '-c', '$CC -Werror -O2 *.c -o "$0" -lm', '{out}/game']"#;
        configure(sh, &format!("build = {build}\nrun = ['{{out}}/game', 'drag']"));
        assert_eq!(places(&blame(sh, 1, &cells)), [marked(sh, "drag", "drag")].into());
    });
    tests.add("builds::cmake_with_a_shared_library", |sh| {
        with_cmake(sh, "aim");
        assert_eq!(
            places(&blame(sh, 1, &format!("--target {HOST}"))),
            [marked(sh, "aim", "aim")].into()
        );
    });
    tests.slow("builds::a_nan_from_a_shared_library", |sh| {
        with_cmake(sh, "heading");
        assert_eq!(
            places(&blame(sh, 1, &format!("--target {HOST}"))),
            [marked(sh, "heading", "direction")].into()
        );
    });
    tests.slow("builds::cmake_with_a_dll", |sh| {
        with_cmake(sh, "wind");
        let report = blame(sh, 1, &format!("--target {HOST} --target {WINDOWS}"));
        assert_eq!(places(&report), [marked(sh, "wind", "gust")].into());
    });
    let cells = fusing.clone();
    tests.slow("builds::ninja", move |sh| {
        sh.set("CMAKE_GENERATOR", "Ninja");
        with_cmake(sh, "drag");
        assert_eq!(places(&blame(sh, 1, &cells)), [marked(sh, "drag", "drag")].into());
    });
    let cells = fusing.clone();
    tests.slow("builds::meson", move |sh| {
        plant(sh, "drag");
        let sources = format!("{:?}", Vec::from_iter(sh.run("find . -name *.c").lines())).replace('"', "'");
        sh.write("meson.build", format!("project('game', 'c')\nexecutable('game', {sources}, link_args: '-lm')"));
        let build = r#"['sh', '-c', 'test -e $0/build.ninja || meson setup --buildtype release $0; ninja -C $0', '{out}']"#;
        configure(sh, &format!("build = {build}\nrun = ['{{out}}/game', 'drag']"));
        assert_eq!(places(&blame(sh, 1, &cells)), [marked(sh, "drag", "drag")].into());
    });
    tests.slow("builds::one_file_among_500", move |sh| many_files(sh, &fusing));
}

fn configure(sh: &Shell, program: &str) {
    sh.write("samebits.toml", format!("version = 1\n[[program]]\nname = 'game'\n{program}"));
    sh.run("$SAMEBITS bless");
}

fn with_cmake(sh: &mut Shell, system: &str) {
    plant(sh, system);
    sh.write("CMakeLists.txt", CMAKE);
    configure(sh, &format!("cmake = 'game'\nrun = ['{{exe}}', '{system}']"));
}

/// All of them fuse. The compiler and the program each count their own runs.
fn many_files(sh: &mut Shell, cells: &str) {
    enter_without_rust(sh, "many");
    let mut main = String::from("#include <stdio.h>\nvolatile float drawn;\nint main(void) {\n");
    main +=
        &format!("fputs(\"run\\n\", fopen(\"{}/runs\", \"a\")), fflush(0);\n", sh.folder.display());
    main += "float x = 1;\nfor (int tick = 0; tick < 50; tick++) {\n";
    for number in 0..500 {
        sh.write(
            &format!("f{number}.c"),
            format!("float f{number}(float x) {{ return x * 0.97f + 0.{number}1f; }}\n"),
        );
        main += &format!(
            "float f{number}(float); {} = f{number}(x);\n",
            if number == 317 { "x" } else { "drawn" }
        );
    }
    sh.write("main.c", main + "printf(\"%a\\n\", x);\n}}\n");
    sh.write("Makefile", "game: $(patsubst %.c,%.o,$(wildcard *.c))\n\t$(CC) $^ -o $@\n");
    sh.write(
        "../counting-gcc",
        format!("#!/bin/sh\necho \"$*\" >> {}/compiles\nexec gcc \"$@\"\n", sh.folder.display()),
    );
    sh.run("chmod +x ../counting-gcc");
    configure(sh, "build = ['make']\nrun = ['./game']");
    let cells = format!("{cells} --compiler $PWD/../counting-gcc");
    sh.expect(1, "", format!("$SAMEBITS matrix {cells}"));
    sh.run("rm runs compiles");

    let report = blame(sh, 1, &cells);
    assert_eq!(places(&report), ["f317.c:1 f317".into()].into());
    assert!(experiments(&report)["runs"].as_u64().unwrap() <= 25, "{report}");
    // The matrix's are among them.
    assert!(sh.read("runs").lines().count() <= 25 + 8, "{}", sh.read("runs").lines().count());
    // Once for each side, and once for the remedy. The guilty file has its listing too.
    let compiles = |file| sh.read("compiles").matches(file).count();
    assert_eq!([compiles(" f0.c"), compiles(" f316.c"), compiles(" f317.c")], [3, 3, 4]);
}
