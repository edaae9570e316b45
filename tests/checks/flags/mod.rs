//! `samebits flags` on every command of cases.txt, which are for Debian 12's compilers, and on the
//! compile databases that CMake and Meson write.

mod truth;

use serde_json::Value;

use crate::Tests;
use crate::controls::FPU_MODE;
use crate::shell::{Shell, lock, rewrites};
use crate::targets::{ARM, WINDOWS, X87};
use crate::text::{file_name, items, join, json, plain};

const PAGE: &str = "$ROOT/tests/fixtures/flags/verdicts.md";
const HEAD: &str = "| Scene | Guilty flags | Fix |\n|---|---|---|---|---|---|\n";

fn cases() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = include_str!("../../fixtures/flags/cases.txt").lines();
    lines.filter(|it| !it.is_empty() && !it.starts_with('#')).map(|it| it.split(" | ").collect())
}

pub fn add(tests: &mut Tests) {
    for case in cases() {
        tests.add(&format!("{}::{} {}", case[0], case[1], case[2]), move |sh| judge(sh, &case));
    }
    truth::add(tests);
    let cmake = "cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_EXPORT_COMPILE_COMMANDS=ON";
    let responses = "-G 'Unix Makefiles' -DCMAKE_C_USE_RESPONSE_FILE_FOR_INCLUDES=ON";
    let meson = "CC='ccache gcc' CXX='ccache g++' meson setup --buildtype release build";
    for (name, word, configure) in [
        ("cmake-gcc", "@CMakeFiles", format!("{cmake} {responses}")),
        ("cmake-clang", "-include-pch", format!("CC=clang CXX=clang++ {cmake} -G Ninja")),
        ("meson", "ccache", meson.into()),
    ] {
        tests.slow(&format!("project::{name}"), move |sh| project(sh, word, &configure));
    }
}

/// Builds what the command links, and gives the runner.
fn prepare(sh: &mut Shell, place: &str, command: &str) -> String {
    sh.needs_cpu("avx2");
    sh.run("gcc -shared -fPIC -ffast-math -x c /dev/null -o libfast.so");
    sh.run(format!("gcc -c -DROUNDING=FE_TOWARDZERO {FPU_MODE} -o toward-zero.o"));
    if place == "wine" && command.starts_with("clang") {
        // In the place of Microsoft's headers and libraries, as much as the program needs.
        sh.run("clang --driver-mode=cl /nologo /GS- /Zl /c /Fostart.obj -- msvc/start.c");
        sh.run("lld-link /machine:x64 /def:msvc/ucrtbase.def /out:oldnames.lib");
        sh.run("lld-link /lib start.obj /out:libcmt.lib");
        sh.set("INCLUDE", "$PWD/msvc");
        sh.set("LIB", "$PWD");
    }
    let on = |target| format!("\"$SAMEBITS\" __run {target}");
    match place {
        "native" => String::new(),
        "glibc without FMA" => "env GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2,-FMA4".into(),
        "Nehalem" => "qemu-x86_64 -cpu Nehalem".into(),
        "Cortex-A53" => format!("env QEMU_CPU=cortex-a53 {}", on(ARM)),
        "aarch64" => on(ARM),
        "i386" => on(X87),
        "wine" => on(WINDOWS),
        _ => panic!("cases.txt: no such place: {place}"),
    }
}

fn judge(sh: &mut Shell, case: &[&str]) {
    let [place, option, command, result, guilty, claims @ ..] = case else {
        panic!("cases.txt: too few fields: {case:?}");
    };
    let runner = prepare(sh, place, command);
    let (code, status) = match *result {
        "identical" => (0, "identical"),
        "could not run" => (3, "error"),
        _ => (1, "diverged"),
    };
    let line = format!("$SAMEBITS flags --{option} '{command}' --runner '{runner}' --format json");
    let text = sh.expect(code, "", line).replace(&format!("{}/", sh.folder.display()), "");
    let report = json(&text);
    assert_eq!(report["status"], status, "{text}");
    if status == "diverged" {
        assert_eq!(join(&report["causes"], " "), result.replace("unknown", ""), "{text}");
    }
    assert_eq!(join(&report["culprits"], " "), if *guilty == "-" { "" } else { guilty }, "{text}");
    assert_eq!(!report["mend"].is_null(), status == "diverged", "{text}");
    for claim in claims {
        assert!(holds(&report, claim), "`{claim}` is not true of {text}");
    }
    if *option == "cc" && status != "error" {
        let sound = if status == "identical" { &report } else { &report["mend"] };
        truth::agrees(sh, &plain(&sound["command"]), &runner);
    }
    is_in_the_table(sh, case, &report);
}

fn holds(report: &Value, claim: &str) -> bool {
    let (verb, object) = claim.split_once(' ').unwrap();
    let advice = || items(&report["advice"]);
    let says = |words| {
        let mut relevant = advice().filter(|it| plain(&it["message"]).contains(words));
        relevant.any(|it| items(&it["functions"]).any(|function| function == object))
    };
    match verb {
        "not" => !holds(report, object),
        "nan" => report["default_nan"] == object,
        "error" => plain(&report["error"]).contains(object),
        "adds" => join(&report["mend"]["add"], " ") == object,
        "removes" => join(&report["mend"]["remove"], " ") == object,
        "code" => items(&report["instructions"]).any(|it| plain(it).starts_with(object)),
        "by-default" => report["guilty_sets"][0]["by_default"] == json(object),
        "inexact" => says("round correctly"),
        "rewritten" => says("optimisation"),
        _ => panic!("cases.txt: no such claim: {claim}"),
    }
}

fn code(flags: &Value) -> Option<String> {
    Some(format!("`{}`", join(flags, " "))).filter(|it| it != "``")
}

fn mend(report: &Value) -> String {
    let edit = |verb| Some(format!("{verb} {}", code(report["mend"].get(verb)?)?));
    ["remove", "add"].into_iter().filter_map(edit).collect::<Vec<_>>().join(", ")
}

fn row(case: &[&str], report: &Value) -> String {
    let rustc = if case[1] == "rustflags" { "rustc " } else { "" };
    let result =
        if report["status"] == "diverged" { case[3].replace(' ', ", ") } else { case[3].into() };
    let scene = match report["divergence"] {
        _ if report["status"] == "error" => "",
        Value::Null => "same",
        _ => "differs",
    };
    let default = items(&report["guilty_sets"]).any(|it| it["by_default"] == true);
    let guilty = default.then(|| "default".into()).into_iter().chain(code(&report["culprits"]));
    let (guilty, mend) = (guilty.collect::<Vec<_>>().join(", with "), mend(report));
    format!("| `{rustc}{}` | {} | {result} | {scene} | {guilty} | {mend} |", case[2], case[0])
}

/// The table has one row for each case, in their order.
fn is_in_the_table(sh: &Shell, case: &[&str], report: &Value) {
    let _turn = lock("flags-page");
    let page = sh.read(PAGE);
    let (before, rest) = page.split_once(HEAD).expect("the table's head");
    let (table, after) = rest.split_at(rest.find("\n<!-- end of the table").expect("its end"));
    let (mut rows, row): (Vec<_>, _) = (table.lines().collect(), row(case, report));
    rows.resize(cases().count(), "|");
    rows[cases().position(|it| it == case).unwrap()] = &row;
    if rewrites() {
        sh.write(PAGE, [before, HEAD, &rows.join("\n"), after].concat());
    } else {
        let advice = "run the flags tests with SAMEBITS_REWRITE=1";
        assert!(rows.join("\n") == table, "{PAGE} is stale: {advice}. This row is\n{row}");
    }
}

/// `word` shows that the database has the form that is to be tested.
fn project(sh: &mut Shell, word: &str, configure: &str) {
    sh.needs_cpu("avx2");
    sh.run("mv project 'my gamé'");
    sh.folder.push("my gamé");
    sh.set("CCACHE_DIR", "$PWD/cache");
    sh.run(format!("touch physics.cpp render.cpp audio.c\n{configure}"));
    assert!(sh.read("build/compile_commands.json").contains(word), "the database has no {word}");

    let contents = || sh.run(r"find . -printf '%p %s %T@\n'");
    let before = contents();
    let report = json(&sh.expect(1, "", "$SAMEBITS flags --compile-commands build --format json"));
    assert_eq!(contents(), before, "the project was touched");
    let mut verdicts = Vec::new();
    for set in items(&report["sets"]) {
        for name in items(&set["files"]).map(file_name).filter(|it| !it.starts_with("cmake_pch")) {
            verdicts.push(format!("{name} {}: {}", plain(&set["status"]), mend(set)));
        }
    }
    verdicts.sort();
    let vectoriser = if configure.contains("clang") { "" } else { " -fno-tree-vectorize" };
    let audio = &format!("audio.c diverged: add `-ffp-contract=off{vectoriser}`");
    let render = "render.cpp diverged: remove `-ffast-math`";
    assert_eq!(verdicts, [audio, "physics.cpp identical: ", render]);
}
