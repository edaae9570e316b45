//! What the readers make of a binary: functions, their suspect instructions, and their references.

use std::collections::HashMap;
use std::fmt::Display;

use samebits_harness::causes::Cause;

use super::advice::Hazard;
use super::kind::Kind;
use super::roles::{self, Role};

/// A function's index.
pub type Id = usize;

/// Why a binary cannot be read.
pub struct Damage(pub String);

impl<E: Display> From<E> for Damage {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// An instruction that can differ between machines.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub address: u64,
    pub kind: Kind,
    pub cause: Cause,
    pub mnemonic: &'static str,
    /// Whether compilers often make it of plain code that means the same everywhere.
    pub is_common: bool,
}

impl Hit {
    pub fn new(address: u64, kind: Kind, cause: Cause, mnemonic: &'static str) -> Self {
        Self { address, kind, cause, mnemonic, is_common: false }
    }
}

/// A function, an import, or a stretch of code that has no name.
#[derive(Default)]
pub struct Function {
    /// Mangled, without the platform's leading underscore.
    pub name: Option<String>,
    pub role: Role,
    pub hazard: Option<Hazard>,
    /// Which of the program's units has it.
    pub unit: usize,
    pub address: u64,
    pub imported: bool,
    pub exported: bool,
    /// Whether a table or a variable holds its address.
    pub in_data: bool,
    /// Whether a pointer to it can get into a variable. The loader's own tables do not count.
    pub is_callback: bool,
    /// Whether it calls through a pointer that may lead anywhere.
    pub calls_pointer: bool,
    /// Whether it does float arithmetic, as opposed to moving floats about.
    pub computes: bool,
    pub runs_at_load: bool,
    /// Each instruction that calls a function or takes its address, and that function.
    pub references: Vec<(u64, Id)>,
    pub hits: Vec<Hit>,
}

impl Function {
    pub fn import(name: &str) -> Self {
        let (role, hazard) = (roles::of_import(name), Hazard::of_symbol(name));
        Self { name: Some(name.into()), role, hazard, imported: true, ..Self::default() }
    }

    pub fn defined(name: Option<&str>, address: u64) -> Self {
        let role = name.map(roles::of_definition).unwrap_or_default();
        let hazard = name.and_then(Hazard::of_symbol);
        Self { name: name.map(Into::into), role, hazard, address, ..Self::default() }
    }
}

/// A name under which an object file offers a function to the others in its archive.
pub struct Definition {
    pub name: String,
    pub id: Id,
    pub weak: bool,
}

/// One executable, library, object file or wasm module.
#[derive(Default)]
pub struct Unit {
    pub format: &'static str,
    pub architecture: String,
    pub code_bytes: u64,
    /// Whether its processor's instructions are known.
    pub is_decoded: bool,
    /// Whether every reference from its code is known.
    pub knows_callers: bool,
    /// Whether it is .NET's IL.
    pub is_managed: bool,
    /// Whether the C library is linked into it.
    pub holds_libc: bool,
    pub functions: Vec<Function>,
    pub definitions: Vec<Definition>,
    /// Where an object file's code sections or an assembly's methods were placed, in ascending order.
    pub bases: Vec<u64>,
    /// What could not be checked. A unit with any is never a pass.
    pub unchecked: Vec<String>,
    pub notes: Vec<String>,
}

impl Unit {
    /// An address as a disassembler shows it.
    pub fn shown(&self, address: u64) -> u64 {
        let before = &self.bases[..self.bases.partition_point(|&base| base <= address)];
        address - before.last().unwrap_or(&0)
    }
}

/// The functions of all units, with an archive's members bound to each other.
pub struct Program {
    pub functions: Vec<Function>,
}

impl Program {
    /// Takes the functions out of the units.
    pub fn link(units: &mut [Unit]) -> Self {
        let mut functions = Vec::new();
        let mut offered = HashMap::<String, (Id, bool)>::new();
        for (index, unit) in units.iter_mut().enumerate() {
            let first = functions.len();
            for mut function in unit.functions.drain(..) {
                function.unit = index;
                function.references.iter_mut().for_each(|(_, id)| *id += first);
                functions.push(function);
            }
            for Definition { name, id, weak } in unit.definitions.drain(..) {
                let chosen = offered.entry(name).or_insert((first + id, weak));
                if chosen.1 && !weak {
                    *chosen = (first + id, weak);
                }
            }
        }
        let binding = |(id, function): (Id, &Function)| {
            let name = function.name.as_ref().filter(|_| function.imported);
            name.and_then(|name| offered.get(name)).map_or(id, |&(definition, _)| definition)
        };
        let bound: Vec<Id> = functions.iter().enumerate().map(binding).collect();
        for (id, &definition) in bound.iter().enumerate() {
            functions[id].references.iter_mut().for_each(|(_, to)| *to = bound[*to]);
            if definition != id {
                functions[definition].in_data |= functions[id].in_data;
                functions[definition].is_callback |= functions[id].is_callback;
                functions[id].role = Role::Ordinary;
            }
        }
        Self { functions }
    }

    /// Marks `roots` and all that they refer to, going into a function only if `enters` says so.
    pub fn reach(&self, roots: impl Iterator<Item = Id>, enters: impl Fn(Id) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.functions.len()];
        let mut pending: Vec<Id> = roots.collect();
        pending.iter().for_each(|&id| reached[id] = true);
        while let Some(id) = pending.pop() {
            for &(_, next) in &self.functions[id].references {
                if !reached[next] && enters(next) {
                    reached[next] = true;
                    pending.push(next);
                }
            }
        }
        reached
    }

    /// For each function, the instructions that refer to it, and the functions that they are in.
    pub fn referrers(&self) -> Vec<Vec<(u64, Id)>> {
        let mut referrers = vec![Vec::new(); self.functions.len()];
        for (id, function) in self.functions.iter().enumerate() {
            for &(address, to) in function.references.iter().filter(|&&(_, to)| to != id) {
                referrers[to].push((address, id));
            }
        }
        referrers
    }
}

pub fn architecture_name(architecture: object::Architecture) -> String {
    format!("{architecture:?}").to_lowercase()
}
