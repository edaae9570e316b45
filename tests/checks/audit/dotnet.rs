//! .NET assemblies. The quick tests use mcs and the stored assembly, since Roslyn is slow to start.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{finds, report, same_words};
use crate::Tests;
use crate::shell::{Shell, rewrites};
use crate::text::{captures, file_name, items, json, matches, plain};

const STORED: &str = "$ROOT/cli/tests/audit/managed.dll";
const MCS: &str = "mcs -r:System.Numerics";

pub fn add(tests: &mut Tests) {
    tests.add("dotnet::roslyn", |sh| lists_marked_lines(sh, STORED));
    tests.add("dotnet::mono", mono);
    tests.add("dotnet::only", only);
    tests.add("dotnet::launchers", launchers);
    tests.slow("dotnet::builds", builds);
    tests.slow("dotnet::sweep", sweep);
    tests.slow("dotnet::second_reader", second_reader);
}

/// The paths in the SDK's folder that match.
fn in_sdk(sh: &Shell, pattern: &str) -> Vec<String> {
    let sdks = captures(r"\[(.*)/sdk\]", &sh.run("dotnet --list-sdks"));
    let found = sh.run(format!("find {} -path */{pattern}", sdks.last().unwrap()));
    assert!(!found.is_empty(), "the SDK has no {pattern}");
    Vec::from_iter(BTreeSet::from_iter(found.lines().map(Into::into)))
}

fn csc(sh: &Shell) -> String {
    let references = in_sdk(sh, "Microsoft.NETCore.App.Ref/*/ref/*.dll").join("\n-r:");
    sh.write("references.rsp", format!("-r:{references}"));
    let compiler = in_sdk(sh, "Roslyn/bincore/csc.dll").pop().unwrap();
    format!("dotnet {compiler} -nologo -deterministic -d:NET @references.rsp")
}

/// Gives the command that runs it.
fn program(sh: &Shell, name: &str) -> String {
    sh.run(format!("{} -o dotnet/{name}.cs", csc(sh)));
    let framework = r#"{"name": "Microsoft.NETCore.App", "version": "10.0.0"}"#;
    let options = format!(r#"{{"runtimeOptions": {{"framework": {framework}}}}}"#);
    sh.write(&format!("{name}.runtimeconfig.json"), options);
    format!("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 dotnet {name}.exe")
}

fn all(report: &Value) -> impl Iterator<Item = &Value> {
    items(&report["findings"]).chain(items(&report["advice"]))
}

fn described(finding: &Value) -> String {
    ["function", "kind", "symbol"].map(|key| plain(&finding[key])).join("/")
}

/// The numbers and the marks of the marked lines in a part of Game.cs.
fn marks(source: &str) -> impl Iterator<Item = (usize, String)> {
    let mark = |line: &str| Some(line.split_once("; // ")?.1.replace(' ', "/"));
    (1..).zip(source.lines()).filter_map(move |(number, line)| Some((number, mark(line)?)))
}

#[track_caller]
fn lists_marked_lines(sh: &Shell, arguments: &str) {
    let (report, source) = (report(sh, 1, arguments), sh.read("dotnet/Game.cs"));
    let wanted = marks(&source).map(|(line, mark)| format!("Game.cs:{line}/{mark} "));
    let found = |it: &Value| format!("{}:{}/{}", file_name(&it["file"]), it["line"], described(it));
    same_words(all(&report).map(found), &wanted.collect::<String>());
    assert_eq!(report["unchecked"], json("[]"));
}

fn mono(sh: &mut Shell) {
    sh.run(format!(
        "{MCS} -t:library dotnet/Engine.cs -out:Engine.dll
        {MCS} -r:Engine.dll -platform:x64 dotnet/Game.cs -out:Game.exe"
    ));
    let source = sh.read("dotnet/Game.cs");
    let marks = marks(source.rsplit_once("#if NET").unwrap().0).map(|it| it.1);
    finds(sh, &Vec::from_iter(marks).join(" "), "Game.exe");
}

fn only(sh: &mut Shell) {
    sh.write(
        "Sim.cs",
        "using Engine;
        class Sim {
            static double Direct(double x) => Physics.Drag(x) + Tables.Decay;
            static double Virtual(IForce force) => force.At(1);
            static double Pointer(System.Func<double, double> it) => it(1);
            static double Exact(double x) => System.Math.Sqrt(x);
        }",
    );
    sh.run("mcs -t:library dotnet/Engine.cs -out:Engine.dll\nmcs -t:library -r:Engine.dll Sim.cs");
    let drag = "Engine.Physics::Drag/math-call/System.Math::Pow";
    let table = "Engine.Tables::.cctor/math-call/System.Math::Exp";
    let handler = "Engine.Physics::Handler/math-call/System.Math::Log";
    for (method, wanted) in [
        ("Direct", &*format!("{drag} {table} {handler}")),
        ("Virtual", "Engine.Wind::Engine.IForce.At/math-call/System.Math::Cos"),
        ("Pointer", handler),
        ("Exact", ""),
    ] {
        finds(sh, wanted, &format!("Engine.dll Sim.dll --only Sim::{method}"));
    }
}

fn launchers(sh: &mut Shell) {
    let host = in_sdk(sh, "native/apphost").pop().unwrap();
    sh.expect(3, "^not checked: .*only a launcher", format!("$SAMEBITS audit {host}"));
    let stubs = in_sdk(sh, "ref/*/System.Numerics.Vectors.dll").pop().unwrap();
    sh.expect(3, "^not checked: .*reference assembly", format!("$SAMEBITS audit {stubs}"));
    // ReadyToRun, where the machine's number is no PE's.
    let ready = in_sdk(sh, "Microsoft.NETCore.App/*/System.Runtime.Numerics.dll").pop().unwrap();
    let sine = "^System.Numerics.Complex::Exp\n(  .*\n)*  math-call +System.Math::Exp";
    sh.expect(1, sine, format!("$SAMEBITS audit --full {ready}"));
}

fn builds(sh: &mut Shell) {
    let csc = csc(sh);
    sh.run(format!("{csc} -t:library dotnet/Engine.cs"));
    let game = format!("{csc} -r:Engine.dll dotnet/Game.cs -pathmap:$PWD/dotnet=/game");
    sh.run(format!("{game} -o -t:library -debug:embedded -out:managed.dll -refout:stubs.dll"));
    sh.run(format!("{} managed.dll {STORED}", if rewrites() { "install -m 644" } else { "cmp" }));
    sh.expect(3, "reference assembly", "$SAMEBITS audit stubs.dll");
    for (platform, optimise) in [("x64", "-o"), ("arm64", "-o-"), ("x86", "-o-")] {
        sh.run(format!(
            "{game} -platform:{platform} {optimise} -debug:portable -out:{platform}.exe"
        ));
        lists_marked_lines(sh, &format!("{platform}.exe"));
    }
    sh.run("mv x64.pdb x86.pdb");
    lists_marked_lines(sh, "x64.exe --debug-file x86.pdb");
    let stale = sh.expect(1, "^note: .*another build", "$SAMEBITS audit x86.exe");
    assert!(!stale.contains("Game.cs"), "{stale}");
}

/// What depends on how many lanes a `Vector<T>` has, and not on rounding.
const BY_WIDTH: &str = r"^Vector(\[\w+\])?\.(get_Count|get_Item|\w+Element|\w+A(ll|ny)|Widen\w*)\b|\.AsVector\d+\[|get_IsHardwareAccelerated";
/// What is listed although this sweep sees no change: it is rounded to half precision afterwards,
/// or it differs on .NET 9, or only for numbers that are out of range.
const VARIES_ELSEWHERE: &str = r"^Half\.(Lerp|MultiplyAddEstimate)|^Vector3\.Cross|^Matrix4x4\.(Decompose|Create(Look|World|\w*BillboardLeft))|\.ConvertTo\w+Native";
/// What has another instruction under AVX-512, so that only a processor with it sees a change.
const VARIES_WITH_AVX512: &str = r"^(Double|Half|MathF?|NFloat|Single)\.Reciprocal(Sqrt)?Estimate";

fn sweep(sh: &mut Shell) {
    sh.needs_cpu("fma");
    let sweep = program(sh, "Sweep");
    sh.run(format!(
        "{sweep} Callers.dll
        {MCS} dotnet/Sweep.cs -out:Mono.exe
        gcc -shared -fPIC -fno-builtin dotnet/other_libm.c -o other.so"
    ));
    let hashes = |command: String| -> BTreeMap<String, String> {
        let row = |line: &str| line.split_once(' ').map(|(a, b)| (a.into(), b.into())).unwrap();
        sh.run(command).lines().map(row).collect()
    };
    let (usual, mut varying) = (hashes(sweep.clone()), BTreeSet::new());
    for other in [
        format!("env DOTNET_EnableAVX2=0 {sweep}"),
        format!("env DOTNET_EnableHWIntrinsic=0 {sweep}"),
        format!("env LD_PRELOAD=$PWD/other.so {sweep}"),
        "mono Mono.exe".into(),
    ] {
        let mut changed = hashes(other.clone());
        changed.retain(|name, hash| usual.get(name).is_some_and(|it| it != hash));
        assert!(changed.len() > 20, "{other} changes only {changed:?}");
        varying.extend(changed.into_keys().filter(|name| !matches(BY_WIDTH, name)));
    }
    let report = report(sh, 1, "Callers.dll");
    let name = |it: &Value| plain(&it["function"]).replace("Callers::", "");
    let listed: BTreeSet<_> = items(&report["findings"]).map(name).collect();
    let missed = Vec::from_iter(varying.difference(&listed));
    let avx512 = sh.cpu_has("avx512f");
    let idle = listed
        .difference(&varying)
        .filter(|name| !matches(VARIES_ELSEWHERE, name))
        .filter(|name| avx512 || !matches(VARIES_WITH_AVX512, name));
    assert_eq!((missed, Vec::from_iter(idle)), (vec![], vec![]), "missed, and listed in vain");
}

/// The SDK's assemblies and Mono's have the same calls, lines and size by Microsoft's reader.
fn second_reader(sh: &mut Shell) {
    let reader = program(sh, "Reader");
    let mut files = in_sdk(sh, "shared/Microsoft.NETCore.App/*.dll");
    files.extend(in_sdk(sh, "Roslyn/bincore/Microsoft.CodeAnalysis.dll"));
    files.extend(in_sdk(sh, "FSharp/FSharp.Core.dll"));
    files.extend(sh.run("find /usr/lib/mono/gac -name *.dll").lines().map(Into::into));
    // The core library defines these functions.
    files.retain(|file| !file.ends_with("CoreLib.dll"));
    let files = format!("{} {STORED}", files.join(" "));
    let report = report(sh, 1, &files);
    let size = |it: &Value| format!("{} {}", plain(&it["name"]), it["code_bytes"]);
    let mut ours: Vec<_> = items(&report["binaries"]).map(size).collect();
    for it in all(&report).filter(|it| matches("^System.Math::[^R]", &plain(&it["symbol"]))) {
        let place = it["file"].as_str().map_or("-".into(), |file| format!("{file}:{}", it["line"]));
        let call = format!("{} {} {place}", plain(&it["binary"]), plain(&it["symbol"]));
        ours.extend(vec![call; it["count"].as_u64().unwrap() as usize]);
    }
    assert!(ours.len() > items(&report["binaries"]).len() + 100);
    let theirs = sh.run(format!("{reader} {files}")).replace(' ', "/");
    same_words(ours.iter().map(|it| it.replace(' ', "/")), &theirs);
}
