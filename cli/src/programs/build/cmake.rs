//! Builds a target of the user's CMake project, and learns its file from CMake's file API.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Built, Site, toolchain_file};
use crate::error::Result;
use crate::files;
use crate::project::config;

const API: &str = ".cmake/api/v1";
const MAX_MEBIBYTES: u64 = 256;

/// A configured project.
pub struct Model {
    out: PathBuf,
    configuration: String,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    artifacts: Vec<Artifact>,
}

#[derive(Deserialize)]
struct Artifact {
    path: PathBuf,
}

#[derive(Deserialize)]
struct Link {
    #[serde(rename = "jsonFile")]
    file: String,
    #[serde(default)]
    kind: String,
}

pub fn configure(site: &Site) -> Result<Model> {
    let (source, out) = (&site.project.folder, site.folder.join("cmake"));
    if !source.join("CMakeLists.txt").exists() {
        return Err(bad_input!("there is no CMakeLists.txt in {}", source.display()));
    }
    files::refresh(&out.join(API).join("query/codemodel-v2"), "")?;
    let theirs = site.project.cmake_options.iter().chain(&site.setup.cmake_options);
    let mut cmake = Command::new("cmake");
    cmake.arg("-S").arg(source).arg("-B").arg(&out).current_dir(source);
    cmake.args([
        "--no-warn-unused-cli",
        "-DCMAKE_BUILD_TYPE=Release",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
    ]);
    cmake.args(toolchain_file::options(site)?).args(theirs.map(|word| site.expand(word, &out)));
    site.step(&mut cmake, &out, "CMake could not configure the project").inspect_err(|_| {
        // It would remember a compiler or a library that was missing.
        _ = fs::remove_file(out.join("CMakeCache.txt"));
        _ = fs::remove_dir_all(out.join("CMakeFiles"));
    })?;
    check_compilers(site, &out)?;
    model(out)
}

/// A project can set its own compiler, and the cell would then pass in the name of another.
fn check_compilers(site: &Site, out: &Path) -> Result {
    #[derive(Deserialize)]
    struct Entry {
        command: String,
        file: PathBuf,
    }
    let compilers = &site.compilers;
    let database = out.join("compile_commands.json");
    if compilers.is_ambient
        || compilers.toolchain_file.is_some()
        || cfg!(windows)
        || !database.exists()
    {
        return Ok(());
    }
    let real = |name: &str| which::which(name).ok()?.canonicalize().ok();
    let ours = compilers.programs.each_ref().map(|words| real(&words[0]));
    let entries: Vec<Entry> = read(&database)?;
    let is_c = |file: &Path| {
        ["c", "cc", "cpp", "cxx"].iter().any(|it| file.extension().is_some_and(|own| own == *it))
    };
    let used = entries
        .iter()
        .filter(|it| is_c(&it.file))
        .filter_map(|it| shlex::Shlex::new(&it.command).next());
    match crate::output::distinct(used).iter().find(|name| !ours.contains(&real(name))) {
        Some(other) => Err(could_not_run!(
            "the project sets its own compiler, {other}, so it cannot be built with {}",
            compilers.programs[0][0]
        )),
        None => Ok(()),
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_slice(&files::read(path, MAX_MEBIBYTES)?)
        .map_err(|error| could_not_run!("{}: {error}", path.display()))
}

fn model(out: PathBuf) -> Result<Model> {
    #[derive(Deserialize)]
    struct Index {
        objects: Vec<Link>,
    }
    #[derive(Deserialize)]
    struct Codemodel {
        configurations: Vec<Configuration>,
    }
    #[derive(Deserialize)]
    struct Configuration {
        name: String,
        targets: Vec<Link>,
    }
    let replies = out.join(API).join("reply");
    let silent = || could_not_run!("CMake did not describe the project; it must be 3.20 or later");
    let names = fs::read_dir(&replies).into_iter().flatten().flatten().map(|it| it.file_name());
    let latest = names.filter(|name| name.to_string_lossy().starts_with("index-")).max();
    let Index { objects } = read(&replies.join(latest.ok_or_else(silent)?))?;
    let link = objects.iter().find(|link| link.kind == "codemodel").ok_or_else(silent)?;
    let Codemodel { configurations } = read(&replies.join(&link.file))?;
    let chosen = configurations.into_iter().max_by_key(|it| it.name == "Release");
    let Configuration { name, targets } = chosen.ok_or_else(silent)?;
    let targets = targets.iter().map(|link| read(&replies.join(&link.file)));
    Ok(Model { targets: targets.collect::<Result<_>>()?, configuration: name, out })
}

pub fn build(
    site: &Site,
    Model { out, configuration, targets }: &Model,
    name: &str,
) -> Result<Built> {
    let of_kind = |kind| targets.iter().filter(move |target| target.kind == kind);
    let file = |target: &Target| Some(out.join(&target.artifacts.first()?.path));
    let Some(executable) = of_kind("EXECUTABLE").find(|it| it.name == name).and_then(file) else {
        let known: Vec<_> = of_kind("EXECUTABLE").map(|target| &*target.name).take(50).collect();
        return Err(bad_input!("in CMake, {}", config::unknown("executable target", name, &known)));
    };
    if let Some(stray) = targets.iter().filter_map(file).find(|file| !file.starts_with(out)) {
        return Err(bad_input!(
            "CMake would write {}, outside its build folder, where the cells would replace each \
             other's. Base that output directory on CMAKE_BINARY_DIR",
            stray.display()
        ));
    }
    let mut cmake = Command::new("cmake");
    cmake.arg("--build").arg(out).args(["--target", name]);
    cmake.args(
        (!configuration.is_empty()).then(|| ["--config", configuration]).into_iter().flatten(),
    );
    if std::env::var_os("CMAKE_BUILD_PARALLEL_LEVEL").is_none() {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        cmake.args(["--parallel", &cores.to_string()]);
    }
    site.step(&mut cmake, out, "the build failed")?;
    let libraries = of_kind("SHARED_LIBRARY").filter_map(file);
    Ok(Built {
        out: out.clone(),
        home: site.project.folder.clone(),
        executable: Some(executable),
        libraries: libraries.collect(),
    })
}
