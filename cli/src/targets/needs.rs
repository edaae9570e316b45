//! What this machine lacks to build C and C++ for a cell, and the Debian packages that have it.

use std::process::Command;

use super::compilers::{Compilers, Family, gnu_triple};
use super::table::{Platform, Tool};
use crate::process::{self, BUILD_LIMIT};

const WASI_C: &str = "wasi-libc libclang-rt-dev-wasm32 lld llvm";
const WASI_CXX: &str = "libc++-dev-wasm32";

pub fn tool(program: &str, packages: &str) -> Tool {
    Tool { program: program.into(), packages: packages.into() }
}

/// The compiler for C (0) or C++ (1), if it is missing.
pub fn missing_compiler(compilers: &Compilers, language: usize) -> Option<Tool> {
    let program = &compilers.programs[language][0];
    let packages = match compilers.family {
        Family::Gcc if compilers.is_cross() => cross_packages(&compilers.target, language),
        Family::Gcc | Family::Clang if !program.contains(std::path::is_separator) => {
            program.replace("clang++", "clang")
        }
        _ => String::new(),
    };
    // CMake finds Visual Studio by itself.
    let is_found =
        compilers.toolchain_file.is_some() || compilers.family == Family::Msvc && cfg!(windows);
    Some(tool(program, &packages)).filter(|tool| !is_found && !tool.is_installed())
}

fn cross_packages(target: &str, language: usize) -> String {
    let gcc = Platform::of(target).filter(|_| !target.contains("-musl")).and_then(|it| it.linker);
    let packages = gcc.map(|gcc| gcc.packages).unwrap_or_default();
    if language == 0 { packages } else { packages.replacen("gcc-", "g++-", 1) }
}

/// The compilers that are missing, and the libraries without which they cannot link a program.
pub fn all(compilers: &Compilers) -> Vec<Tool> {
    let lacking = |language| {
        let compiler = missing_compiler(compilers, language);
        let library = library(compilers, language)
            .filter(|_| compiler.is_some() || !links(compilers, language));
        compiler.into_iter().chain(library)
    };
    let mut tools: Vec<_> = (0..2).flat_map(lacking).collect();
    tools.dedup_by(|a, b| a.packages == b.packages && !a.packages.is_empty());
    tools
}

/// What clang needs beside itself. gcc's packages bring their own.
fn library(compilers: &Compilers, language: usize) -> Option<Tool> {
    let wants_libcxx = compilers.flags[language].iter().any(|flag| flag == "-stdlib=libc++");
    let (target, name) = (&compilers.target, ["libc", "libstdc++"][language]);
    Some(match language {
        _ if compilers.family != Family::Clang => return None,
        0 if target.starts_with("wasm") => tool("wasi-libc", WASI_C),
        _ if target.starts_with("wasm") => tool("libc++-for-wasm", WASI_CXX),
        _ if wants_libcxx && compilers.is_cross() => tool(&format!("libc++-for-{target}"), ""),
        _ if wants_libcxx => tool("libc++", "libc++-dev libc++abi-dev"),
        _ if compilers.is_cross() => {
            tool(&format!("{name}-for-{}", gnu_triple(target)), &cross_packages(target, language))
        }
        _ => tool(name, ["libc6-dev", "g++"][language]),
    })
}

/// Whether it builds a program that uses the language's library.
fn links(compilers: &Compilers, language: usize) -> bool {
    let (file, source) = [
        ("probe.c", "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n"),
        (
            "probe.cpp",
            "#include <string>\nint main(int n, char **) { return std::to_string(n)[0]; }\n",
        ),
    ][language];
    let Ok(folder) = tempfile::tempdir() else { return true };
    let (program, arguments) = compilers.programs[language].split_first().expect("it has a name");
    let mut command = Command::new(program);
    // The cell's other flags are not on trial.
    let needed = ["--target=", "-stdlib=", "-fno-exceptions", "-isystem", "-L", "-pthread"];
    let flags = compilers.all_flags(language).into_iter().chain(compilers.all_flags(2));
    let flags = flags.filter(|flag| needed.iter().any(|start| flag.starts_with(start)));
    command.args(arguments).args(flags).arg(file).current_dir(folder.path());
    std::fs::write(folder.path().join(file), source).is_err()
        || process::run(&mut command, BUILD_LIMIT).is_ok_and(|built| built.status.success())
}
