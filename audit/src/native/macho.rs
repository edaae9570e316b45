//! Mach-O's stubs, symbol pointers and function starts.

use object::read::macho::{LoadCommandVariant, MachHeader, MachOFile, Section};
use object::{Object, ObjectSection, ObjectSegment, ObjectSymbol, SymbolIndex, macho};

use super::symbols::text;
use super::{Slot, Tables};
use crate::program::Damage;

pub fn tables<Mach: MachHeader>(file: &MachOFile<Mach>) -> Result<Tables, Damage> {
    let (endian, data) = (file.endian(), file.data());
    let mut tables = Tables::default();
    let mut indirect = &[][..];
    let mut commands = file.macho_load_commands()?;
    while let Some(command) = commands.next()? {
        match command.variant()? {
            LoadCommandVariant::Dysymtab(table) => {
                indirect = table.indirect_symbols(endian, data)?
            }
            LoadCommandVariant::LinkeditData(table)
                if command.cmd() == macho::LC_FUNCTION_STARTS =>
            {
                let text = file.segments().find(|segment| segment.name() == Ok(Some("__TEXT")));
                let base = text.map_or(0, |segment| segment.address());
                let mut starts = table.function_starts(endian, data, base)?;
                while let Some(start) = starts.next()? {
                    tables.extents.push(start..start);
                }
            }
            LoadCommandVariant::EncryptionInfo64(info) if info.cryptid.get(endian) != 0 => {
                tables.unchecked.push("its code, which is encrypted".into());
            }
            _ => {}
        }
    }
    for section in file.sections() {
        let header = section.macho_section();
        let stride = match header.symbol_stub_size(endian) {
            0 => size_of::<Mach::Word>() as u64,
            size => size.into(),
        };
        for (index, entry) in (0..).zip(header.indirect_symbols(endian, indirect)?) {
            let Some(symbol) = entry.get(endian).index() else { continue };
            let symbol = file.symbol_by_index(SymbolIndex(symbol as usize))?;
            let name = symbol.name_bytes()?;
            let slot = match symbol.is_undefined() {
                true => Slot::Import(text(name.strip_prefix(b"_").unwrap_or(name))),
                false => Slot::Address(symbol.address()),
            };
            tables.slots.push((section.address().wrapping_add(index * stride), slot));
        }
    }
    Ok(tables)
}
