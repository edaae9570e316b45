//! ELF's dynamic relocations and unwinding tables.

use std::ops::Range;

use addr2line::gimli::{self, BaseAddresses, CieOrFde, EhFrame, RunTimeEndian, UnwindSection};
use object::read::elf::{ElfFile, FileHeader, Rel, Rela, SectionHeader, Sym};
use object::{File, Object, ObjectSection, ObjectSymbol, SymbolIndex, elf};

use super::symbols::text;
use super::{Slot, Tables};
use crate::loader;
use crate::program::Damage;
use crate::roles;

/// `whole` is the same file.
pub fn tables<Elf: FileHeader>(file: &ElfFile<Elf>, whole: &File) -> Result<Tables, Damage> {
    let mut tables = Tables { extents: extents(file).unwrap_or_default(), ..Tables::default() };
    if file.sections().next().is_none() {
        tables.unchecked.push("calls of math functions: it has no section headers".into());
        return Ok(tables);
    }
    tables.is_static = !file.dynamic_symbols().any(|symbol| symbol.is_undefined());

    let holds_override = loader::exports_override(whole);
    tables.may_hold_libm = !takes_math_from_outside(file) && !holds_override;
    let is_plug_in = !loader::is_program(whole) && holds_override;
    let (endian, data) = (file.endian(), file.data());
    let is_mips64el = file.elf_header().is_mips64el(endian);
    let dynamic = file.dynamic_symbol_table();
    let mut add = |offset: u64, symbol: Option<SymbolIndex>, addend: Option<i64>| {
        use object::ObjectSymbolTable as _;
        let slot = match (symbol.zip(dynamic.as_ref()), addend) {
            (Some((index, table)), _) => match table.symbol_by_index(index)? {
                symbol if symbol.is_undefined() => Slot::Import(text(symbol.name_bytes()?)),
                // A library's own `sinf` gives way to its host's, unless it is protected.
                symbol
                    if is_plug_in
                        && symbol.elf_symbol().st_visibility() == elf::STV_DEFAULT
                        && symbol.name().is_ok_and(roles::is_overridden) =>
                {
                    Slot::Import(text(symbol.name_bytes()?))
                }
                symbol => Slot::Address(symbol.address()),
            },
            // A relative address, or the function that chooses among a function's variants.
            (None, Some(addend)) => Slot::Address(addend as u64),
            (None, None) => return Ok(()),
        };
        tables.slots.push((offset, slot));
        object::Result::Ok(())
    };
    for section in file.elf_section_table().iter() {
        if !section.sh_flags(endian).contains(elf::SHF_ALLOC) {
            continue;
        }
        for entry in section.rel(endian, data)?.map_or(&[][..], |(entries, _)| entries) {
            add(entry.r_offset(endian).into(), entry.symbol(endian), None)?;
        }
        for entry in section.rela(endian, data)?.map_or(&[][..], |(entries, _)| entries) {
            let addend = entry.r_addend(endian).into();
            add(entry.r_offset(endian).into(), entry.symbol(endian, is_mips64el), Some(addend))?;
        }
    }
    Ok(tables)
}

fn takes_math_from_outside<Elf: FileHeader>(file: &ElfFile<Elf>) -> bool {
    let mut libraries = file.import_libraries().into_iter().flatten().flatten();
    libraries.any(|it| loader::is_override(&text(it.name())))
        || file.imports().into_iter().flatten().flatten().any(|import| {
            let name = text(import.name().into_name().unwrap_or_default());
            import.library().starts_with(b"libm.") || roles::of_import(&name) == roles::Role::Math
        })
}

/// They only sharpen the decoding, so a table that cannot be read is done without.
fn extents<Elf: FileHeader>(file: &ElfFile<Elf>) -> Option<Vec<Range<u64>>> {
    let section = file.section_by_name(".eh_frame")?;
    let endian = if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big };
    let mut frames = EhFrame::new(section.data().ok()?, endian);
    frames.set_address_size(if file.is_64() { 8 } else { 4 });
    let bases = BaseAddresses::default().set_eh_frame(section.address());
    let (mut entries, mut extents) = (frames.entries(&bases), Vec::new());
    while let Ok(Some(entry)) = entries.next() {
        if let CieOrFde::Fde(partial) = entry {
            let frame = partial.parse(gimli::EhFrame::cie_from_offset).ok()?;
            extents.push(frame.initial_address()..frame.end_address());
        }
    }
    Some(extents)
}
