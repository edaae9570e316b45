//! Guilty and clean binaries from gcc, clang, mingw and rustc, in every format.

use serde_json::Value;

use super::{findings, finds, report, same_words};
use crate::Tests;
use crate::cargo::rustc;
use crate::shell::Shell;
use crate::targets::{ARM, WASM, WINDOWS, linker};
use crate::text::{captures, file_name, items, matches, plain};

const C: &str = "-O2 -g -ffp-contract=off";
const CALLS: &str = "calls/math-call/sinf tail_calls/math-call/pow null/math-call/tanf";
const NATIVE: &str = "takes_address/math-call/expf rounds/fpu-control/fesetround";
const ON_X86: &str = "fuses/fma/vfmaddss estimates/estimate/rsqrtss flushes/fpu-control/ldmxcsr+ftz
    widens/x87-arithmetic/fmul widens/x87-transcendental/fsin";
const ON_ARM: &str = "fuses/fma/fmadd estimates/estimate/frsqrte flushes/fpu-control/msr-fpcr+ftz";
const ENGINE: &str = "geometry::bearing/math-call/atan2f sim::World::step/math-call/sinf
    render::shade/math-call/powf render::shade/math-call/sinf";

pub fn add(tests: &mut Tests) {
    let arm = linker(ARM);
    for command in [
        "gcc -fno-plt",
        "gcc -fno-pie -no-pie -fcf-protection -Wl,-z,ibtplt",
        "gcc -shared -fPIC",
        "gcc -static",
        &format!("{arm} -fno-plt"),
        &format!("{arm} -shared -fPIC -nostartfiles -mbranch-protection=standard"),
        &format!("{arm} -static"),
    ] {
        let line = linked(command);
        tests.add(&format!("elf::{command}"), move |sh| pair(sh, &line));
    }
    tests.add("elf::gcc -O0", |sh| pair(sh, "gcc SOURCE -o out -lm"));
    tests.add("elf::aarch64", move |sh| pair_with_lines(sh, &linked(arm)));
    tests.add("elf::debug_files", debug_files);
    tests.add("elf::partly_unchecked", partly_unchecked);
    tests.add("elf::i686", |sh| {
        let shared = "-msse2 -fPIC -shared -nostdlib -fuse-ld=lld";
        sh.run(format!("clang --target=i686-linux-gnu {shared} {C} engine.cpp -o out"));
        finds(sh, ENGINE, "out");
    });
    tests.add("what_flags_bring", what_flags_bring);
    tests.add("pe::mingw", mingw);
    tests.add("pe::lld_link", lld_link);
    tests.add("mach_o", mach_o);
    tests.add("wasm", wasm);
    let objects = "x86_64-linux-gnu x86_64-w64-mingw32 x86_64-apple-macos11 aarch64-linux-gnu \
        arm64-apple-macos11 wasm32";
    for target in objects.split(' ') {
        let line = format!("clang --target={target} -ffunction-sections {C} -c SOURCE -o out");
        tests.add(&format!("object::{target}"), move |sh| pair_with_lines(sh, &line));
    }
    for target in ["x86_64-linux-gnu", "x86_64-pc-windows-msvc", "arm64-apple-macos11", "wasm32"] {
        tests.add(&format!("archive::{target}"), move |sh| archive(sh, target, "rcs"));
    }
    tests.add("archive::thin", |sh| archive(sh, "wasm32", "rcsT"));
    tests.add("cannot_be_checked", cannot_be_checked);
}

fn linked(compiler: &str) -> String {
    format!("{compiler} {C} SOURCE -o out -lm")
}

/// The findings in guilty.c, for the processor that a command names.
fn guilt(command: &str) -> String {
    match command {
        _ if command.contains("wasm32") => CALLS.into(),
        _ if matches("aarch64|arm64", command) => format!("{CALLS} {NATIVE} {ON_ARM}"),
        _ => format!("{CALLS} {NATIVE} {ON_X86}"),
    }
}

/// The lines make `out` from SOURCE, which is clean.c and then guilty.c.
fn pair(sh: &Shell, lines: &str) {
    sh.run(lines.replace("SOURCE", "clean.c"));
    finds(sh, "", "out");
    sh.run(lines.replace("SOURCE", "guilty.c"));
    finds(sh, &guilt(lines), "out");
}

fn pair_with_lines(sh: &Shell, lines: &str) {
    pair(sh, lines);
    has_line(sh, "out");
}

#[track_caller]
fn has_line(sh: &Shell, arguments: &str) {
    let line = sh.read("guilty.c").lines().position(|it| it.contains("the line of sinf")).unwrap();
    let report = report(sh, 1, arguments);
    let calls = items(&report["findings"]).filter(|it| it["symbol"] == "sinf");
    let place = |it: &Value| format!("{}:{}", file_name(&it["file"]), it["line"]);
    same_words(calls.map(place), &format!("guilty.c:{}", line + 1));
}

fn symbols(report: &Value) -> impl Iterator<Item = String> {
    items(&report["findings"]).map(|it| plain(&it["symbol"]))
}

/// The report on `out`, which has findings and one thing that was not checked.
#[track_caller]
fn incomplete(sh: &Shell) -> Value {
    let report = report(sh, 1, "out");
    assert_eq!(items(&report["unchecked"]).len(), 1, "{report}");
    report
}

fn debug_files(sh: &mut Shell) {
    pair_with_lines(sh, &linked("gcc"));
    sh.run("objcopy --only-keep-debug --compress-debug-sections out out.debug");
    sh.run("objcopy --strip-all --add-gnu-debuglink=out.debug out");
    has_line(sh, "out");
    sh.run("mv out.debug elsewhere");
    has_line(sh, "out --debug-file elsewhere");
    let nameless = |it: &str| format!("null/{} ", it.split_once('/').unwrap().1);
    finds(sh, &guilt("gcc").split_whitespace().map(nameless).collect::<String>(), "out");
}

fn partly_unchecked(sh: &mut Shell) {
    sh.run(format!("gcc -static -s {C} guilty.c -o out -lm"));
    incomplete(sh);
    pair(sh, &linked("clang -fuse-ld=lld"));
    sh.run("llvm-objcopy --strip-sections out");
    let report = incomplete(sh);
    let estimates = items(&report["findings"]).filter(|it| it["kind"] == "estimate");
    same_words(estimates.map(|it| plain(&it["symbol"])), "rsqrtss");
}

fn what_flags_bring(sh: &mut Shell) {
    let brings = |command: &str, wanted| {
        sh.run(format!("{command} -o out -lm"));
        finds(sh, wanted, "out");
    };
    let fast =
        "waves/vector-math-call/_ZGVbN4v_sinf set_fast_math/fast-math-startup/set_fast_math+ftz";
    brings("gcc -Ofast loop.c", fast);
    let x87 = "waves/math-call/sinf step/x87-arithmetic/fmul step/x87-arithmetic/fadd";
    brings("gcc -O2 -mfpmath=387 loop.c", x87);
    brings(&format!("{} -O2 loop.c", linker(ARM)), "waves/math-call/sinf step/fma/fmadd");
    brings("g++ -O0 wrapped.cpp", "turn/math-call/cosf");
    for gcc in ["gcc", linker(ARM)] {
        sh.run(format!("{gcc} -c clean.c -fPIC\n{gcc} -ffast-math -s clean.o -o out -lm"));
        let kind = |it: &Value| format!("{}/{}", plain(&it["kind"]), plain(&it["cause"]));
        let report = report(sh, 1, "out");
        same_words(items(&report["findings"]).map(kind), "fast-math-startup/flush-to-zero");
    }
}

fn mingw(sh: &mut Shell) {
    let gcc = linker(WINDOWS);
    pair_with_lines(sh, &format!("{gcc} SOURCE {C} -o out.exe\nmv out.exe out"));
    sh.run(format!("{gcc} -s clean.c {C} -o clean.exe\n{gcc} -s guilty.c {C} -o guilty.exe"));
    // mingw's sqrt is static and uses the x87, and without its name it is like any other code.
    finds(sh, "null/x87-arithmetic/fsqrt", "clean.exe");
    let report = report(sh, 1, "guilty.exe");
    same_words(symbols(&report).filter(|it| it == "tan" || it == "f2xm1"), "tan f2xm1");
}

fn lld_link(sh: &mut Shell) {
    let exports = "sinf expf tanf pow fesetround sqrt sqrtf floor fmod fma rintf printf";
    sh.write("ucrt.def", format!("LIBRARY ucrtbase.dll\nEXPORTS\n{}", exports.replace(' ', "\n")));
    sh.write("float.c", "int _fltused;");
    let msvc = |processor: &str, machine: &str, flags: &str| {
        format!(
            "llvm-dlltool -m {machine} -d ucrt.def -l ucrt.lib
            clang --target={processor}-pc-windows-msvc {flags} {C} -gcodeview -c SOURCE -o out.o
            clang --target={processor}-pc-windows-msvc -c float.c -o float.o
            lld-link -entry:main -subsystem:console -debug -nodefaultlib out.o float.o ucrt.lib \
                -out:$PWD/out -pdb:$PWD/out.pdb"
        )
    };
    pair_with_lines(sh, &msvc("x86_64", "i386:x86-64", ""));
    pair(sh, &msvc("aarch64", "arm64", ""));
    sh.run(msvc("i686", "i386", "-msse2").replace("SOURCE", "guilty.c"));
    let report = report(sh, 1, "out");
    let calls = findings(&report).filter(|it| matches("call/|round", it));
    same_words(calls, &format!("{CALLS} {NATIVE}"));
}

fn mach_o(sh: &mut Shell) {
    for arch in ["x86_64", "arm64"] {
        let lines = format!(
            "clang --target={arch}-apple-macos11 {C} -fno-stack-protector -c SOURCE -o $PWD/out.o
            ld64.lld -dylib -arch {arch} -platform_version macos 11 11 -undefined dynamic_lookup \
                $PWD/out.o -o out"
        );
        pair(sh, &lines);
        sh.run(format!("cp out {arch}"));
    }
    sh.run("dsymutil out\nllvm-lipo -create arm64 x86_64 -output fat");
    has_line(sh, "out");
    finds(sh, &format!("{} {}", guilt("x86_64"), guilt("arm64")), "fat");
}

fn wasm(sh: &mut Shell) {
    let link = "wasm-ld --no-entry --allow-undefined --no-gc-sections out.o -o out";
    pair_with_lines(sh, &format!("clang --target=wasm32 {C} -c SOURCE -o out.o\n{link}"));
    sh.run("llvm-strip out");
    same_words(symbols(&incomplete(sh)), "sinf pow tanf");
    let wanted = "relaxed/relaxed-simd/f32x4.relaxed_madd relaxed/relaxed-simd/f32x4.relaxed_min";
    for level in [0, 2] {
        sh.run(format!("{} --crate-type lib -Copt-level={level} relaxed.rs -o out", rustc(WASM)));
        finds(sh, wanted, "out");
    }
}

fn archive(sh: &Shell, target: &str, mode: &str) {
    sh.run(format!("clang --target={target} {C} -nostdinc++ -c engine.cpp -o engine.o"));
    sh.run(format!("clang --target={target} {C} -c clean.c -o clean.o"));
    sh.run(format!("llvm-ar {mode} out clean.o engine.o"));
    finds(sh, ENGINE, "out");
}

fn cannot_be_checked(sh: &mut Shell) {
    let says = |command: &str, code, wanted: &str| {
        sh.run(format!("{command} -o out"));
        let report = report(sh, code, "out");
        let reasons =
            items(&report["unchecked"]).flat_map(|it| captures("(LTO|riscv64)", &plain(it)));
        same_words(findings(&report).chain(reasons), wanted);
    };
    says(&format!("gcc -flto {C} -c guilty.c"), 3, "LTO");
    says(&format!("clang -flto {C} -c guilty.c"), 3, "LTO");
    let riscv = format!("clang --target=riscv64-linux-gnu -mno-relax -fPIC {C} -c");
    says(&format!("{riscv} clean.c"), 3, "riscv64");
    says(&format!("{riscv} engine.cpp"), 1, &format!("{ENGINE} riscv64"));
    let calls = "null/math-call/sinf null/math-call/powf null/math-call/atan2f riscv64";
    says("mv out engine.o\nld.lld -shared engine.o", 1, calls);
}
