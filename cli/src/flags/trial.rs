//! Builds the program with some flags and runs it, in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use samebits_audit::__private::{Instructions, instructions};

use super::compiler::{self, Compiler, Flag, Role, Syntax};
use super::observation::{Observation, Output, Symptom};
use super::program::{self, Depth};
use super::syntax;
use crate::error::{Error, Result};
use crate::process::{self, Finished};

/// MinGW adds the extension if it is missing, and it does no harm elsewhere.
const PROGRAM: &str = "probe.exe";
/// Variables that make a compiler or a program write somewhere.
const OUTPUT_VARIABLES: &[&str] =
    &["DEPENDENCIES_OUTPUT", "SUNPRO_DEPENDENCIES", "LLVM_PROFILE_FILE", "GMON_OUT_PREFIX"];

/// How programs are run.
pub struct Bench {
    /// The words in front of the program. Paths among them are absolute.
    pub runner: Vec<String>,
    /// For each build, and each run.
    pub limit: Duration,
}

impl Bench {
    pub fn trial(&self, compiler: &Compiler, flags: &[Flag], depth: Depth) -> Result<Observation> {
        let failed = |error| could_not_run!("cannot write to a temporary folder: {error}");
        let scratch =
            tempfile::Builder::new().prefix("samebits-flags-").tempdir().map_err(failed)?;
        let folder = &std::path::absolute(scratch.path()).map_err(failed)?;
        let is_shared = |flag: &Flag| flag.words == ["-shared"];
        let is_library = compiler.syntax == Syntax::Gnu && flags.iter().any(is_shared);
        let files = program::files(compiler.language, depth, is_library);
        for (name, text) in &files {
            fs::write(folder.join(name), text).map_err(failed)?;
        }

        let build = Build { compiler, folder, depth, limit: self.limit };
        let built = if is_library {
            // Only the library may bring start-up code.
            let library = build.run(flags, files[0].0, "probe-library.dll", None)?;
            let mut plain = flags.to_vec();
            plain.retain(|flag| !is_shared(flag) && flag.role != Role::Licence);
            build.run(&plain, files[1].0, PROGRAM, Some(&library))?;
            library
        } else {
            build.run(flags, files[0].0, PROGRAM, None)?
        };
        self.run(folder, |output| match depth {
            Depth::Probes => output.observe(depth, None),
            _ => output.observe(depth, build.disassemble(flags, files[0].0, &built)?),
        })
    }

    fn run(
        &self,
        folder: &Path,
        observe: impl FnOnce(&Output) -> Result<Observation>,
    ) -> Result<Observation> {
        let program = folder.join(PROGRAM);
        let mut command = Command::new(self.runner.first().map_or(&*program, Path::new));
        if let [_, arguments @ ..] = &self.runner[..] {
            command.args(arguments).arg(&program);
        }
        OUTPUT_VARIABLES.iter().for_each(|name| _ = command.env_remove(name));
        let finished = process::run(command.current_dir(folder), self.limit).map_err(|error| {
            let error = error.message.replace(&program.display().to_string(), "the program");
            match self.runner.is_empty() && error.starts_with("cannot run") {
                true => could_not_run!("{error}\nif it is for another machine, give --runner"),
                false => could_not_run!("{error}"),
            }
        })?;
        let output = Output::parse(&finished.stdout);
        let lacking = output.lacking();
        if !lacking.is_empty() || met_illegal_instruction(&finished) {
            let symptoms = vec![Symptom::Unsupported];
            Ok(Observation { symptoms, lacking, ..Observation::default() })
        } else if finished.status.success() {
            observe(&output)
        } else {
            Err(finished.complaint("the program failed"))
        }
    }
}

struct Build<'a> {
    compiler: &'a Compiler,
    folder: &'a Path,
    depth: Depth,
    limit: Duration,
}

impl Build<'_> {
    fn run(
        &self,
        flags: &[Flag],
        source: &str,
        output: &str,
        library: Option<&Path>,
    ) -> Result<PathBuf> {
        let attempt = |last: Option<&str>| {
            let mut command = self.command(flags, source, output)?;
            if let Some(library) = library {
                command.args(["-x", "none"]).arg(library);
            }
            let mut finished = process::run(command.args(last), self.limit)?;
            // cl and its linker write their errors to standard output.
            finished.stderr.insert_str(0, &finished.stdout);
            Ok::<_, Error>(finished)
        };
        let mut finished = attempt((self.compiler.syntax == Syntax::Gnu).then_some("-lm"))?;
        // Clang for Microsoft's C library, which has the math functions in it.
        if !finished.status.success() && finished.stderr.contains("m.lib") {
            finished = attempt(None)?;
        }
        let built = self.folder.join(output);
        match finished.status.success() {
            true if built.is_file() => Ok(built),
            true => Err(finished.complaint("the compiler wrote no program")),
            false => Err(finished.complaint("the build failed")),
        }
    }

    /// `None` for a processor whose code is not decoded. Where the linker leaves no names, our code
    /// cannot be told from the library's, so it is compiled again into an object file.
    fn disassemble(
        &self,
        flags: &[Flag],
        source: &str,
        built: &Path,
    ) -> Result<Option<Instructions>> {
        let read = |path: &Path| {
            let bytes = fs::read(path).map_err(Error::could_not_run)?;
            instructions(&bytes, program::is_ours)
                .map_err(|error| could_not_run!("cannot disassemble the program: {error}"))
        };
        if let Ok(found) = read(built) {
            return Ok(found);
        }
        let only_compiles: &[&str] = match self.compiler.syntax {
            Syntax::Gnu => &["-c", "-fno-lto"],
            Syntax::Msvc => &["/c", "/GL-", "/Foprobe.obj"],
            Syntax::Rustc => &["--emit=obj", "-Ccodegen-units=1"],
        };
        let flags = flags.iter().filter(|flag| !flag.is_for_linker()).cloned();
        let flags: Vec<_> = flags.chain(only_compiles.iter().map(|it| syntax::added(it))).collect();
        read(&self.run(&flags, source, "probe.obj", None)?)
    }

    /// The user's flags stay as they are. Ours name the files, and keep warnings from being errors.
    fn command(&self, flags: &[Flag], source: &str, output: &str) -> Result<Command> {
        let Self { compiler, folder, .. } = *self;
        let name = &compiler.program[0];
        let program = compiler::locate(name)
            .ok_or_else(|| could_not_run!("the compiler {name} was not found"))?;
        let mut command = Command::new(program);
        command.args(&compiler.program[1..]);
        let words = flags.iter().flat_map(|flag| &flag.words);
        match compiler.syntax {
            Syntax::Gnu => {
                // A linker takes from an archive only what the files before it need.
                let (linked, others): (Vec<_>, _) = flags.iter().partition(|it| it.is_for_linker());
                command.args(others.iter().flat_map(|flag| &flag.words)).args(["-w", source]);
                if others.iter().any(|flag| flag.words[0].starts_with("-x")) {
                    command.args(["-x", "none"]);
                }
                command.args(linked.iter().flat_map(|flag| &flag.words));
                command.current_dir(folder).args(["-o", output])
            }
            Syntax::Msvc => {
                command.current_dir(folder).args(words).args(["/nologo", "/w", source]);
                command.arg(format!("/Fe{output}")).args(&compiler.tail)
            }
            // It stays in the user's folder, where rustup finds the project's toolchain.
            Syntax::Rustc => {
                let has_level = flags.iter().any(|flag| flag.role == Role::Level);
                command.args((!has_level).then_some("-Copt-level=3")).args(words);
                command.args((self.depth == Depth::Probes).then_some("--cfg=probes_only"));
                command.args((self.depth == Depth::Advice).then_some("--cfg=with_advice"));
                command.args(["--edition=2021", "--cap-lints=allow"]).arg(folder.join(source));
                command.arg("-o").arg(folder.join(output))
            }
        };
        OUTPUT_VARIABLES.iter().for_each(|name| _ = command.env_remove(name));
        // ccache may stand behind the compiler's own name.
        command.env("CCACHE_DISABLE", "1").env("TMPDIR", folder);
        Ok(command)
    }
}

fn met_illegal_instruction(finished: &Finished) -> bool {
    /// Windows's STATUS_ILLEGAL_INSTRUCTION, what Wine leaves of it, and a shell's code for SIGILL.
    const CODES: [i32; 3] = [0xc000_001d_u32.cast_signed(), 0x1d, 128 + 4];
    was_signalled(finished.status) || finished.status.code().is_some_and(|it| CODES.contains(&it))
}

#[cfg(unix)]
fn was_signalled(status: ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(signal_hook::consts::SIGILL)
}

#[cfg(not(unix))]
fn was_signalled(_: ExitStatus) -> bool {
    false
}
