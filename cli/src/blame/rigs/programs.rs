//! The build of a `[[program]]`, through the [launcher](super::launcher).

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use rayon::prelude::*;
use samebits_harness::__private::{Marks, hashes};
use samebits_harness::diff::Options;
use samebits_harness::{Backend, Suite, Tier};

use super::launcher::{self, COMPILES, Compile, Depot, LINKS, Linked, ORDERS, OURS, Orders};
use super::{Change, Code, Link, Rig, Setting, Unit, command};
use crate::cells::audited::Build;
use crate::cells::cell::Cell;
use crate::error::{Error, Result};
use crate::output::distinct;
use crate::programs::{Bench, Project, Setup, folder_name};
use crate::suites::window::{Chosen, samples};
use crate::targets::compilers::{Compilers, Family};
use crate::targets::needs::missing_compiler;
use crate::{files, process};

pub struct Program {
    bench: Bench,
    name: String,
    tier: Tier,
    sources: Build,
    depot: Depot,
    out: PathBuf,
    units: Vec<Unit>,
    /// One for each unit, with its name in the depot.
    compiles: Vec<(String, Compile)>,
    linked: Link,
}

impl Program {
    /// Builds it from nothing, so that every command is seen.
    pub fn build(project: &Arc<Project>, cell: &Cell, name: &str) -> Result<Self> {
        let depot = Depot(project.builds.join(folder_name("blame", &(name, cell.to_string()))));
        let own = env::current_exe().map_err(Error::could_not_run)?;
        let launcher = [&own, Path::new(launcher::NAME), &depot.0].map(files::with_slashes).into();
        let bench = Bench::new(project, Setup { launcher, ..cell.setup() })?;
        if bench.compilers().family == Family::Msvc {
            return Err(could_not_run!("the experiments need gcc or clang"));
        }
        let (name, tier) = (name.into(), cell.tier);
        let (sources, out, units, compiles, linked) = Default::default();
        let mut this = Self { bench, name, tier, sources, depot, out, units, compiles, linked };
        this.clear();
        files::create_folder(&this.depot.0)?;
        this.out = this.bench.rebuild(&this.name)?;
        this.sources = Build::of(&this.bench, &this.name);
        for (name, compile) in this.depot.all::<Compile>(COMPILES) {
            let source = compile.folder.join(&compile.source);
            if source.exists() {
                let source = this.source(&source).display().to_string();
                this.units.push(Unit { name: source, code: vec![this.depot.object(&name)] });
                this.compiles.push((name, compile));
            }
        }
        Ok(this)
    }

    fn clear(&self) {
        [&self.depot.0, self.bench.folder()].iter().for_each(|it| _ = fs::remove_dir_all(it));
    }

    /// The unit's compiler and flags.
    fn words(&self, unit: usize, change: &Change) -> Result<Vec<String>> {
        let Compile { words, source, .. } = &self.compiles[unit].1;
        let mut words = words.clone();
        if change.uses_clang && self.bench.compilers().family != Family::Clang {
            let target = &self.bench.compilers().target;
            let clang = Compilers::choose(target, Some("clang"), "", Path::new(""))?;
            if let Some(missing) = missing_compiler(&clang, 0) {
                return Err(Error::could_not_run(missing.advice()));
            }
            let language = usize::from(words[0].contains("++") || !source.ends_with(".c"));
            words.splice(
                ..1,
                [clang.programs[language].clone(), clang.all_flags(language)].concat(),
            );
        }
        words.extend(OURS.into_iter().chain(["-w"]).map(String::from));
        Ok([words, change.add.clone()].concat())
    }

    /// Compiles the unit once, as far as `stage` says.
    fn made(&self, unit: usize, change: &Change, stage: &str) -> Result<PathBuf> {
        let (name, Compile { folder, source, .. }) = &self.compiles[unit];
        let file = self.depot.object(&folder_name(name, &(name, change, stage)));
        if !file.exists() {
            let mut compile = command(&self.words(unit, change)?);
            compile.args([stage, source, "-o"]).arg(&file).current_dir(folder);
            process::output_of(&mut compile, &format!("{source} does not compile so"))?;
        }
        Ok(file)
    }

    fn suite(&self, setting: &Setting) -> Result<Suite> {
        self.bench.varied(&self.name, self.tier, setting.variables, setting.limit)
    }

    /// The last tick of the tier, which a program that has no vector yet has to show.
    pub fn last_tick(&self) -> Result<u64> {
        self.bench.last_tick(&self.name, self.tier)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.clear();
    }
}

impl Rig for Program {
    fn units(&self) -> &[Unit] {
        &self.units
    }

    fn modules(&self) -> Vec<PathBuf> {
        let links = self.depot.all::<Linked>(LINKS).into_values();
        links
            .map(|link| link.output)
            .filter(|output| file(output).exists())
            .map(|it| file(&it))
            .collect()
    }

    fn flags(&self) -> Vec<String> {
        let words = self.compiles.iter().flat_map(|(_, compile)| &compile.words[1..]);
        distinct(words.cloned().chain(self.bench.compilers().flags.concat()))
    }

    fn folder(&self) -> &Path {
        &self.depot.0
    }

    fn out(&self) -> &Path {
        &self.out
    }

    fn c_compiler(&self) -> Result<Vec<String>> {
        let (_, Compile { words, .. }) = self
            .compiles
            .first()
            .ok_or(could_not_run!("the build compiles nothing with CC or CXX"))?;
        let aims =
            |flag: &String| ["--target=", "--sysroot=", "-m"].iter().any(|it| flag.starts_with(it));
        Ok(words[..1].iter().cloned().chain(self.flags().into_iter().filter(aims)).collect())
    }

    fn source(&self, path: &Path) -> PathBuf {
        self.sources.original(path)
    }

    fn compile(&self, units: &[usize], change: &Change) -> Result<Vec<Code>> {
        units.par_iter().map(|&unit| Ok(vec![self.made(unit, change, "-c")?])).collect()
    }

    fn listing(&self, unit: usize, change: &Change) -> Result<String> {
        let listing = fs::read(self.made(unit, change, "-S")?).map_err(Error::could_not_run)?;
        Ok(String::from_utf8_lossy(&listing).into())
    }

    fn assembler(&self, unit: usize, change: &Change) -> Result<Vec<String>> {
        let mut assembler = self.c_compiler()?;
        let words = self.words(unit, change)?;
        assembler.splice(
            ..1,
            words[..1].iter().chain(words.iter().filter(|it| it.starts_with("--target="))).cloned(),
        );
        Ok(assembler)
    }

    fn link(&mut self, link: &Link) -> Result {
        let mut orders = Orders { last: link.flags.clone(), ..Orders::default() };
        for (&unit, code) in &link.code {
            orders.objects.insert(self.compiles[unit].0.clone(), self.joined(code)?);
        }
        let links: BTreeMap<_, Linked> = self.depot.all(LINKS);
        for (name, Linked { output, .. }) in links {
            if let Some((object, wrapped)) = link.shims.get(&file(&output)) {
                let wraps = wrapped.iter().map(|name| format!("-Wl,--wrap={name}"));
                let words = [object.display().to_string()].into_iter().chain(wraps);
                orders.first.insert(output.clone(), words.collect());
            }
            _ = fs::remove_file(file(&output));
            self.depot.put(LINKS, &name, &Linked { output, is_fresh: false })?;
        }
        // A build that failed may have left any of the earlier link's objects.
        let changes = |unit: &usize| link.code.get(unit) != self.linked.code.get(unit);
        let stale =
            (0..self.units.len()).filter(changes).flat_map(|unit| &self.compiles[unit].1.output);
        stale.for_each(|object| _ = fs::remove_file(object));
        self.linked = link.clone();
        self.depot.put(ORDERS, ORDERS, &orders)?;
        self.bench.rebuild(&self.name)?;
        let is_linked = self.depot.all::<Linked>(LINKS).values().any(|link| link.is_fresh);
        match is_linked || link.shims.is_empty() && link.flags.is_empty() {
            true => Ok(()),
            false => Err(could_not_run!("the build does not link with CC or CXX")),
        }
    }

    fn hashes(&self, setting: &Setting) -> Result<Vec<u64>> {
        let mut ticks = samples(&setting.ticks);
        hashes(&self.suite(setting)?, Backend::Hardware, &mut ticks).map_err(Error::could_not_run)
    }

    fn trace(&self, setting: &Setting) -> Result<(Vec<u8>, Options)> {
        let (suite, ticks, mut trace) = (self.suite(setting)?, setting.ticks.clone(), Vec::new());
        let chosen = Chosen { suite, backend: Backend::Hardware, ticks, notes: Vec::new() };
        chosen.trace(&mut trace, &mut |_, _| {})?;
        Ok((trace, self.bench.comparison(&self.name).1))
    }

    fn marks(&self, Setting { ticks, variables, limit }: &Setting) -> Result<Marks> {
        self.bench.marks(&self.name, self.tier, *ticks.end(), Some((variables, *limit)))
    }
}

impl Program {
    /// A build has room for one object in a source file's place.
    fn joined(&self, code: &Code) -> Result<PathBuf> {
        if let [object] = &code[..] {
            return Ok(object.clone());
        }
        let joined = self.depot.object(&folder_name("joined", code));
        let mut link = command(&self.c_compiler()?);
        link.args(["-r", "-nostdlib"]).args(code).arg("-o").arg(&joined);
        process::output_of(&mut link, "its two builds cannot be linked").map(|_| joined)
    }
}

/// MinGW adds the extension by itself.
fn file(output: &Path) -> PathBuf {
    let with_extension = output.with_extension("exe");
    if output.extension().is_none() && with_extension.exists() {
        with_extension
    } else {
        output.into()
    }
}
