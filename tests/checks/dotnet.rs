//! The C# package as its users meet it: from a local NuGet feed on .NET, and compiled by mcs on Mono.

use std::fs::File;
use std::sync::OnceLock;

use crate::Tests;
use crate::cargo::rustc;
use crate::controls::preload;
use crate::shell::{Shell, lock};
use crate::targets::HOST;
use crate::text::{captures, json};

const SOURCES: &str = "$ROOT/bindings/dotnet";
/// What all these tests share, since each build by `dotnet` takes seconds.
const BUILT: &str = "$TARGET/tmp/dotnet";
const DOTNET: &str = "dotnet $TARGET/tmp/dotnet/bin/x86_64-unknown-linux-gnu/Checks.dll";
const MONO: &str = "mono $TARGET/tmp/dotnet/bin/mono/Checks.dll";
/// Leaves no process behind.
const ALONE: &str = "--disable-build-servers";
const MCS: &str = "mcs -langversion:latest -optimize -warnaserror";
const LIBRARY: &str = "-unsafe -target:library -r:System.Numerics";

pub fn add(tests: &mut Tests) {
    tests.add("functions", |sh| functions(sh, "quick"));
    tests.add("probes", probes);
    tests.add("library", library);
    tests.add("matrix", matrix);
    tests.add("unity", unity);
    tests.add("declarations_are_fresh", |sh| {
        sh.cargo(HOST, "cargo test --package samebits-c --test dotnet");
    });
    tests.add("format", |sh| {
        sh.run(format!("dotnet format whitespace {SOURCES} --folder --verify-no-changes"));
    });
    tests.slow("functions::standard", |sh| functions(sh, "standard"));
    tests.slow("older_frameworks", older_frameworks);
    tests.slow("bench", |sh| {
        sh.cargo(HOST, "cargo build --release --package samebits-c");
        println!(
            "{}",
            sh.expect(0, r"(?s)Mono.*Math\.Pow", format!("{SOURCES}/Bench/run $PWD/built"))
        );
    });
}

/// Packs, with the analyzers on, and builds the fixtures against the package on both runtimes.
fn build(sh: &Shell) {
    static TURN: OnceLock<File> = OnceLock::new();
    TURN.get_or_init(|| {
        let turn = lock("dotnet");
        sh.cargo(HOST, "cargo build --package samebits-c");
        let native = format!("{BUILT}/native/linux-x64");
        sh.run(format!("rm -rf {BUILT}\nmkdir -p {native} {BUILT}/bin/mono"));
        sh.run(format!("strip built/libsamebits_c.so -o {native}/libsamebits_c.so"));
        let options = format!("-p:NativeDir={BUILT}/native --artifacts-path $PWD/artifacts");
        sh.run(format!("dotnet pack {ALONE} {SOURCES}/Samebits -c Release {options} -o $PWD/feed"));
        sh.run(format!(
            "dotnet build {ALONE} checks -c Release -o {BUILT}/bin/{HOST}\ncp -R feed {BUILT}"
        ));

        let package = format!("packages/samebits/{}", env!("CARGO_PKG_VERSION"));
        let mono = format!("{BUILT}/bin/mono");
        sh.run(format!("cp {package}/runtimes/linux-x64/native/libsamebits_c.so {mono}"));
        sh.run(format!("{MCS} {LIBRARY} -out:{mono}/Samebits.dll {package}/src/*.cs"));
        sh.run(format!("{MCS} -r:{mono}/Samebits.dll -out:{mono}/Checks.dll checks/*.cs"));
        turn
    });
}

fn functions(sh: &Shell, tier: &str) {
    build(sh);
    let vectors =
        ["f32", "f64"].map(|it| sh.read(&format!("$ROOT/vectors/golden/functions-{it}.vector")));
    let pattern = format!(r"^(digest \S+ {tier} .*)");
    let expected = captures(&pattern, &vectors.concat());
    assert!(expected.len() > 200);
    sh.write("digests", expected.iter().map(|line| format!("{line}\n")).collect::<String>());
    sh.cargo(HOST, "cargo build --package samebits-c");
    sh.run(format!("{} --extern xxhash_rust $ROOT/tests/fixtures/dotnet/inputs.rs", rustc(HOST)));
    sh.write("list", sh.run("$SAMEBITS list --functions"));
    sh.run("./inputs list digests calls");

    let wrong = |line: String| {
        let actual = captures("(.+)", &sh.run(line));
        assert_eq!(actual.len(), expected.len());
        captures(
            r"^digest (\S+)",
            &actual.difference(&expected).cloned().collect::<Vec<_>>().join("\n"),
        )
    };
    for runtime in [DOTNET, MONO] {
        assert_eq!(wrong(format!("{runtime} functions calls")), [].into(), "{runtime}");
    }
    let misrounded = wrong(format!("{DOTNET} functions calls with-the-platforms-sine"));
    assert!(misrounded.contains("sinf") && misrounded.iter().all(|it| it.starts_with("sin")));
}

fn probes(sh: &mut Shell) {
    build(sh);
    sh.needs_cpu("avx2");
    let fingerprint = |causes: &str, line: String| {
        let report =
            sh.expect(i32::from(!causes.is_empty()), &format!(r"causes: \[{causes}\]"), line);
        captures(r"fingerprint (\S+);", &report).pop_first().unwrap()
    };
    // These are released: players compare them between versions.
    let (sound, ignoring) =
        ("1-b47827fb36492617-cs1-b17636c3001fb28d", "1-b47827fb36492617-cs1-d0a66a65c7528968");
    for setting in
        ["DOTNET_TieredCompilation=1", "DOTNET_TieredCompilation=0", "DOTNET_EnableAVX512=0"]
    {
        assert_eq!(fingerprint("", format!("env {setting} {DOTNET} selftest")), sound, "{setting}");
    }
    let unfused = format!("env DOTNET_EnableAVX2=0 {DOTNET}");
    assert_ne!(fingerprint("numerics-without-fma", format!("{unfused} selftest")), sound);
    assert_ne!(fingerprint("", format!("{MONO} selftest")), sound, "Mono's Lerp is not fused");
    for runtime in [DOTNET, &unfused, MONO] {
        assert_eq!(fingerprint("", format!("{runtime} selftest ignoring-numerics")), ignoring);
    }
    let wide = MONO.replacen("mono", "mono -O=-float32", 1);
    assert_ne!(
        fingerprint("excess-precision", format!("{wide} selftest ignoring-numerics")),
        ignoring
    );

    let driver = preload(sh, "MXCSR_BITS=0x8000");
    sh.expect(
        1,
        r"(?s)FAILED.*cause: flush-to-zero.*A driver",
        format!("{driver} {MONO} selftest"),
    );
}

fn library(sh: &mut Shell) {
    build(sh);
    sh.expect(0, "all right", format!("{DOTNET} drop-in"));
    assert_eq!(sh.run(format!("{DOTNET} composites")), sh.run(format!("{MONO} composites")));
    for (name, runtime) in [("dotnet", DOTNET), ("mono", MONO)] {
        sh.expect(0, "all right", format!("{runtime} guard"));
        sh.expect(0, "all right", format!("{runtime} library"));
        sh.expect(1, r"(?s)tick 21.*ships\[7\]\.speed", "$SAMEBITS diff peer-0.trace peer-2.trace");
        sh.run(format!("mv é.trace {name}.trace\nrm peer-0.trace peer-1.trace peer-2.trace"));
    }
    sh.run("cmp dotnet.trace mono.trace");
    let fields = r#"(?s)mass .* 0.25.*flags +18446744073709551615.*alive +true.*"\\u\{c6\}gir".*"\\x01\\x02".*path\[1\] .* -1.0"#;
    sh.expect(0, fields, "$SAMEBITS show mono.trace --tick 4");
}

fn matrix(sh: &mut Shell) {
    build(sh);
    sh.set("SAMEBITS_BUILD_DIR", "$PWD/builds");
    sh.run(format!("cp -R {BUILT}/bin .\nln -s mono bin/mono-wide"));
    sh.run("$SAMEBITS bless\n$SAMEBITS verify");
    let report = sh.run("$SAMEBITS matrix");
    assert!(report.contains("2 of 2 cells identical"), "{report}");
    assert!(!report.contains("gcc"), "no C compiler has a part in it: {report}");
    let cells = format!("--target {HOST} --target mono-wide");
    sh.expect(1, r"(?s)speed.*thrust|thrust.*speed", format!("$SAMEBITS matrix {cells}"));
}

/// Unity itself cannot run here, so this checks the layout, and compiles it with Unity's symbols.
fn unity(sh: &mut Shell) {
    sh.run("mkdir -p native/win-x64 native/osx-arm64 native/ios-arm64 native/linux-arm64");
    for file in [
        "win-x64/samebits_c.dll",
        "osx-arm64/libsamebits_c.dylib",
        "ios-arm64/libsamebits_c.a",
        "linux-arm64/libsamebits_c.so",
    ] {
        sh.write(&format!("native/{file}"), file);
    }
    let options = "-p:NativeDir=native -p:UnityDir=unity --artifacts-path $PWD/artifacts";
    sh.run(format!("dotnet build {ALONE} {SOURCES}/Samebits -t:UnityPackage {options}"));
    assert_eq!(json(&sh.read("unity/package.json"))["version"], env!("CARGO_PKG_VERSION"));
    assert_eq!(json(&sh.read("unity/Runtime/Samebits.asmdef"))["allowUnsafeCode"], true);
    assert!(!sh.folder.join("unity/Plugins/linux-arm64").exists(), "Unity has no such player");

    let assets = sh.run("find unity -mindepth 1 -not -name *.meta");
    let metas: String = assets.lines().map(|asset| sh.read(&format!("{asset}.meta"))).collect();
    assert_eq!(captures(r"^guid: ([0-9a-f]{32})$", &metas).len(), assets.lines().count());
    let windows = "(?s)guid: 8a79f663a52d98a6b96378e0caa28c86.*OS: Windows.*Standalone: Win64\n +second:\n +enabled: 1";
    sh.expect(0, windows, "cat unity/Plugins/win-x64/samebits_c.dll.meta");

    for (symbols, is_linked_in) in [
        ("UNITY_STANDALONE", false),
        ("UNITY_IOS;UNITY_EDITOR", false),
        ("UNITY_IOS;ENABLE_IL2CPP", true),
        ("UNITY_WEBGL;ENABLE_IL2CPP", true),
    ] {
        sh.run(format!("{MCS} {LIBRARY} -define:UNITY_2021_3_OR_NEWER;{symbols} -out:Samebits.dll unity/Runtime/*.cs"));
        sh.expect(i32::from(!is_linked_in), "", "grep --quiet __Internal Samebits.dll");
    }
}

/// Before .NET 10 the package compiles its own sources. The SDK has no older framework to build
/// for, so this hides the ready assembly from a .NET 10 project, and imports that file by hand.
fn older_frameworks(sh: &mut Shell) {
    build(sh);
    let targets = "$(PkgSamebits)/buildTransitive/netstandard2.1/Samebits.targets";
    let project = sh
        .read("checks/Checks.csproj")
        .replace(
            r#"Version="*""#,
            r#"Version="*" ExcludeAssets="compile;runtime" GeneratePathProperty="true""#,
        )
        .replace(
            "</Project>",
            &format!(r#"<Import Project="{targets}" Condition="Exists('{targets}')" /></Project>"#),
        );
    sh.write("checks/Checks.csproj", project);
    sh.run(format!("cp -R {BUILT}/feed .\ndotnet build {ALONE} checks -o older"));
    sh.expect(1, "", format!("cmp older/Samebits.dll {BUILT}/bin/{HOST}/Samebits.dll"));
    for check in ["library", "drop-in"] {
        sh.expect(0, "all right", format!("dotnet older/Checks.dll {check}"));
    }
}
