//! The files that tell CMake a cell's target, compilers and flags.

use std::env;
use std::fmt::Write;

use super::Site;
use crate::error::Result;
use crate::targets::compilers::{Compilers, Family, gnu_triple};
use crate::targets::table::HOST;
use crate::{files, words};

const LANGUAGES: [&str; 2] = ["C", "CXX"];

/// Writes them, and gives the options that make CMake read them.
pub fn options(site: &Site) -> Result<Vec<String>> {
    let (compilers, folder) = (&site.compilers, site.folder.join("setup"));
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        files::refresh(&path, text).map(|()| files::with_slashes(&path))
    };
    let mut options = Vec::new();
    let mut define = |name: &str, value: &str| options.push(format!("-D{name}={value}"));
    if let Some(theirs) = &compilers.toolchain_file {
        define("CMAKE_TOOLCHAIN_FILE", &files::with_slashes(theirs));
    } else if compilers.is_cross() {
        // Before CMake 3.31 there is no such platform.
        write(
            "Platform/WASI.cmake",
            "set(WASI 1)\nset_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS FALSE)\n",
        )?;
        define("CMAKE_TOOLCHAIN_FILE", &write("toolchain.cmake", &cross(compilers))?);
    } else if !compilers.is_ambient && compilers.programs[0] != ["cl"] {
        // Not by a toolchain file, since the project may have one for its packages.
        for (language, program) in LANGUAGES.iter().zip(&compilers.programs) {
            define(&format!("CMAKE_{language}_COMPILER"), &program[0].replace('\\', "/"));
        }
    }
    let processor = processor(&compilers.target);
    if compilers.target != HOST && compilers.target.contains("-apple-") {
        define("CMAKE_OSX_ARCHITECTURES", &processor.replace("aarch64", "arm64"));
    } else if compilers.target != HOST && compilers.programs[0] == ["cl"] {
        let platform = processor.replace("x86_64", "x64").replace("aarch64", "ARM64");
        define("CMAKE_GENERATOR_PLATFORM", &platform.replace("i686", "Win32"));
    }
    let mut script = String::new();
    // MSVC gets a cell's flags from the environment, and the environment's are CMake's to read.
    if compilers.family != Family::Msvc && !site.is_plain() {
        for (language, flags) in LANGUAGES.iter().zip(&compilers.flags) {
            let file = write(&format!("{language}.flags"), &response_file(flags))?;
            // These reach CMake's own trials of the compiler.
            define(&format!("CMAKE_{language}_FLAGS_INIT"), &format!("\"@{file}\""));
            _ = writeln!(script, "set(_samebits_{language} {})", quoted(&file));
        }
        let file = write("linker.flags", &response_file(&compilers.flags[2]))?;
        define("CMAKE_EXE_LINKER_FLAGS_INIT", &format!("\"@{file}\""));
        _ = writeln!(script, "add_link_options({})", quoted(&format!("@{file}")));
    }
    let launcher: Vec<_> = site.setup.launcher.iter().map(|word| quoted(word)).collect();
    _ = writeln!(script, "set(_samebits_launcher {})", launcher.join(" "));
    define(
        "CMAKE_PROJECT_INCLUDE",
        &write("project.cmake", &(script + include_str!("project.cmake")))?,
    );
    if cfg!(windows) && compilers.programs[0] != ["cl"] && env::var_os("CMAKE_GENERATOR").is_none()
    {
        options.push("-GNinja".into());
    }
    Ok(options)
}

fn processor(target: &str) -> &str {
    target.split('-').next().unwrap_or(target)
}

fn cross(compilers: &Compilers) -> String {
    let target = &compilers.target;
    let systems =
        [("wasm", "WASI"), ("-windows", "Windows"), ("-linux", "Linux"), ("-apple", "Darwin")];
    let system = systems.iter().find(|it| target.contains(it.0)).map_or("Generic", |it| it.1);
    let mut text = String::from("list(APPEND CMAKE_MODULE_PATH \"${CMAKE_CURRENT_LIST_DIR}\")\n");
    let mut set = |name: &str, values: &[&str]| {
        let values: Vec<_> = values.iter().map(|value| quoted(value)).collect();
        _ = writeln!(text, "set({name} {})", values.join(" "));
    };
    set("CMAKE_SYSTEM_NAME", &[system]);
    set("CMAKE_SYSTEM_PROCESSOR", &[processor(target)]);
    for (language, program) in LANGUAGES.iter().zip(&compilers.programs) {
        set(&format!("CMAKE_{language}_COMPILER"), &[&program[0]]);
        if let Some(triple) = &compilers.clang_target {
            set(&format!("CMAKE_{language}_COMPILER_TARGET"), &[triple]);
        }
    }
    if system == "Windows" {
        set("CMAKE_RC_COMPILER", &[&format!("{}-windres", gnu_triple(target))]);
    }
    // For the tools that a build makes and then runs.
    if let Ok(samebits) = env::current_exe() {
        set("CMAKE_CROSSCOMPILING_EMULATOR", &[&files::with_slashes(&samebits), "__run", target]);
    }
    text + &format!("set(SAMEBITS_RUST_TARGET {} CACHE STRING \"\")\n", quoted(target))
}

/// CMake hands its flags to a shell. In a file that the compiler reads, they stay text.
fn response_file(flags: &[String]) -> String {
    let escaped = |flag: &String| {
        let is_special = |letter: char| letter.is_whitespace() || "\\'\"".contains(letter);
        let letters =
            flag.chars().flat_map(|it| is_special(it).then_some('\\').into_iter().chain([it]));
        letters.chain(['\n']).collect::<String>()
    };
    if cfg!(windows) { words::join(flags) } else { flags.iter().map(escaped).collect() }
}

/// As a bracket argument, in which CMake expands nothing.
fn quoted(text: &str) -> String {
    format!("[====[{text}]====]")
}
