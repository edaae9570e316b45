//! The release files, as a team without Rust uses them.

use std::env;
use std::sync::LazyLock;

use crate::shell::{Shell, lock};
use crate::targets::{ARM, HOST, WASM, WINDOWS, extension, linker};
use crate::{Tests, c};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LIBRARIES: [&str; 4] = ["c", "c_shared", "override_c", "override_c_shared"];

/// The folder that holds them. They are written once, unless `SAMEBITS_DIST` names one.
static FILES: LazyLock<String> = LazyLock::new(|| {
    env::var("SAMEBITS_DIST").unwrap_or_else(|_| {
        let (sh, _turn) = (Shell::new("dist"), lock("release"));
        let targets = [HOST, ARM, WINDOWS, WASM].map(|it| format!(" --target {it}")).concat();
        sh.run("rm -rf $TARGET/tests/dist");
        sh.run(format!("env -C $ROOT cargo xtask dist --out $TARGET/tests/dist{targets}"));
        "$TARGET/tests/dist".into()
    })
});

pub fn add(tests: &mut Tests) {
    tests.add("a_prefix_serves_its_own_platform_alone", own_platform_alone);
    for target in [HOST, ARM, WINDOWS] {
        tests.slow(&format!("libraries::{target}"), move |sh| libraries(sh, target));
        tests.slow(&format!("command::{target}"), move |sh| command(sh, target));
    }
    tests.slow("a_matrix_takes_each_targets_archive", matrix);
    tests.slow("the_action", |sh| {
        let inputs = format!("INPUT_ARCHIVE={} INPUT_TIER=quick", archive(HOST));
        leave_rust(sh);
        let action = format!("{inputs} SAMEBITS= RUNNER_TEMP=$PWD $ROOT/scripts/github-action");
        sh.expect(0, "^16 of 16 suites identical", action);
    });
    tests.slow("packages", |sh| {
        let files = &*FILES;
        let nuget = sh.run(format!("cmake -E tar tf {files}/Samebits.{VERSION}.nupkg"));
        let unity = sh.run(format!("tar -tf {files}/Samebits.Unity.{VERSION}.tgz"));
        for runtime in ["linux-x64", "linux-arm64", "win-x64"] {
            assert!(nuget.contains(&format!("runtimes/{runtime}/native/")), "{nuget}");
        }
        assert!(nuget.contains("THIRD-PARTY.txt") && unity.contains("THIRD-PARTY.txt.meta"));
        assert!(unity.contains("package/package.json") && unity.contains("samebits_c.dll"));
        sh.run(format!("npm install --offline --no-audit {files}/samebits-{VERSION}.tgz"));
        assert!(sh.read("node_modules/samebits/THIRD-PARTY.txt").contains("xxhash-rust"));
        let script = "import { cosf } from 'samebits'; console.log(cosf(5.497787))";
        sh.expect(0, "^0.70710664", format!("node --input-type=module --eval \"{script}\""));
    });
}

fn archive(target: &str) -> String {
    let ending = if target == WINDOWS { "zip" } else { "tar.gz" };
    format!("{}/samebits-{VERSION}-{target}.{ending}", *FILES)
}

/// Gives its prefix.
fn unpack(sh: &Shell, target: &str) -> String {
    sh.run(format!("cmake -E tar xf {}", archive(target)));
    format!("samebits-{VERSION}-{target}")
}

/// From here on, the command is the one in the archive for Linux.
fn leave_rust(sh: &mut Shell) {
    let prefix = unpack(sh, HOST);
    let cache = sh.run("sh -c 'echo ${XDG_CACHE_HOME:-$HOME/.cache}'");
    sh.set("XDG_CACHE_HOME", cache.trim());
    sh.set("HOME", "$PWD");
    sh.set("PATH", &format!("$PWD/{prefix}/bin:/usr/bin:/bin"));
    sh.set("SAMEBITS", &format!("$PWD/{prefix}/bin/samebits"));
    sh.set("SAMEBITS_BUILD_DIR", "$PWD/builds");
    ["CARGO", "RUSTC"].iter().for_each(|name| sh.set(name, "/bin/false"));
    sh.expect(1, "", "bash -c 'command -v cargo rustc'");
}

fn cross_options(target: &str) -> String {
    let system = if target == WINDOWS { "Windows" } else { "Linux" };
    match target {
        HOST => String::new(),
        _ => format!("-DCMAKE_SYSTEM_NAME={system} -DCMAKE_C_COMPILER={}", linker(target)),
    }
}

fn own_platform_alone(sh: &mut Shell) {
    c::install(sh, "prefix", "");
    sh.run("cp $ROOT/bindings/c/cmake/archive.cmake prefix/CMakeLists.txt");
    sh.run("tar -cf prefix.tar prefix");
    for (place, way) in
        ["-DCMAKE_PREFIX_PATH=$PWD/prefix", "-DARCHIVE=$PWD/prefix.tar"].iter().enumerate()
    {
        sh.run(format!("cmake -S . -B own{place} {way}\ncmake --build own{place} --target c"));
        sh.expect(0, "^tick=64 sine=0x3f576aa4 ", format!("own{place}/c"));
        for (target, wanted) in [(ARM, r"Linux\s+arm"), (WINDOWS, "MinGW")] {
            let cmake = format!("cmake -S . -B {target}{place} {way} {}", cross_options(target));
            sh.expect(1, &format!(r"for\s+Linux\s+x86\s+64-bit,\s+not\s+{wanted}"), cmake);
        }
    }
}

/// Every way to link gives the bits of the one before, which are not the platform's.
fn libraries(sh: &mut Shell, target: &str) {
    leave_rust(sh);
    let (prefix, gcc, exe) = (unpack(sh, target), linker(target), extension(target));
    sh.set("WINEPATH", &format!("$PWD/{prefix}/bin"));
    let printed = |program: &str| sh.run(format!("$SAMEBITS __run {target} {program}{exe}"));
    sh.run("gcc -O2 -DPLATFORM waves.c -lm -o platform");
    let ours = sh.run(format!(
        "LD_PRELOAD=$PWD/samebits-{VERSION}-{HOST}/lib/libsamebits_override_c.so ./platform"
    ));
    assert_ne!(ours, sh.run("./platform"));

    let found = format!("-DCMAKE_PREFIX_PATH=$PWD/{prefix}");
    for (folder, way) in [("found", found), ("fetched", format!("-DARCHIVE={}", archive(target)))] {
        c::cmake(
            sh,
            ".",
            folder,
            &format!("{way} -DCMAKE_BUILD_TYPE=Release {}", cross_options(target)),
        );
        for library in LIBRARIES {
            assert!(printed(&format!("{folder}/{library}")) == ours, "{folder}/{library}");
        }
    }
    for (package, calls) in [("samebits-c", ""), ("samebits-override-c", "-DOVERRIDE")] {
        for (option, link) in
            [("", format!("-Wl,-rpath,$PWD/{prefix}/lib")), ("--static", "-static".into())]
        {
            let flags = c::pkg_config(sh, &prefix, &format!("{option} --cflags --libs {package}"));
            sh.run(format!("{gcc} -O2 {calls} waves.c {flags} {link} -o linked{exe}"));
            assert!(printed("./linked") == ours, "{package} {option}");
        }
    }
}

fn command(sh: &mut Shell, target: &str) {
    leave_rust(sh);
    let program = format!("$PWD/{}/bin/samebits{}", unpack(sh, target), extension(target));
    let samebits = format!("$SAMEBITS __run {target} {program}");
    let verdict = format!(r"^16 of 16 suites identical \(quick tier, hardware backend, {target}");
    sh.expect(0, &verdict, format!("{samebits} verify --tier quick"));
    sh.run(format!("{} -O2 -DPLATFORM -c waves.c", linker(target)));
    sh.expect(1, "math-call +atan2f", format!("{samebits} audit waves.o"));
    sh.run(format!("{samebits} record battle-f32 --to 20 --output a.trace"));
    sh.run("$SAMEBITS record battle-f32 --to 20 --output b.trace");
    sh.run("$SAMEBITS record battle-f32 --to 20 --output c.trace --backend std");
    sh.expect(0, "^identical", format!("{samebits} diff a.trace b.trace"));
    sh.expect(
        1,
        r"^first difference at tick \d+, fleets",
        format!("{samebits} diff a.trace c.trace"),
    );
    // Debian has no compiler that runs under Wine.
    if target == WINDOWS {
        return;
    }

    // qemu starts this machine's programs, but not its own target's.
    let runner = if target == ARM { "-static' --runner qemu-aarch64" } else { "'" };
    let flags = format!(
        "{samebits} flags --cc '{} -O2 -ffp-contract=off -fno-tree-vectorize",
        linker(target)
    );
    sh.expect(0, "^identical", format!("{flags} {runner}"));
    sh.expect(1, "guilty: +-freciprocal-math", format!("{flags} -freciprocal-math {runner}"));
    if target == ARM {
        sh.set("CC", linker(ARM));
        sh.set("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64");
    }
    sh.set("CMAKE_PREFIX_PATH", &format!("$PWD/samebits-{VERSION}-{target}"));
    sh.write("samebits.toml", "version = 1\n[[program]]\nname = 'waves'\ncmake = 'override_c'\n");
    sh.run(format!("{samebits} bless"));
    let matrix = format!("{samebits} matrix --target {target} --cflags=-O0 --cflags=-O3");
    sh.expect(0, "^2 of 2 cells identical", matrix);
}

/// A project of plain libm calls, which agrees on four targets only through the override.
fn matrix(sh: &mut Shell) {
    leave_rust(sh);
    sh.write("samebits.toml", "version = 1\n[[program]]\nname = 'waves'\ncmake = 'override_c'\n");
    // The archive on PATH is found without more.
    sh.run("samebits bless");
    sh.expect(3, r"not\s+Linux\s+arm", format!("samebits matrix --target {ARM}"));
    let prefixes = [ARM, WINDOWS, WASM].map(|target| format!("$PWD/{}", unpack(sh, target)));
    sh.set("CMAKE_PREFIX_PATH", &prefixes.join(":"));
    sh.expect(0, "^4 of 4 cells identical", "samebits matrix");
    sh.write(
        "waves.c",
        sh.read("waves.c").replace("tick / 64.0f", "tick / (60.0f + sizeof(long))"),
    );
    sh.run("samebits bless --force");
    sh.expect(1, "^2 of 4 cells identical", "samebits matrix");
}
