//! Reads an ELF, PE, COFF or Mach-O image.

mod elf;
mod layout;
mod macho;
mod pe;
mod resolve;
mod symbols;

use std::ops::Range;

use object::{Architecture, BinaryFormat, File, Object, ObjectKind, ObjectSection};

pub use self::layout::Layout;
use self::resolve::Resolver;
use self::symbols::Symbol;
pub use self::symbols::{c_name, text};
use super::debug::Companion;
use super::decode::{Machine, X86};
use super::program::{Damage, Function, Unit, architecture_name};

/// What the loader puts in a pointer, or where a stub leads.
enum Slot {
    Import(String),
    Address(u64),
}

/// What each format keeps in tables of its own.
#[derive(Default)]
struct Tables {
    slots: Vec<(u64, Slot)>,
    /// Functions that the unwinding tables know. An empty range is a start alone.
    extents: Vec<Range<u64>>,
    exports: Vec<Symbol>,
    /// Whether it has its own copy of whatever it uses from the C library.
    is_static: bool,
    /// Whether it may have its own copy of the math library, while it imports the rest.
    may_hold_libm: bool,
    unchecked: Vec<String>,
}

/// Only the functions that are `wanted` are decoded.
pub fn read(
    data: &[u8],
    companion: Option<&Companion>,
    wanted: &dyn Fn(&Function) -> bool,
) -> Result<Unit, Damage> {
    let file = File::parse(data)?;
    let layout = Layout::new(&file, data.len())?;
    let is_object = file.kind() == ObjectKind::Relocatable;
    let mut tables = match &file {
        _ if is_object => Tables::default(),
        File::Elf32(elf) => elf::tables(elf, &file)?,
        File::Elf64(elf) => elf::tables(elf, &file)?,
        File::Pe32(pe) => pe::tables(pe)?,
        File::Pe64(pe) => pe::tables(pe)?,
        File::MachO32(macho) => macho::tables(macho)?,
        File::MachO64(macho) => macho::tables(macho)?,
        _ => Tables::default(),
    };
    let machine = machine(&file);
    let mut unit = Unit {
        format: match file.format() {
            BinaryFormat::Elf => "ELF",
            BinaryFormat::MachO => "Mach-O",
            BinaryFormat::Pe => "PE",
            _ => "COFF",
        },
        architecture: architecture_name(file.architecture()),
        code_bytes: layout.code.iter().map(|code| code.bytes.len() as u64).sum(),
        is_decoded: machine.is_some(),
        knows_callers: machine.is_some() || is_object,
        holds_libc: tables.is_static,
        bases: layout.bases(),
        unchecked: std::mem::take(&mut tables.unchecked),
        ..Unit::default()
    };

    let mut found = symbols::read(&file, &layout)?;
    found.functions.append(&mut tables.exports);
    match companion {
        Some(Companion::Dwarf(data)) => {
            found.functions.append(&mut symbols::read(&File::parse(&**data)?, &layout)?.functions);
        }
        Some(Companion::Pdb(pdb)) => {
            let symbol = |(range, name): &(Range<u64>, String)| Symbol {
                size: range.end.saturating_sub(range.start),
                ..Symbol::new(&symbols::c_name(&file, name.as_bytes()), range.start)
            };
            found.functions.extend(pdb.functions.iter().map(symbol));
        }
        Some(Companion::Portable(_)) | None => {}
    }
    let mut spans =
        symbols::divide(&layout, found.functions, &tables.extents, is_object, &mut unit);

    let (mut named, mut nameless) = (0, 0);
    for (span, function) in spans.iter_mut().zip(&unit.functions) {
        *if function.name.is_some() { &mut named } else { &mut nameless } += span.len();
        if !wanted(function) {
            *span = &[];
        }
    }
    if machine.is_none() && unit.code_bytes > 0 {
        let callers = if is_object { "" } else { ", and which functions make the calls" };
        unit.unchecked.push(format!(
            "FMA, estimates and writes to the control register{callers}: {} code is not decoded",
            unit.architecture
        ));
    }
    let is_for_lto = |name: &str| name.starts_with(".gnu.lto_") || name == ".llvm.lto";
    if unit.code_bytes == 0 && file.sections().any(|it| it.name().is_ok_and(is_for_lto)) {
        unit.unchecked
            .push("everything: it holds only code for LTO, so audit the linked file".into());
    }

    let mut resolver = Resolver::new(&file, &layout, machine, &mut unit.functions);
    found.imports.iter().for_each(|name| _ = resolver.import(name));
    if is_object {
        resolver.follow_relocations()?;
    } else {
        resolver.fill_slots(tables.slots);
    }
    resolver.scan(&spans, &found.data_in_code);
    if named < nameless {
        let computes = unit.functions.iter().any(|it| it.name.is_none() && it.computes);
        if tables.is_static {
            let gap = "calls of math functions: it is statically linked, and has no symbols";
            unit.unchecked.push(gap.into());
        } else if tables.may_hold_libm && computes {
            let gap = "calls of math functions: it has no symbols, and may hold its own libm";
            unit.unchecked.push(gap.into());
        } else {
            let note = "most of its code has no symbols, so the compiler's helpers for powi, \
                complex numbers and long double cannot be told from other code";
            unit.notes.push(note.into());
        }
    }
    Ok(unit)
}

fn machine(file: &File) -> Option<Machine> {
    let bits = match file.architecture() {
        Architecture::Aarch64 | Architecture::Aarch64_Ilp32 => return Some(Machine::Arm64),
        Architecture::X86_64 | Architecture::X86_64_X32 => 64,
        Architecture::I386 => 32,
        _ => return None,
    };
    let absolute = match file.format() {
        BinaryFormat::Elf => file.kind() == ObjectKind::Executable,
        format => format == BinaryFormat::Pe && bits == 32,
    };
    let got = file.section_by_name(".got.plt").or_else(|| file.section_by_name(".got"));
    Some(Machine::X86(X86 { bits, absolute, got: got.map(|section| section.address()) }))
}
