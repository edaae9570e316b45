//! Turns the addresses that code mentions into functions, through stubs, pointers and relocations.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use object::{
    BinaryFormat, File, Object, ObjectKind, ObjectSection, ObjectSymbol, RelocationKind,
    RelocationTarget, SectionKind, SymbolKind,
};
use rayon::prelude::*;

use super::layout::is_code;
use super::symbols::c_name;
use super::{Layout, Slot};
use crate::decode::{Machine, Reference};
use crate::program::{Damage, Function, Id};

/// An incremental link's jump to an import's stub is two, and a range extension makes three.
const MOST_STUBS: usize = 3;
const CONSTRUCTORS: [&str; 4] = [".init_array", ".ctors", "__mod_init_func", ".CRT"];

const LOADERS_TABLES: [&str; 9] = [
    ".got",
    ".idata",
    ".didat",
    ".fini_array",
    ".dtors",
    "__got",
    "__auth_got",
    "__la_symbol",
    "__nl_symbol",
];

pub struct Resolver<'a> {
    file: &'a File<'a>,
    layout: &'a Layout<'a>,
    machine: Option<Machine>,
    /// Those with code, in ascending order, and then the imports.
    functions: &'a mut Vec<Function>,
    starts: Vec<u64>,
    /// The function at each address, or the one that a pointer there leads to.
    targets: HashMap<u64, Id>,
    imports: HashMap<String, Id>,
    relocated: BTreeSet<u64>,
    /// The pointers that always lead to one function: in a linked image their addresses, and in an
    /// object those of the operands that name them.
    fixed: BTreeSet<u64>,
}

impl<'a> Resolver<'a> {
    pub fn new(
        file: &'a File<'a>,
        layout: &'a Layout<'a>,
        machine: Option<Machine>,
        functions: &'a mut Vec<Function>,
    ) -> Self {
        let starts: Vec<u64> = functions.iter().map(|function| function.address).collect();
        let targets = starts.iter().copied().zip(0..).collect();
        let (imports, relocated, fixed) = Default::default();
        Self { file, layout, machine, functions, starts, targets, imports, relocated, fixed }
    }

    pub fn import(&mut self, name: &str) -> Id {
        *self.imports.entry(name.into()).or_insert_with(|| {
            self.functions.push(Function::import(name));
            self.functions.len() - 1
        })
    }

    fn starting_at(&self, address: u64) -> Option<Id> {
        self.starts.binary_search(&address).ok()
    }

    fn containing(&self, address: u64) -> Option<Id> {
        self.layout.code_at(address)?;
        self.starts.partition_point(|&start| start <= address).checked_sub(1)
    }

    /// Learns where a linked image's pointers lead: as the file has them, then as the loader would.
    pub fn fill_slots(&mut self, slots: Vec<(u64, Slot)>) {
        use SectionKind::{Data, ReadOnlyData, ReadOnlyDataWithRel};
        let width = if self.file.is_64() { 8 } else { 4 };
        let code =
            self.starts.first().map_or(1, |&first| first)..=*self.starts.last().unwrap_or(&0);
        let (mut pointers, mut constructors, mut tables) = (Vec::new(), Vec::new(), Vec::new());
        for section in self.file.sections() {
            let name = section.name().unwrap_or_default();
            let range = section.address()..section.address().saturating_add(section.size());
            if LOADERS_TABLES.iter().any(|table| name.starts_with(table)) {
                tables.push(range.clone());
            }
            if CONSTRUCTORS.contains(&name) {
                tables.push(range.clone());
                constructors.push(range);
            } else if !matches!(section.kind(), Data | ReadOnlyData | ReadOnlyDataWithRel)
                || name.starts_with(".debug")
            {
                continue;
            }
            for (index, word) in section.data().unwrap_or_default().chunks_exact(width).enumerate()
            {
                let value = word.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
                if code.contains(&value) {
                    let at = section.address().wrapping_add((index * width) as u64);
                    pointers.push((at, Slot::Address(value)));
                }
            }
        }
        for (at, slot) in pointers.into_iter().chain(slots) {
            let id = match slot {
                Slot::Import(name) => Some(self.import(&name)),
                Slot::Address(address) => self.starting_at(address),
            };
            let Some(id) = id else { continue };
            self.targets.insert(at, id);
            // Microsoft's linker keeps the imports among the constants.
            if tables.iter().any(|table| table.contains(&at))
                || (self.functions[id].imported && self.file.format() != BinaryFormat::Elf)
            {
                self.fixed.insert(at);
            } else {
                self.functions[id].is_callback = true;
            }
            self.functions[id].in_data = true;
            self.functions[id].runs_at_load |= constructors.iter().any(|list| list.contains(&at));
        }
    }

    /// An object file names what it calls, whatever its architecture.
    pub fn follow_relocations(&mut self) -> Result<(), Damage> {
        for section in self.file.sections() {
            let name = section.name().unwrap_or_default();
            let describes_code = ["debug", "eh_frame", "unwind", "pdata", "xdata", "exidx"];
            if !is_code(&section) && describes_code.iter().any(|part| name.contains(part)) {
                continue;
            }
            let base = section.address().wrapping_add(self.layout.shift(section.index()));
            for (offset, relocation) in section.relocations() {
                let at = base.wrapping_add(offset);
                let owner = self.containing(at).filter(|_| is_code(&section));
                self.relocated.extend(owner.map(|_| at));
                let RelocationTarget::Symbol(index) = relocation.target() else { continue };
                let symbol = self.file.symbol_by_index(index)?;
                let (raw, address) = (symbol.name_bytes()?, self.layout.address_of(&symbol));
                let id = if symbol.is_undefined() || raw.starts_with(b".refptr.") {
                    Some(self.import(&c_name(self.file, raw)))
                } else if symbol.section_index().is_none_or(|at| !self.layout.may_hold_code(at)) {
                    None
                } else if symbol.kind() == SymbolKind::Section {
                    // On x86 a call's addend is four short, as it counts from the next instruction.
                    let address = address.wrapping_add_signed(relocation.addend());
                    self.starting_at(address).or(self.starting_at(address.wrapping_add(4)))
                } else {
                    self.starting_at(address)
                };
                match (owner, id) {
                    (Some(owner), Some(id)) => {
                        use RelocationKind::{Absolute, Relative};
                        let is_variable = self.functions[id].imported
                            && matches!(relocation.kind(), Absolute | Relative)
                            && !raw.starts_with(b"__imp_");
                        self.fixed.extend((!is_variable).then_some(at));
                        self.functions[owner].references.push((at, id));
                    }
                    (None, Some(id)) => {
                        self.functions[id].is_callback = true;
                        self.functions[id].in_data = true;
                        self.functions[id].runs_at_load |=
                            CONSTRUCTORS.iter().any(|list| name.starts_with(list));
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// The function that a reference leads to, and the instructions of the stubs on the way.
    fn resolve(&self, machine: Machine, reference: Reference) -> Option<(Id, Vec<u64>)> {
        let (mut to, mut stubs) = (reference.to, Vec::new());
        for _ in 0..=MOST_STUBS {
            if let Some(&id) =
                self.targets.get(&to).filter(|&&id| self.functions[id].name.is_some())
            {
                return Some((id, stubs));
            }
            let next = self.layout.code_at(to).and_then(|code| machine.stub(to, code));
            let Some(next) = next else { break };
            stubs.push(next.from);
            to = next.to;
        }
        let inside = || self.containing(reference.to).filter(|_| reference.branches);
        Some((self.targets.get(&reference.to).copied().or_else(inside)?, Vec::new()))
    }

    /// Decodes every function. `spans` has the code of each.
    pub fn scan(self, spans: &[&[u8]], data_in_code: &BTreeMap<u64, bool>) {
        let Some(machine) = self.machine else { return };
        let is_object = self.file.kind() == ObjectKind::Relocatable;
        let is_data = |at: u64| data_in_code.range(..=at).next_back().is_some_and(|(_, &is)| is);
        // Until it is relocated, an instruction's operand means nothing.
        let is_settled = |reference: &Reference| {
            let operand = reference.from..reference.from.saturating_add(4);
            !is_object || (reference.branches && self.relocated.range(operand).next().is_none())
        };
        let is_fixed = |load: &Reference| match is_object {
            true => self.fixed.range(load.from..load.from.saturating_add(4)).next().is_some(),
            false => self.fixed.contains(&load.to) || self.layout.code_at(load.to).is_some(),
        };
        let scan_one = |(&start, code): (&u64, &&[u8])| {
            let mut scan = machine.scan(start, code);
            scan.hits.retain(|hit| !is_data(hit.address));
            let calls = scan.pointer_calls.iter();
            let calls_pointer = calls.clone().any(|load| !load.as_ref().is_some_and(is_fixed));
            let mut only_called: BTreeSet<u64> = calls.flatten().map(|load| load.from).collect();
            let (mut references, mut stubs) = (Vec::new(), Vec::new());
            for reference in scan.references {
                only_called.extend(reference.branches.then_some(reference.from));
                let is_local = reference.to.wrapping_sub(start) < code.len() as u64;
                if !is_local
                    && is_settled(&reference)
                    && let Some((id, passed)) = self.resolve(machine, reference)
                {
                    references.push((reference.from, id));
                    stubs.extend(passed);
                }
            }
            let (hits, computes) = (scan.hits, scan.computes);
            (
                Function { hits, references, computes, calls_pointer, ..Function::default() },
                only_called,
                stubs,
            )
        };
        let scans: Vec<_> = self.starts.par_iter().zip(spans).map(scan_one).collect();
        let stubs: HashSet<u64> = scans.iter().flat_map(|scan| &scan.2).copied().collect();
        // On x86 a relocation lies a few bytes into its instruction.
        let reach = if is_object && matches!(machine, Machine::X86(_)) { 3 } else { 0 };
        let mut taken = Vec::new();
        for (function, (mut found, only_called, _)) in self.functions.iter_mut().zip(scans) {
            if function.name.is_none() {
                found.references.retain(|(from, _)| !stubs.contains(from));
            }
            found.references.append(&mut function.references);
            found.references.sort();
            let is_call =
                |at: u64| only_called.range(at.saturating_sub(reach)..=at).next().is_some();
            taken.extend(found.references.iter().filter(|it| !is_call(it.0)).map(|it| it.1));
            (function.hits, function.references) = (found.hits, found.references);
            (function.computes, function.calls_pointer) = (found.computes, found.calls_pointer);
        }
        taken.into_iter().for_each(|id| self.functions[id].is_callback = true);
    }
}
