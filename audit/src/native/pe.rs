//! PE's imports, exports and unwinding tables.

use object::read::pe::{ImageNtHeaders, Import, ImportThunkList, PeFile};
use object::{Architecture, ExportTarget, LittleEndian as LE, Object, ObjectSection, pe};

use super::symbols::{Symbol, text};
use super::{Slot, Tables};
use crate::program::Damage;

pub fn tables<Pe: ImageNtHeaders>(file: &PeFile<Pe>) -> Result<Tables, Damage> {
    let base = file.relative_address_base();
    let mut tables = Tables { is_static: true, ..Tables::default() };
    if let Some(table) = file.import_table()? {
        let mut libraries = table.descriptors()?;
        while let Some(library) = libraries.next()? {
            let name = text(table.name(library.name.get(LE))?).to_lowercase();
            let is_runtime =
                ["msvcr", "ucrt", "api-ms-win-crt"].iter().any(|c| name.starts_with(c));
            tables.is_static &= !is_runtime;
            let (names, slots) =
                (library.original_first_thunk.get(LE), library.first_thunk.get(LE));
            let names = table.thunks(if names == 0 { slots } else { names })?;
            let first = base.wrapping_add(slots.into());
            add_imports::<Pe>(&mut tables, names, first, |thunk| table.import::<Pe>(thunk))?;
        }
    }
    if let Some(table) = file.delay_load_import_table()? {
        let mut libraries = table.descriptors()?;
        while let Some(library) = libraries.next()? {
            let names = table.thunks(library.import_name_table_rva.get(LE))?;
            let first = base.wrapping_add(library.import_address_table_rva.get(LE).into());
            add_imports::<Pe>(&mut tables, names, first, |thunk| table.import::<Pe>(thunk))?;
        }
    }
    for export in file.exports()? {
        let export = export?;
        if let (Some(name), ExportTarget::Address { address }) =
            (export.name().into_name(), export.target())
        {
            tables.exports.push(Symbol { exported: true, ..Symbol::new(&text(name), address) });
        }
    }

    if let Some(directory) = file.data_directory(pe::IMAGE_DIRECTORY_ENTRY_EXCEPTION) {
        let words = directory.data(file.data(), &file.section_table())?.as_chunks().0;
        let at = |word: [u8; 4]| base.wrapping_add(u32::from_le_bytes(word).into());
        tables.extents = match file.architecture() {
            Architecture::X86_64 => {
                words.chunks_exact(3).map(|row| at(row[0])..at(row[1])).collect()
            }
            _ => words.chunks_exact(2).map(|row| at(row[0])..at(row[0])).collect(),
        };
    }
    // mingw links most math functions statically, and its start-up code has this message.
    let constants = file.section_by_name(".rdata").and_then(|section| section.data().ok());
    tables.may_hold_libm =
        memchr::memmem::find(constants.unwrap_or_default(), b"Mingw-w64 runtime failure").is_some();
    Ok(tables)
}

fn add_imports<'a, Pe: ImageNtHeaders>(
    tables: &mut Tables,
    mut thunks: ImportThunkList<'a>,
    mut slot: u64,
    import: impl Fn(Pe::ImageThunkData) -> object::Result<Import<'a>>,
) -> Result<(), Damage> {
    const MOST_IMPORTS: usize = 1 << 20;
    while let Some(thunk) = thunks.next::<Pe>()? {
        if let Import::Name(_, name) = import(thunk)? {
            tables.slots.push((slot, Slot::Import(text(name))));
        }
        if tables.slots.len() > MOST_IMPORTS {
            return Err(format!("it has more imports than the limit of {MOST_IMPORTS}").into());
        }
        slot = slot.wrapping_add(size_of::<Pe::ImageThunkData>() as u64);
    }
    Ok(())
}
