//! Takes one file from its bytes to its findings.

use std::collections::BTreeMap;
use std::path::Path;

use object::FileKind;
use rayon::prelude::*;

use super::advice::Adviser;
use super::allow::{Rule, matches_function};
use super::container::{self, Image};
use super::debug::{self, Companion, Frame, Lines, NoLines};
use super::demangle::{demangle, has_hash, is_rust};
use super::dotnet::{self, Assemblies, Assembly};
use super::explicit::Sources;
use super::judge::{self, Site, Verdict};
use super::kind::Kind;
use super::loader::Process;
use super::program::{Damage, Id, Program, Unit};
use super::report::{Binary, Finding, Place, Report};
use super::roles::Role;
use super::scope::{self, Reach};
use super::{native, wasm};

const MOST_CALLERS: usize = 5;

/// An audit in progress: what was asked for, and what has been found.
#[derive(Default)]
pub struct Audit<'a> {
    /// The patterns of `--only`, each with whether a function has matched it.
    pub only: Vec<(&'a str, bool)>,
    pub rules: Vec<Rule>,
    pub debug_file: Option<&'a Path>,
    pub report: Report,
    /// All the files, which must be added before the first is examined.
    pub process: Process,
    pub assemblies: Assemblies,
    pub sources: Sources,
    /// How many uses were kept only because a pointer may lead to them.
    pub by_pointer: usize,
}

impl Audit<'_> {
    /// Of several files, each must be added before the first is examined.
    pub fn add(&mut self, path: &Path, data: &[u8]) {
        self.process.add(path, data);
        if !self.only.is_empty() {
            self.assemblies.add(path, data);
        }
    }

    pub fn finish(self) -> Report {
        let Audit { only, rules, mut report, by_pointer, .. } = self;
        if by_pointer > 0 {
            report.notes.push(format!(
                "--only: the code calls through pointers, so it may reach any function whose \
                 address is taken. Uses kept for that: {by_pointer}. Allow those that it cannot reach"
            ));
        }
        // A misspelt pattern would otherwise pass every build.
        for (pattern, _) in only.iter().filter(|(_, matched)| !matched) {
            report.unchecked.push(format!("--only {pattern}: no function has such a name"));
        }
        for rule in rules.iter().filter(|rule| !rule.is_used) {
            report.notes.push(format!("{} allows nothing here", rule.origin));
        }
        report.finish()
    }

    /// The error names the file.
    pub fn examine(&mut self, path: &Path, data: &[u8]) -> Result<(), String> {
        let damaged = |name: &str, Damage(why)| format!("{name}: damaged: {why}");
        let name = path.display().to_string();
        for (architecture, slice) in container::slices(data).map_err(|why| damaged(&name, why))? {
            let name = architecture.map_or(name.clone(), |slice| format!("{name} ({slice})"));
            let images = container::images(path, slice).map_err(|why| damaged(&name, why))?;
            let whole = images.first().filter(|image| image.member.is_none());
            if whole.is_some() && !is_binary(slice) {
                return Err(format!("{name}: not an ELF, PE, Mach-O or wasm file, or an archive"));
            }
            let companion = self.companion(&name, path, slice)?;
            let read = |image: &Image| {
                read(image, companion.as_ref()).map_err(|why| match &image.member {
                    Some(member) => damaged(&format!("{name}: member {member}"), why),
                    None => damaged(&name, why),
                })
            };
            let units: Vec<_> = images.par_iter().map(read).collect();
            let mut units: Vec<Unit> = units.into_iter().collect::<Result<_, _>>()?;
            let ours = self.process.overridden_imports(slice);
            for function in units.iter_mut().flat_map(|unit| &mut unit.functions) {
                // On Windows an import's stub has the import's name.
                if function.name.as_ref().is_some_and(|name| ours.contains(name)) {
                    function.role = Role::Samebits;
                }
            }
            if let Some(gap) = dotnet::hidden_code(slice) {
                self.report.unchecked.push(format!("{name}: {gap}"));
            } else if images.iter().any(|image| image.member.as_deref() == Some("lib.rmeta")) {
                self.report.unchecked.push(format!(
                    "{name}: its generic, inlinable and small functions: Rust compiles those into \
                     the crates that use them, so audit the linked file"
                ));
            } else if units.iter().all(|unit| unit.code_bytes == 0 && unit.unchecked.is_empty()) {
                self.report.unchecked.push(format!("{name}: everything: no code was found"));
            }
            self.judge(path, &name, &images, units, companion.as_ref());
        }
        Ok(())
    }

    /// A file that was asked for must be right. One that was merely found may be passed over.
    fn companion(
        &mut self,
        name: &str,
        path: &Path,
        data: &[u8],
    ) -> Result<Option<Companion>, String> {
        let open = |file: &Path| {
            Companion::open(file, data)
                .map_err(|Damage(why)| format!("{name}: cannot use {}: {why}", file.display()))
        };
        if let Some(file) = self.debug_file {
            return open(file).map(Some);
        }
        let found = Companion::beside(path, data).map(|file| open(&file));
        Ok(found.and_then(|found| found.map_err(|note| self.report.notes.push(note)).ok()))
    }

    fn judge(
        &mut self,
        path: &Path,
        name: &str,
        images: &[Image],
        mut units: Vec<Unit>,
        companion: Option<&Companion>,
    ) {
        let mut program = Program::link(&mut units);
        let Verdict { sites, unused, referrers } = judge::judge(&mut program, &units);
        let in_scope = self.scope(path, &program);
        let name_of = |id: Id| program.functions[id].name.as_deref().map(demangle);
        let mut names = BTreeMap::new();

        let mut by_unit = BTreeMap::<usize, Vec<Site>>::new();
        sites.into_iter().for_each(|site| by_unit.entry(site.unit).or_default().push(site));
        let adviser = Adviser::new(&program, &referrers, &units);
        for (index, (unit, image)) in units.iter_mut().zip(images).enumerate() {
            let sites = by_unit.remove(&index).unwrap_or_default();
            if sites.is_empty() && unit.code_bytes == 0 {
                continue;
            }
            let mut locate = |lines: &dyn Lines| {
                let with_frames = |site: &Site| {
                    let frames =
                        site.place.map(|(_, address)| lines.frames(address)).transpose()?;
                    Ok((site.clone(), frames.unwrap_or_default()))
                };
                let mut located: Vec<_> =
                    sites.iter().map(with_frames).collect::<Result<_, Damage>>()?;
                located.extend(adviser.advise(index, unit, lines, &mut self.sources));
                Ok(located)
            };
            let mut note = None;
            let located = match assembly(image) {
                Some(assembly) => dotnet::with_lines(&assembly, companion, &mut locate),
                None => debug::with_lines(&image.data, companion, &mut locate),
            };
            let located = located.or_else(|Damage(why)| {
                note = Some(format!("its debug information cannot be read: {why}"));
                locate(&NoLines)
            });
            unit.notes.extend(note);
            for (mut site, frames) in located.unwrap_or_default() {
                let id = site.place.map(|(id, _)| id);
                let (function, callers) = id.map_or_else(Default::default, |id| {
                    let callers = || match unit.is_managed {
                        true => callers(&dotnet::callers(&program, &referrers, id), name_of),
                        false => callers(&referrers[id], name_of),
                    };
                    names.entry(id).or_insert_with(|| (name_of(id), callers())).clone()
                });
                let symbol = id.and_then(|id| program.functions[id].name.as_deref());
                site.explicit |=
                    site.kind == Kind::Fma && self.sources.ask_for_fma(symbol, &frames);
                let place = site.place.map(|(_, address)| Place::new(unit.shown(address), &frames));
                let function =
                    function.or_else(|| frames.first().and_then(|f: &Frame| f.function.clone()));
                let mut finding =
                    Finding::new(site, name, image.member.clone(), function, callers, place);
                finding.is_rust = symbol.is_some_and(|it| is_rust(it) || has_hash(it));
                if unit.is_managed {
                    (finding.is_managed, finding.fix) = (true, finding.kind.managed_fix());
                }
                self.admit(finding, id.map_or(Reach::Not, |id| in_scope[id]));
            }
        }

        if !unused.is_empty() {
            let unused = unused.join(", ");
            self.report.notes.push(format!("{name}: linked in, with no use found: {unused}"));
        }
        self.report.notes.extend(remarks(name, images, &units, |unit| &unit.notes));
        self.report.unchecked.extend(remarks(name, images, &units, |unit| &unit.unchecked));
        self.report.binaries.push(Binary::new(name, &units));
    }

    /// Marks the functions that `--only` names, and all that they lead to.
    fn scope(&mut self, path: &Path, program: &Program) -> Vec<Reach> {
        let mut roots = Vec::new();
        for (id, function) in program.functions.iter().enumerate() {
            let wanted = |_: &&str| !self.only.is_empty() && !function.imported;
            let Some(name) = function.name.as_deref().filter(wanted).map(demangle) else {
                continue;
            };
            for (_, matched) in self.only.iter_mut().filter(|(p, _)| matches_function(p, &name)) {
                *matched = true;
                roots.push(id);
            }
        }
        let mut reach = scope::from(program, &roots);
        if !self.only.is_empty() {
            let is_wanted = |name: &str| self.only.iter().any(|(p, _)| matches_function(p, name));
            // An assembly's methods come first, before any native code.
            let together = self.assemblies.reach(path, is_wanted);
            reach.iter_mut().zip(together).for_each(|(own, &wider)| *own = wider);
        }
        reach
    }

    /// A finding without a function passes `--only`, since it may be anyone's.
    fn admit(&mut self, finding: Finding, reach: Reach) {
        let mut is_wanted =
            self.only.is_empty() || reach == Reach::Directly || finding.function.is_none();
        for (pattern, matched) in &mut self.only {
            if finding.functions().any(|name| matches_function(pattern, name)) {
                is_wanted = true;
                // A match turns exit code 3 into 0, which is not for advice to do.
                *matched |= !finding.kind.is_advice();
            }
        }
        let mut is_allowed = false;
        for rule in self.rules.iter_mut().filter(|rule| rule.allows(&finding)) {
            (is_allowed, rule.is_used) = (true, true);
        }
        if finding.kind.is_advice() {
            let is_listed = (is_wanted || reach == Reach::ByPointer) && !is_allowed;
            return self.report.advice.extend(is_listed.then_some(finding));
        }
        self.by_pointer += usize::from(!is_wanted && !is_allowed && reach == Reach::ByPointer);
        match (is_wanted || reach == Reach::ByPointer, is_allowed) {
            (false, _) => self.report.outside += 1,
            (true, true) => self.report.allowed += 1,
            (true, false) => self.report.findings.push(finding),
        }
    }
}

fn is_bitcode(data: &[u8]) -> bool {
    // LLVM's, bare and wrapped.
    data.starts_with(b"BC\xc0\xde") || data.starts_with(b"\xde\xc0\x17\x0b")
}

fn is_binary(data: &[u8]) -> bool {
    const MAGICS: [&[u8]; 5] =
        [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\0\0\xff\xff", wasm::MAGIC];
    MAGICS.iter().any(|magic| data.starts_with(magic))
        || is_bitcode(data)
        || FileKind::parse(data).is_ok()
}

fn assembly<'a>(image: &'a Image) -> Option<Assembly<'a>> {
    Assembly::open(&image.data).filter(|_| image.is_managed)
}

fn read(image: &Image, companion: Option<&Companion>) -> Result<Unit, Damage> {
    if let Some(assembly) = assembly(image) {
        return dotnet::read(&assembly);
    }
    let data = &*image.data;
    let unchecked = |what: &str| Ok(Unit { unchecked: vec![what.into()], ..Unit::default() });
    match FileKind::parse(data) {
        // An import library's entry, which has no code.
        Ok(FileKind::CoffImport) => Ok(Unit::default()),
        _ if data.starts_with(wasm::MAGIC) => wasm::read(data),
        // MSVC's /GL writes the second kind.
        Err(_) if is_bitcode(data) || data.starts_with(b"\0\0\xff\xff") => {
            unchecked("everything: it holds bitcode for LTO, so audit the linked file")
        }
        // rustc keeps a crate's metadata in its archive.
        Err(_) if data.starts_with(b"rust") => Ok(Unit::default()),
        Err(_) if !is_binary(data) => unchecked("everything: it is no object file of a known kind"),
        _ => native::read(data, companion, &|_| true),
    }
}

fn callers(referrers: &[(u64, Id)], name_of: impl Fn(Id) -> Option<String>) -> Vec<String> {
    let mut ids: Vec<Id> = referrers.iter().map(|&(_, id)| id).collect();
    ids.dedup();
    let mut names: Vec<String> = ids.into_iter().filter_map(name_of).take(MOST_CALLERS).collect();
    names.sort();
    names.dedup();
    names
}

/// Each distinct remark once, with the members that it is about.
fn remarks(
    name: &str,
    images: &[Image],
    units: &[Unit],
    of: impl Fn(&Unit) -> &[String],
) -> Vec<String> {
    let mut members = BTreeMap::<&String, Vec<&String>>::new();
    for (image, unit) in images.iter().zip(units) {
        of(unit).iter().for_each(|remark| members.entry(remark).or_default().extend(&image.member));
    }
    let sentence = |(remark, members): (&String, Vec<&String>)| match &members[..] {
        [] => format!("{name}: {remark}"),
        [member] => format!("{name}({member}): {remark}"),
        [first, more @ ..] => format!("{name}({first} and {} more): {remark}", more.len()),
    };
    members.into_iter().map(sentence).collect()
}
