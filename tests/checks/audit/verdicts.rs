//! No pass on code that was not seen, and no finding in code that is sound.

use super::{finds, report, same_words};
use crate::Tests;
use crate::cargo::rustc;
use crate::shell::Shell;
use crate::targets::{ARM, HOST, WINDOWS, linker};
use crate::text::{items, plain};

pub fn add(tests: &mut Tests) {
    tests.add("unseen::code", unseen_code);
    tests.add("unseen::stripped_libm", stripped_libm);
    for compiler in [
        "g++ -O2",
        "g++ -O0 -fno-plt",
        "g++ -O2 -fPIC -c",
        "clang++ -O2 -fPIC -fno-plt -c",
        "x86_64-w64-mingw32-g++ -O2",
        "clang++ --target=aarch64-linux-gnu -O2 -c",
        "clang++ --target=aarch64-linux-gnu -O2 -fPIC -shared -nostdlib -fuse-ld=lld",
        "clang++ --target=wasm32 -O2 -c",
    ] {
        tests.add(&format!("pointers::{compiler}"), move |sh| {
            sh.run(format!(
                "{compiler} -ffp-contract=off -fno-devirtualize pointers.cpp -o out.exe"
            ));
            let both = "Force::at/math-call/sinf table_entry/math-call/tanf";
            finds(sh, both, "out.exe --only by_method");
            finds(sh, both, "out.exe --only by_variable");
            finds(sh, "", "out.exe --only by_switch");
            finds(sh, "drawn/math-call/cosf", "out.exe --only drawn");
        });
    }
    tests.add("pointers::rust", |sh| {
        sh.run(rustc(HOST) + " -O pointers.rs");
        let report = report(sh, 1, "pointers --only pointers::by_method");
        same_words(items(&report["findings"]).map(|it| plain(&it["symbol"])), "sinf");
        finds(sh, "", "pointers --only pointers::plain");
    });
    tests.add("namesakes", |sh| {
        let wasm =
            "clang --target=wasm32 -nostdlib -Wl,--no-entry,--allow-undefined,--no-gc-sections";
        let cpp = format!("{wasm} -x c++");
        for compiler in
            ["gcc", "gcc -O2 -c", "gcc -static", linker(ARM), linker(WINDOWS), wasm, &cpp]
        {
            sh.run(format!("{compiler} -w -fno-builtin namesakes.c -o out.exe"));
            finds(sh, "", "out.exe");
        }
    });
    tests.add("long_double", |sh| {
        for compiler in [linker(ARM), "clang --target=wasm32 -c"] {
            sh.run(format!("{compiler} -O1 wide.c -o out"));
            finds(sh, "total/long-double/__addtf3", "out");
        }
        sh.write("quad.c", sh.read("wide.c").replace("long double", "__float128"));
        sh.run("gcc -O1 quad.c -o out");
        finds(sh, "", "out");
    });
    tests.add("explicit_fma", explicit_fma);
    tests.add("a_plug_in_that_gives_way", |sh| {
        // As the override of the first release was: with symbols that the host's can replace.
        let names = "sin cos sincos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp \
            exp2 exp10 expm1 log log2 log10 log1p pow cbrt hypot sinf";
        let define = |name| format!("float {name}(float x) {{ return x * 3; }}\n");
        sh.write("old.c", names.split(' ').map(define).collect::<String>());
        let link = "gcc -w -fno-builtin -shared -fPIC old.c loop.c -o out";
        sh.run(link);
        finds(sh, "waves/math-call/sinf", "out");
        sh.run(format!("{link} -Wl,-Bsymbolic-functions"));
        finds(sh, "", "out");

        // As a shared library, that release does not cover the functions that came later.
        let library = "libsamebits_override_c.so";
        sh.run(format!(
            "gcc -w -fno-builtin -shared -fPIC -Wl,-Bsymbolic-functions old.c -o {library}"
        ));
        sh.write(
            "new.c",
            "#include <math.h>\nint main(int n, char **_) { return sinf(n) > erff(n); }",
        );
        sh.run("gcc new.c -L. -lsamebits_override_c -lm -o new");
        finds(sh, "main/math-call/erff", &format!("new {library}"));
    });
}

fn unseen_code(sh: &mut Shell) {
    sh.write("small.rs", "pub fn turn(x: f32) -> f32 { x.sin() }\npub fn big() { println!(); }");
    sh.run(rustc(HOST) + " -O --crate-type lib small.rs");
    sh.expect(3, "generic, inlinable and small", "$SAMEBITS audit libsmall.rlib");
    sh.run("gcc -O2 -c clean.c\ngcc -g guilty.c -o guilty -lm");
    sh.run("objcopy --only-keep-debug guilty guilty.debug");
    sh.expect(3, "guilty.debug: everything", "$SAMEBITS audit clean.o guilty.debug");
    sh.run("gcc -flto -c guilty.c\nar rcs mixed.a clean.o guilty.o");
    sh.expect(3, r"guilty.o\): everything", "$SAMEBITS audit mixed.a");
}

fn stripped_libm(sh: &mut Shell) {
    let source = "#include <math.h>\nint main(int n, char **v) { return F(n) > 1.5f; }";
    sh.write("root.c", source);
    let own_libm = "may hold its own libm";
    sh.run(format!("{} -s -DF=cbrtf root.c -o out.exe", linker(WINDOWS)));
    sh.expect(3, own_libm, "$SAMEBITS audit out.exe");
    sh.run("gcc -s -DF=atanf root.c -o out -Wl,-Bstatic -lm -Wl,-Bdynamic");
    sh.expect(3, own_libm, "$SAMEBITS audit out");
    sh.run("gcc -s -O2 clean.c -o out -lm\ngcc -s -w -fno-builtin namesakes.c -o integers");
    finds(sh, "", "out integers");
}

fn explicit_fma(sh: &mut Shell) {
    let told = |file: &str, wanted| {
        let report = report(sh, 1, file);
        let told = items(&report["findings"]).map(|it| {
            assert_eq!(plain(&it["fix"]).contains("-ffp-contract=off"), it["explicit"] == false);
            format!("{}/{}", plain(&it["function"]), it["explicit"])
        });
        same_words(told, wanted);
    };
    for compiler in ["gcc -mfma", "clang -mfma", linker(ARM)] {
        sh.run(format!("{compiler} -O2 -g -c asked.c"));
        told("asked.o", "asked/true unasked/false");
    }
    sh.write("fused.rs", "#[inline(never)] pub fn step(x: f32) -> f32 { x.mul_add(x, x) }");
    sh.run(rustc(HOST) + " -O -Ctarget-feature=+fma --crate-type lib --emit obj fused.rs");
    told("fused.o", "fused::step/true");
    sh.write(
        "fused.rs",
        sh.read("fused.rs") + "\n#[inline(never)] pub fn plain(x: f32) -> f32 { x * x + 1.0 }",
    );
    let flags = "-O -g -Ctarget-feature=+fma -Cllvm-args=-fp-contract=fast";
    sh.run(format!("{} {flags} --crate-type lib --emit obj fused.rs", rustc(HOST)));
    told("fused.o", "fused::step/true fused::plain/false");
}
