//! Follows `--only` from one assembly into the others that are audited with it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Assembly;
use crate::program::{Id, Program, Unit};
use crate::scope::{self, Reach};

#[derive(Default)]
pub struct Assemblies {
    /// Each file, and how many functions it has.
    files: Vec<(PathBuf, usize)>,
    units: Vec<Unit>,
    reach: Vec<Reach>,
}

impl Assemblies {
    /// Any other kind of file is passed over. Damage is reported when the file is examined.
    pub fn add(&mut self, path: &Path, data: &[u8]) {
        if let Some(unit) = Assembly::open(data).and_then(|it| super::read(&it).ok()) {
            self.files.push((path.into(), unit.functions.len()));
            self.units.push(unit);
        }
    }

    /// How each function of one file is reached from those in any file that are `wanted`.
    pub fn reach(&mut self, path: &Path, wanted: impl Fn(&str) -> bool) -> &[Reach] {
        if !self.units.is_empty() {
            let program = joined(std::mem::take(&mut self.units));
            let is_root = |&id: &Id| {
                let function = &program.functions[id];
                !function.imported && function.name.as_deref().is_some_and(&wanted)
            };
            let roots: Vec<Id> = (0..program.functions.len()).filter(is_root).collect();
            self.reach = scope::from(&program, &roots);
        }
        let Some(at) = self.files.iter().position(|file| file.0 == path) else { return &[] };
        let first: usize = self.files[..at].iter().map(|file| file.1).sum();
        &self.reach[first..first + self.files[at].1]
    }
}

/// Imports of one name lead to each other, and so to the methods of whichever assembly has them.
fn joined(mut units: Vec<Unit>) -> Program {
    let mut program = Program::link(&mut units);
    let mut firsts = HashMap::new();
    for id in 0..program.functions.len() {
        if program.functions[id].imported {
            let first = *firsts.entry(program.functions[id].name.clone()).or_insert(id);
            program.functions[id].references.push((0, first));
            program.functions[first].references.push((0, id));
        }
    }
    program
}
