//! Runs a program's own `build` command, with the cell's compilers in its environment.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use xxhash_rust::xxh3::xxh3_64;

use super::wrapper::{self, Wrapper};
use super::{Built, Site, mirror};
use crate::error::Result;
use crate::project::program::Program;
use crate::targets::compilers::{Family, gnu_triple};
use crate::words;

pub fn build(site: &Site, program: &Program, out: PathBuf) -> Result<Built> {
    let built = |out, home| Built { out, home, executable: None, libraries: Vec::new() };
    let source = site.project.folder.clone();
    if program.build.is_empty() {
        return Ok(built(out, source));
    }
    if site.compilers.toolchain_file.is_some() {
        return Err(bad_input!("a toolchain file is for CMake, and this program has a `build`"));
    }
    let tools = out.with_extension("tools");
    let (out, home) = match program.builds_in_a_copy() {
        true => mirror::update(site, &out, &tools).map(|copy| (copy.clone(), copy))?,
        false => (out, source),
    };
    let words: Vec<_> = program.build.iter().map(|word| site.expand(word, &out)).collect();
    let mut command = Command::new(locate(&words[0], &home));
    set_compilers(site, &mut command, &tools)?;
    let product = locate(&site.expand(&program.run[0], &out), &home);
    let hash =
        || file_to_run(site, &product).and_then(|it| fs::read(it).ok()).map(|it| xxh3_64(&it));
    let (hash_before, use_before) = (hash(), wrapper::last_use(&tools));
    site.step(command.args(&words[1..]).current_dir(&home), &out, "the build failed")?;

    // A build with nothing to do needs no compiler, and one that made another program does.
    if wrapper::last_use(&tools) == use_before && hash() != hash_before {
        wrapper::forget_uses(&tools);
    }
    if !site.is_plain()
        && site.compilers.family != Family::Msvc
        && wrapper::last_use(&tools).is_none()
    {
        return Err(could_not_run!(
            "the build ran neither $CC nor $CXX, so it did not build this cell. In a Makefile, \
             write `CC ?= gcc`, or nothing, in place of `CC = gcc`"
        ));
    }
    Ok(built(out, home))
}

/// A relative path starts at `home`, on every system.
pub fn locate(program: &str, home: &Path) -> PathBuf {
    if program.contains(std::path::is_separator) { home.join(program) } else { program.into() }
}

/// MinGW adds the extension by itself.
pub fn file_to_run(site: &Site, named: &Path) -> Option<PathBuf> {
    let endings =
        if site.setup.target.contains("-windows-") { [".exe", ""] } else { ["", ".wasm"] };
    let with = |ending| PathBuf::from(format!("{}{ending}", named.display()));
    endings.into_iter().map(with).find(|it| it.is_file())
}

fn set_compilers(site: &Site, command: &mut Command, tools: &Path) -> Result {
    let compilers = &site.compilers;
    let is_msvc = compilers.family == Family::Msvc;
    let optimise = [String::from(if is_msvc { "/O2" } else { "-O2" })];
    for (language, [compiler, flags]) in
        [["CC", "CFLAGS"], ["CXX", "CXXFLAGS"]].into_iter().enumerate()
    {
        command.env(flags, words::join(optimise.iter().chain(&compilers.all_flags(language))));
        if is_msvc {
            command.env(compiler, words::join(&compilers.programs[language]));
            continue;
        }
        let mut link_flags = compilers.flags[2].clone();
        // C's linker would warn that it has no use for this one.
        link_flags.retain(|flag| language == 1 || !flag.starts_with("-stdlib="));
        let wrapper = Wrapper {
            compiler: [&site.setup.launcher[..], &compilers.programs[language]].concat(),
            // The audit of a failure gives lines.
            first: [&optimise[..], &["-g1".into()]].concat(),
            last: compilers.all_flags(language),
            link_flags,
        };
        let path = wrapper.install(&tools.join(compiler))?.display().to_string();
        command.env(compiler, words::join([&path]));
    }
    command.env("LDFLAGS", words::join(&compilers.all_flags(2)));
    // ccache takes the wrappers of all cells for one compiler.
    command.env("CCACHE_NAMESPACE", site.folder.file_name().unwrap_or_default());
    let prefix = if compilers.target.starts_with("wasm") {
        "llvm".into()
    } else {
        gnu_triple(&compilers.target)
    };
    for (variable, tool) in [("AR", "ar"), ("RANLIB", "ranlib")] {
        let tool = which::which(format!("{prefix}-{tool}")).ok().filter(|_| compilers.is_cross());
        command.envs(tool.map(|tool| (variable, tool)));
    }
    Ok(())
}
