//! The build of a package's suites. Cargo builds it once for each set of flags, and rustc's own link
//! command is then run again with crates from either build.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use samebits_harness::__private::Marks;
use samebits_harness::diff::Options;

use super::{Change, Code, Link, Rig, Setting, Unit};
use crate::cells::cargo::{answer, from_hex};
use crate::cells::cell::Cell;
use crate::cells::job::Job;
use crate::cells::narrow::UNREADABLE;
use crate::cells::package::Package;
use crate::error::{Error, Result};
use crate::programs::folder_name;
use crate::targets::compilers::{Compilers, usual};
use crate::targets::local::Local;
use crate::targets::machine::{Driver, Machine};
use crate::targets::needs::missing_compiler;
use crate::targets::runner::OUT;
use crate::{files, process, words};

pub struct Crates<'a> {
    package: &'a Package,
    cell: Cell,
    suite: String,
    local: Box<Local>,
    scratch: tempfile::TempDir,
    units: Vec<Unit>,
    /// Variables as `NAME=VALUE`, then the linker and its arguments.
    linker: Vec<String>,
    /// The other builds.
    builds: std::cell::RefCell<BTreeMap<Change, Vec<Unit>>>,
}

impl<'a> Crates<'a> {
    pub fn build(
        package: &'a Package,
        machine: &Machine,
        cell: &Cell,
        suite: &str,
    ) -> Result<Self> {
        let Driver::Local(local) = machine.driver(&cell.target, cell.toolchain.as_deref())? else {
            return Err(could_not_run!(
                "the experiments need this machine's own linker, and not cross"
            ));
        };
        let (cell, suite, scratch) = (cell.clone(), suite.into(), package.scratch()?);
        let (units, linker, builds) = Default::default();
        let mut this = Self { package, cell, suite, local, scratch, units, linker, builds };
        this.linker = this.cargo(&Change::default())?;
        this.units = this.units_of(&this.linker);
        this.link(&Link::default()).map(|()| this)
    }

    /// Builds, and gives the link command.
    fn cargo(&self, change: &Change) -> Result<Vec<String>> {
        let Self { package, cell, local, .. } = self;
        let kept = rustflags(&cell.flags).into_iter().filter(|flag| !change.remove.contains(flag));
        let flags: Vec<_> = kept.chain(change.add.iter().cloned()).collect();
        let key = (&cell.target, &flags, &local.toolchain.version);
        let file = package.folder("blame")?.join(folder_name("link", &key));
        let mut cargo = local.cargo(&cell.target);
        package.recipe(cell.backend).configure(cargo.arg("rustc"), &cell.target, &flags.join(" "));
        cargo.args(["--config", "profile.release.package.'*'.debug='limited'"]);
        let print = format!("--print=link-args={}", file.display());
        package.build(cargo, self.scratch.path(), &["--", "-Csave-temps", &print])?;
        let line = fs::read_to_string(&file).map_err(|error| files::unreadable(&file, &error));
        let mut words = words::split_posix(&line.map_err(Error::could_not_run)?)?;
        while ["env", "-u"].contains(&words.first().map_or("", String::as_str)) {
            words.drain(..if words[0] == "-u" { 2 } else { 1 });
        }
        Ok(words)
    }

    /// The program's own objects, and each library that Cargo built. The standard library is neither.
    fn units_of(&self, linker: &[String]) -> Vec<Unit> {
        let mut units = Vec::<Unit>::new();
        for path in linker.iter().map(Path::new).filter(|path| self.package.has_built(path)) {
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            let name = file.split('-').next().unwrap_or_default();
            match (name.strip_prefix("lib"), units.first_mut()) {
                (Some(name), _) if file.ends_with(".rlib") => {
                    units.push(Unit { name: name.into(), code: vec![path.into()] });
                }
                _ if !file.contains("-cgu.") => {}
                (_, Some(program)) => program.code.push(path.into()),
                (_, None) => units.push(Unit { name: name.into(), code: vec![path.into()] }),
            }
        }
        units
    }

    fn program(&self) -> PathBuf {
        let output = self.linker.iter().skip_while(|word| *word != "-o").nth(1);
        let extension = output.and_then(|it| Path::new(it).extension()).unwrap_or_default();
        self.scratch.path().join("program").with_extension(extension)
    }

    fn ask(&self, setting: &Setting, job: &Job) -> Result<String> {
        let folder = self.scratch.path();
        let variables = [setting.variables, &[(OUT, folder.display().to_string())]].concat();
        let (mut command, _wine) =
            self.local.runner.command(&self.program(), folder, &variables)?;
        answer(
            &self.cell,
            &process::run(command.args(job.arguments(&self.cell, "", false)), setting.limit)?,
        )
    }
}

/// Each with its value, as one word.
pub fn rustflags(flags: &str) -> Vec<String> {
    let joined = format!(" {flags}")
        .replace(" --codegen ", " -C")
        .replace(" -C ", " -C")
        .replace(" -Z ", " -Z");
    joined.split_whitespace().map(String::from).collect()
}

impl Rig for Crates<'_> {
    fn units(&self) -> &[Unit] {
        &self.units
    }

    fn modules(&self) -> Vec<PathBuf> {
        vec![self.program()]
    }

    fn flags(&self) -> Vec<String> {
        rustflags(&self.cell.flags)
    }

    fn folder(&self) -> &Path {
        self.scratch.path()
    }

    fn c_compiler(&self) -> Result<Vec<String>> {
        let target = &self.cell.target;
        let compilers = Compilers::choose(target, usual(target), "", Path::new(""))?;
        match missing_compiler(&compilers, 0) {
            Some(missing) => Err(Error::could_not_run(missing.advice())),
            None => Ok([compilers.programs[0].clone(), compilers.all_flags(0)].concat()),
        }
    }

    fn source(&self, path: &Path) -> PathBuf {
        files::normal(&self.package.root.join(path))
    }

    fn compile(&self, units: &[usize], change: &Change) -> Result<Vec<Code>> {
        let mut builds = self.builds.borrow_mut();
        if !builds.contains_key(change) {
            builds.insert(change.clone(), self.units_of(&self.cargo(change)?));
        }
        let names = |units: &[Unit]| units.iter().map(|it| it.name.clone()).collect::<Vec<_>>();
        if names(&builds[change]) != names(&self.units) {
            return Err(could_not_run!("that build has other crates"));
        }
        Ok(units.iter().map(|&unit| builds[change][unit].code.clone()).collect())
    }

    fn listing(&self, unit: usize, change: &Change) -> Result<String> {
        let change = change.clone().and(&Change::adding("--emit=asm -Ccodegen-units=1"));
        let object = self.compile(&[unit], &change)?.concat().remove(0);
        let name = object.file_name().unwrap_or_default().to_string_lossy();
        let name = if name.ends_with(".rlib") { &name["lib".len()..] } else { &name };
        let file =
            object.with_file_name(name.split('.').next().unwrap_or_default()).with_extension("s");
        let text = fs::read_to_string(&file)
            .map_err(|error| could_not_run!("{}: {error}", file.display()))?;
        // GNU's assembler takes a source file's folder and name as one path.
        let joined =
            |line: &str| match line.strip_prefix("\t.file\t").and_then(|it| it.split_once("\" \""))
            {
                Some((start, name)) if name.starts_with('/') => {
                    format!("\t.file\t{}\"{name}\n", start.split('"').next().unwrap_or_default())
                }
                Some((start, name)) => format!("\t.file\t{start}/{name}\n"),
                None => format!("{line}\n"),
            };
        Ok(text.lines().map(joined).collect())
    }

    fn link(&mut self, link: &Link) -> Result {
        let start = self.linker.iter().take_while(|word| word.contains('=')).count();
        let (variables, [linker, arguments @ ..]) = self.linker.split_at(start) else {
            return Err(could_not_run!("rustc printed no link command"));
        };
        let mut command = Command::new(linker);
        command.envs(variables.iter().filter_map(|it| it.split_once('=')));
        let is_bare = arguments.iter().any(|word| word == "--no-entry" || word == "--stack-first");
        let mut shim = Vec::new();
        for (object, wrapped) in link.shims.values() {
            let lead = if is_bare { "" } else { "-Wl," };
            shim.push(object.display().to_string());
            shim.extend(wrapped.iter().map(|name| format!("{lead}--wrap={name}")));
        }
        let mut arguments = arguments.iter();
        while let Some(word) = arguments.next() {
            let path = PathBuf::from(word);
            let unit = self.units.iter().position(|unit| unit.code.contains(&path));
            // Before the first object, and so before the libraries that it calls.
            command.args(unit.map(|_| std::mem::take(&mut shim)).unwrap_or_default());
            match unit.and_then(|unit| Some((&self.units[unit].code[0], link.code.get(&unit)?))) {
                Some((first, code)) => command.args(code.iter().filter(|_| *first == path)),
                None if word == "-o" => {
                    command.arg(word).args(arguments.next().map(|_| self.program()))
                }
                None => command.arg(word),
            };
        }
        process::output_of(
            command.args(&link.flags).current_dir(&self.package.root),
            "it does not link so",
        )
        .map(drop)
    }

    fn hashes(&self, setting: &Setting) -> Result<Vec<u64>> {
        let hash =
            |line| u64::from_str_radix(line, 16).map_err(|_| Error::could_not_run(UNREADABLE));
        self.ask(setting, &Job::window(&self.suite, &setting.ticks, true))?
            .lines()
            .map(hash)
            .collect()
    }

    fn trace(&self, setting: &Setting) -> Result<(Vec<u8>, Options)> {
        let job = Job::window(&self.suite, &setting.ticks, false);
        Ok((from_hex(&self.ask(setting, &job)?)?, Options::default()))
    }

    fn marks(&self, setting: &Setting) -> Result<Marks> {
        let job = Job::marks(&self.suite, *setting.ticks.end());
        Ok(Marks::from_bytes(&from_hex(&self.ask(setting, &job)?)?))
    }
}
