//! The packages for JavaScript and C#, each of which serves every platform.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::tools::{self, Checkout, given, run};
use super::{VERSION, archive, licences};

/// The targets that .NET and Unity run on, with .NET's name for each and its library in the
/// archive. Where two share a name, the later one wins.
const RUNTIMES: [(&str, &str, &str); 7] = [
    ("x86_64-unknown-linux-gnu", "linux-x64", "lib/libsamebits_c.so"),
    ("aarch64-unknown-linux-gnu", "linux-arm64", "lib/libsamebits_c.so"),
    ("x86_64-apple-darwin", "osx-x64", "lib/libsamebits_c.dylib"),
    ("aarch64-apple-darwin", "osx-arm64", "lib/libsamebits_c.dylib"),
    ("x86_64-pc-windows-gnu", "win-x64", "bin/samebits_c.dll"),
    ("x86_64-pc-windows-msvc", "win-x64", "bin/samebits_c.dll"),
    ("aarch64-pc-windows-msvc", "win-arm64", "bin/samebits_c.dll"),
];

pub fn npm(checkout: &Checkout, work: &Path) -> Result<Vec<String>> {
    let (target, notices) = ("wasm32-unknown-unknown", work.join(licences::FILE));
    fs::write(&notices, licences::text(checkout, &["samebits-js"], target)?)?;
    run(checkout.tool_for(target, "node").arg("bindings/js/pack.mjs").args([work, &notices]))?;
    Ok(vec![format!("samebits-{VERSION}.tgz")])
}

pub fn dotnet(checkout: &Checkout, archives: &Path, work: &Path) -> Result<Vec<String>> {
    let native = work.join("native");
    for (target, runtime, library) in RUNTIMES {
        let path = archives.join(archive::file_name(target));
        if path.exists() {
            tools::unpack(&path, work)?;
            let prefix = work.join(archive::folder_name(target));
            archive::copy(&prefix.join(library), &native.join(runtime))?;
            eprintln!("the C# packages take {runtime} from {}", path.display());
        }
    }
    ensure!(
        native.exists(),
        "the C# packages take their libraries from the archives of version {VERSION} for Linux, \
         macOS or Windows, and {} has none. Add `archive` to --only",
        archives.display()
    );
    fs::write(native.join(licences::FILE), licences::text(checkout, &["samebits-c"], "all")?)?;
    // As variables, since MSBuild splits a property on its command line at a comma.
    let dotnet = |verb: &str| {
        let mut command = given("dotnet", "dotnet");
        command.args([
            verb,
            "bindings/dotnet/Samebits",
            "-c",
            "Release",
            "--disable-build-servers",
        ]);
        command.env("NativeDir", &native).arg("--artifacts-path").arg(work.join("build"));
        command
    };
    run(dotnet("pack").arg("--output").arg(work))?;
    // Unity's package manager reads npm's layout.
    run(dotnet("build").arg("-t:UnityPackage").env("UnityDir", work.join("package")))?;
    let unity = format!("Samebits.Unity.{VERSION}.tgz");
    tools::pack(work, "package", &unity)?;
    Ok(vec![format!("Samebits.{VERSION}.nupkg"), unity])
}
