//! The paths here are Unix's.
#![cfg(unix)]

use super::*;
use crate::flags::database;

fn shown(Parsed { compiler, ignored }: Parsed) -> String {
    let ignored = ignored.iter().map(|flag| format!(" [{flag}]")).collect::<String>();
    format!("{:?}: {}{ignored}", compiler.language, compiler.line(&compiler.flags))
}

fn from_database(line: &str) -> String {
    shown(entry(&words::split(line).unwrap(), Path::new("/p/build"), "/work/a.c").unwrap())
}

fn from_user(line: &str) -> String {
    typed(line, Path::new("/p")).map_or_else(|error| error.message, shown)
}

#[test]
fn a_typed_command_keeps_all_but_its_sources_and_outputs() {
    assert_eq!(
        from_user(
            "ccache gcc -O2 -Wall -DA='b c' -I inc -c a.cpp -o a.o -MD -MF a.d x.o -Llib -lx"
        ),
        "Cpp: gcc -O2 -Wall '-DA=b c' -I /p/inc /p/x.o -L/p/lib -lx"
    );
    assert_eq!(from_user("zig cc -target x -O2"), "C: zig cc -target x -O2");
    assert_eq!(
        from_user("tools/cc --coverage --new value"),
        "C: /p/tools/cc --new value [--coverage]"
    );
    assert_eq!(
        from_user("CL.EXE /O2 -fp:fast /std:c++17 /c /Fo: a.obj /MD /link /OUT:a.exe /DEBUG"),
        "Cpp: CL.EXE /O2 -fp:fast /std:c++17 /MD /link /DEBUG"
    );
}

#[test]
fn mistakes_are_named() {
    let lines =
        ["", "ccache", "-O2", "gcc 'a", "gcc -I", "gcc && ls", "sh -c gcc", "gcc @x", "gcc -\0"];
    insta::assert_snapshot!(lines.map(|line| format!("{line:?}: {}", from_user(line))).join("\n"));
}

#[test]
fn no_word_vanishes() {
    let words = "$CFLAGS ${CFLAGS} $(FPFLAGS) %CFLAGS% `pkg-config` -O$LEVEL -march=%CPU% ffast-math \
        \u{2013}ffast-math /fp:fast && ;";
    for word in words.split(' ') {
        for before in ["gcc", "gcc -O2", "gcc -fPIE", "gcc -mfma", "gcc -pthread"] {
            let words: Vec<_> = before.split(' ').chain([word, "a.c"]).map(String::from).collect();
            let read = [
                typed(&words::join(&words), Path::new("/p")),
                entry(&words, Path::new("/p"), "a.c"),
            ];
            for error in read.map(|it| it.map(shown).unwrap_err()) {
                assert!(error.message.starts_with(&format!("`{word}` ")), "{error}");
                assert_eq!(error.exit, crate::error::Exit::BadInput);
            }
        }
    }
    assert_eq!(
        from_user("cc '-Wl,-rpath,$ORIGIN' '-DA=$B'"),
        "C: cc '-Wl,-rpath,$ORIGIN' '-DA=$B'"
    );
}

#[test]
fn a_plug_in_is_tried() {
    assert_eq!(from_database("cc -fplugin=/x.so -c /work/a.c"), "C: cc -fplugin=/x.so");
    assert_eq!(
        from_database("cc -Xclang -load -Xclang /x.so"),
        "C: cc -Xclang -load -Xclang /x.so"
    );
}

#[test]
fn only_files_without_arithmetic_are_skipped() {
    let entry =
        |(file, command)| serde_json::json!({"directory": "/p", "file": file, "command": command});
    let entries =
        [("a.inl", "cc -x c++ a.inl"), ("b.ispc", "ispc b.ispc"), ("c.asm", "nasm c.asm")];
    let text = serde_json::Value::from_iter(entries.map(entry)).to_string();
    let read = database::parse(&text, Path::new("/"), |_| true).unwrap();
    assert_eq!(read.sets.iter().map(|it| it.command.is_ok()).collect::<Vec<_>>(), [true, false]);
    assert_eq!(read.skipped, ["/p/c.asm"]);
}

#[test]
fn no_output_of_a_project_survives() {
    let gnu = "-o /p/a.o|-o/p/a.o|--output=/p/a.o|--output /p/a.o|-MF /p/d|-MF/p/d|-MJ /p/j|-MT t|\
        -Wp,-MD,/p/d|-Wp,-DX,-MMD,/p/d|-Wa,-al=/p/l|-Wl,-Map=/p/m|-Xlinker -Map -Xlinker /p/m|\
        -save-temps|-save-temps=obj|-dumpdir /p/|-dumpbase ../x|-aux-info /p/x|--coverage|-pg|\
        -fprofile-generate=/p|-fprofile-instr-generate=/p/x|-fprofile-dir=/p|-fprofile-note=/p/x|\
        -fdump-tree-all=/p/x|-fopt-info-vec=/p/x|-ftime-trace=/p|--serialize-diagnostics /p/x|\
        -Xclang -dependency-file -Xclang /p/d|-Xclang -stats-file=/p/s|-Xassembler -al=/p/l|\
        -Xpreprocessor -MD -Xpreprocessor /p/d|-mllvm -info-output-file=/p/x|-working-directory /p|\
        -fmodules-cache-path=/p|-fnot-yet-invented=/p/x|--not-yet-invented ../x|-O2,/p/x|\
        -fplugin-arg-x-out=/p/x|-wrapper gdb|> /p/log 2>&1";
    let msvc = r"/Fo/p/a.obj|-Fo/p/|/Fo: /p/a.obj|'/FdC:\p\a.pdb'|/Fa/p/|/FAs|/Fe/p/x|/Fp/p/x|/FR/p/x|/Ycx.h|/doc/p/x|/o /p/x|/sourceDependencies /p/x|/ifcOutput /p/|/analyze:log /p/x|/clang:-MF/p/d|/clang:-MF /clang:/p/d|/clang:-fnew=/p/x|/new:/p/x|/link /MAP:/p/x";
    for (start, flags) in [("cc -O2", gnu), ("clang-cl /O2", msvc)] {
        for flag in flags.split('|') {
            let shown = from_database(&format!("{start} -c /work/a.c {flag}"));
            assert_eq!(shown.split(" [").next().unwrap(), format!("C: {start}"), "{flag}");
        }
    }
}

#[test]
fn macros_and_paths_count_only_where_a_header_is_forced_in() {
    assert_eq!(from_database("cc -DA -I.. -Wall -g -mfma -c /work/a.c"), "C: cc -mfma");
    assert_eq!(
        from_database(
            "cc -DA -Iinc -Xclang -include-pch -Xclang x.pch -Xclang -include -Xclang x.h"
        ),
        "C: cc -DA -I/p/build/inc -Xclang -include -Xclang x.h"
    );
    assert_eq!(from_database("cc -x c++-header -Xclang -emit-pch"), "C: cc");
    assert_eq!(from_database("clang-cl -TP /W4 -MD -- /work/a.c"), "Cpp: clang-cl -TP -MD");
}

#[test]
fn rustc_options_keep_their_values() {
    let line =
        "-C opt-level=2 --codegen llvm-args=-x --emit asm -C incremental=x --target t -Dwarnings";
    let flags = rustflags(line, "rustc".into()).unwrap().compiler.flags;
    let flags: Vec<_> = flags.iter().map(|flag| (flag.to_string(), flag.role)).collect();
    let expected = [
        ("-C opt-level=2", Role::Level),
        ("--codegen llvm-args=-x", Role::Licence),
        ("--target t", Role::Fixed),
        ("-Dwarnings", Role::Cosmetic),
    ];
    assert_eq!(flags, expected.map(|(text, role)| (text.to_owned(), role)));
}

#[test]
fn ten_thousand_entries_make_a_few_sets() {
    let entry = |i: usize| {
        let command = format!("c++ -DN={i} -I/p/{i} -O{} -MF {i}.d -o {i}.o -c {i}.cc", i % 3);
        serde_json::json!({"directory": "/p", "file": format!("{i}.cc"), "command": command})
    };
    let text = serde_json::Value::from_iter((0..10_000).map(entry)).to_string();
    let sets = database::parse(&text, Path::new("/"), |_| true).unwrap().sets;
    assert_eq!(sets.iter().map(|set| set.files.len()).collect::<Vec<_>>(), [3334, 3333, 3333]);
}

/// `SAMEBITS_MUTATIONS` sets the number of rounds.
#[test]
fn damaged_commands_never_panic_and_never_keep_a_path_to_write_to() {
    let seeds = [
        "ccache cc -O2 -Iinc --sysroot=s -include é.h -Xclang -a -Xclang b -o /out/a -fx=/out/b a.c",
        r#"cl /O2 "/Ia b" /Fo/out/a /clang:-MF /clang:/out/d /FIé.h -- /work/a.c /link /OUT:/out/x"#,
        r#"C:\cl.exe "a\\" \" -C opt-level=2 --codegen=x --target t"#,
    ];
    let pieces: Vec<_> = " |'|\"|\\|é|-|/|=|@|,|\0|-I|-x|-Xclang |/clang:|.c".split('|').collect();
    let rounds = std::env::var("SAMEBITS_MUTATIONS").map_or(3000, |it| it.parse().unwrap());
    for round in 0..rounds as u64 {
        let mut draws = (0_u64..).map(|draw| {
            xxhash_rust::xxh3::xxh3_64_with_seed(&draw.to_le_bytes(), round) as u32 as usize
        });
        let mut below = |limit: usize| draws.next().unwrap() % limit;
        let mut line: Vec<_> = seeds[below(seeds.len())].chars().collect();
        for _ in 0..=below(4) {
            let start = below(line.len());
            let end = line.len().min(start + below(4));
            line.splice(start..end, pieces[below(pieces.len())].chars());
        }
        let line = String::from_iter(line);
        _ = (typed(&line, Path::new("/p")), rustflags(&line, "rustc".into()));
        let read = words::split(&line).and_then(|words| entry(&words, Path::new("/p"), "a.c"));
        for flag in read.iter().flat_map(|parsed| &parsed.compiler.flags) {
            let is_input = matches!(flag.role, Role::Include | Role::Preprocessor | Role::Fixed);
            assert!(is_input || !flag.words.concat()[1..].contains("/out/"), "{line}");
        }
    }
}
