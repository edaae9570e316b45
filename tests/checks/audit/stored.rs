//! The small binaries in cli/tests/audit, with which `cargo test` needs no cross compiler.
//! Another version of clang moves their addresses, and so changes the snapshots there.

use crate::shell::{Shell, rewrites};

const FILES: &str = "engine.so stripped.so clean.o riscv.o arm.a engine.wasm engine.dll engine.fat";

pub fn are_fresh(sh: &mut Shell) {
    sh.write("local.map", "{ local: *; };");
    sh.write("float.c", "int _fltused;\n");
    sh.write("ucrt.def", "LIBRARY ucrtbase.dll\nEXPORTS\nsinf\npowf\natan2f\n");
    let cc = "clang -O2 -ffp-contract=off -nostdinc -nostdinc++ -fdebug-compilation-dir=/game -c";
    sh.run(format!(
        "{cc} --target=x86_64-linux-gnu engine.cpp -g -fPIC
        ld.lld -shared engine.o -o engine.so
        {cc} --target=x86_64-linux-gnu guilty.c -fPIC
        ld.lld -shared -s -Bsymbolic --version-script local.map guilty.o -o stripped.so
        {cc} --target=x86_64-linux-gnu clean.c -fPIC -Os
        {cc} --target=riscv64-linux-gnu engine.cpp -o riscv.o -mno-relax -fPIC \
            -Dsinf=floorf -Dpowf=fmodf -Datan2f=fmaxf
        {cc} --target=aarch64-linux-gnu guilty.c -gline-tables-only
        {cc} --target=aarch64-linux-gnu engine.cpp
        llvm-ar rcsD arm.a guilty.o engine.o
        {cc} --target=wasm32 engine.cpp -g
        wasm-ld --no-entry --allow-undefined --no-gc-sections engine.o -o engine.wasm
        {cc} --target=x86_64-pc-windows-msvc engine.cpp float.c
        llvm-dlltool -m i386:x86-64 -d ucrt.def -l ucrt.lib
        lld-link -dll -noentry -nodefaultlib -Brepro -export:?shade@render@@YAMMM@Z \
            engine.o float.o ucrt.lib -out:engine.dll
        {cc} --target=arm64-apple-macos11 engine.cpp -o arm64.o
        {cc} --target=x86_64-apple-macos11 engine.cpp -o x86_64.o
        ld64.lld -dylib -arch x86_64 -platform_version macos 11 11 -undefined dynamic_lookup \
            x86_64.o -o engine.dylib
        llvm-lipo -create arm64.o engine.dylib -segalign arm64 8 -segalign x86_64 8 -output engine.fat"
    ));
    let verb = if rewrites() { "install -m 644" } else { "cmp" };
    for file in FILES.split(' ') {
        sh.run(format!("{verb} {file} $ROOT/cli/tests/audit/{file}"));
    }
}
