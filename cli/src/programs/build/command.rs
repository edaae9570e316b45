//! Runs a program's own `build` command, with the cell's compilers in its environment.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::wrapper::{self, Wrapper};
use super::{Built, Site, mirror};
use crate::error::Result;
use crate::project::program::{OUT, Program};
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
    let tools = out.with_file_name(format!("tools-{}", program.name.get_ref()));
    // A build that is not told where to write would write among the sources.
    let (out, home) = match program.build.iter().any(|word| word.contains(OUT)) {
        true => (out, source),
        false => mirror::update(site, &out, &tools).map(|copy| (copy.clone(), copy))?,
    };
    let words: Vec<_> = program.build.iter().map(|word| site.expand(word, &out)).collect();
    let mut command = Command::new(locate(&words[0], &home));
    set_compilers(site, &mut command, &tools)?;
    site.step(command.args(&words[1..]).current_dir(&home), &out, "the build failed")?;

    let (compilers, is_plain) = (&site.compilers, site.setup.cflags.is_empty());
    if !(compilers.is_ambient && is_plain)
        && compilers.family != Family::Msvc
        && !wrapper::was_used(&tools)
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
            compiler: compilers.programs[language].clone(),
            first: optimise.to_vec(),
            last: compilers.all_flags(language),
            link_flags,
        };
        command.env(compiler, wrapper.install(&tools.join(compiler))?);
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
