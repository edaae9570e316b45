//! The archive for one target: what CMake installs, with the command and the manual.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::tools::{self, Checkout, run, tool};
use super::{VERSION, licences};
use crate::workspace::in_workspace;

/// The archive's one folder.
pub fn folder_name(target: &str) -> String {
    format!("samebits-{VERSION}-{target}")
}

pub fn file_name(target: &str) -> String {
    folder_name(target) + if target.contains("-windows-") { ".zip" } else { ".tar.gz" }
}

pub fn write(checkout: &Checkout, target: &str, work: &Path) -> Result<Vec<String>> {
    let prefix = work.join(folder_name(target));
    install_libraries(checkout, target, &work.join("build"), &prefix)?;
    let mut packages = vec!["samebits-override-c"];
    // The command starts other programs, which wasm cannot.
    if !target.starts_with("wasm") {
        install_command(checkout, target, &prefix.join("bin"))?;
        packages.push("samebits-cli");
    }
    let manual = prefix.join("share/doc/samebits");
    for name in ["README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"] {
        copy(&in_workspace(name), &manual)?;
    }
    run(tool("cmake").args(["-E", "copy_directory", "docs"]).arg(manual.join("docs")))?;
    fs::write(manual.join(licences::FILE), licences::text(checkout, &packages, target)?)?;
    fs::copy(in_workspace("bindings/c/cmake/archive.cmake"), prefix.join("CMakeLists.txt"))?;
    tools::pack(work, &folder_name(target), &file_name(target))?;
    Ok(vec![file_name(target)])
}

fn install_libraries(checkout: &Checkout, target: &str, build: &Path, prefix: &Path) -> Result<()> {
    let mut cmake = checkout.tool_for(target, "cmake");
    cmake.args(["--log-level=WARNING", "-S", "bindings/c", "-B"]).arg(build);
    let mut define = |name: &str, value: &str| _ = cmake.arg(format!("-D{name}={value}"));
    define("SAMEBITS_OVERRIDE", "ON");
    define("SAMEBITS_CARGO_TARGET_DIR", &checkout.target_folder().to_string_lossy());
    define("CMAKE_INSTALL_LIBDIR", "lib");
    define("CMAKE_INSTALL_MESSAGE", "NEVER");
    if target != checkout.host {
        define("SAMEBITS_RUST_TARGET", target);
    }
    // CMake compiles nothing here, but its idea of the platform decides the files' names and flags.
    if target.starts_with("wasm") {
        define("CMAKE_SYSTEM_NAME", "Generic");
    } else if let Some(gcc) = checkout.cross_compiler(target) {
        define("CMAKE_SYSTEM_NAME", if target.contains("-windows-") { "Windows" } else { "Linux" });
        define("CMAKE_C_COMPILER", gcc);
    }
    run(&mut cmake)?;
    run(checkout.tool_for(target, "cmake").arg("--build").arg(build))?;
    run(tool("cmake").arg("--install").arg(build).arg("--prefix").arg(prefix))
}

fn install_command(checkout: &Checkout, target: &str, bin: &Path) -> Result<()> {
    let mut cargo = checkout.tool_for(target, "cargo");
    cargo.args(["build", "--release", "--locked", "--package", "samebits-cli"]);
    let mut built = checkout.target_folder();
    if target != checkout.host {
        cargo.args(["--target", target]);
        built.push(target);
    }
    run(&mut cargo)?;
    let name = if target.contains("-windows-") { "samebits.exe" } else { "samebits" };
    copy(&built.join("release").join(name), bin)
}

pub fn copy(file: &Path, folder: &Path) -> Result<()> {
    let copy = folder.join(file.file_name().unwrap_or_default());
    let copied = fs::create_dir_all(folder).and_then(|()| fs::copy(file, copy));
    copied.map(drop).with_context(|| format!("cannot copy {}", file.display()))
}
