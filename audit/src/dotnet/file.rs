//! The PE file around an assembly (ECMA-335, II.25), and the native files that only start one.

use object::read::pe::{DataDirectories, ImageNtHeaders, PeFile, SectionTable};
use object::{File, LittleEndian as LE, Object, ObjectSection, ReadRef, pe};

use super::bytes::Bytes;
use super::metadata::Metadata;
use crate::program::Damage;

/// A PE file that has .NET code.
pub struct Assembly<'a> {
    pub data: &'a [u8],
    sections: SectionTable<'a>,
    directories: DataDirectories<'a>,
    header: &'a pe::ImageDataDirectory,
}

impl<'a> Assembly<'a> {
    /// `None` for any other file.
    pub fn open(data: &'a [u8]) -> Option<Self> {
        fn of<'a, Pe: ImageNtHeaders>(file: PeFile<'a, Pe>) -> Option<Assembly<'a>> {
            let header = file.data_directory(pe::IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR)?;
            let (sections, directories) = (file.section_table(), file.data_directories());
            Some(Assembly { data: file.data(), sections, directories, header })
        }
        match File::parse(Some(data).filter(|it| it.starts_with(b"MZ"))?).ok()? {
            File::Pe32(file) => of(file),
            File::Pe64(file) => of(file),
            _ => None,
        }
    }

    fn header(&self) -> Result<&'a pe::ImageCor20Header, Damage> {
        let header = self.header.data(self.data, &self.sections)?;
        Ok(header.read_at(0).map_err(|()| "its .NET header is cut short")?)
    }

    /// Whether it also has native code of its own, as from C++/CLI. ReadyToRun's is only the IL,
    /// compiled early.
    pub fn is_mixed(&self) -> bool {
        let only_il = pe::COMIMAGE_FLAGS_ILONLY.0 | pe::COMIMAGE_FLAGS_IL_LIBRARY.0;
        self.header().is_ok_and(|header| header.flags.get(LE).0 & only_il == 0)
    }

    pub fn metadata(&self) -> Result<Metadata<'a>, Damage> {
        self.sections.iter().try_for_each(|section| section.pe_data(self.data).map(drop))?;
        let data = self.header()?.meta_data.data(self.data, &self.sections)?;
        Metadata::parse(data).map_err(|Damage(why)| format!("its .NET metadata: {why}").into())
    }

    /// The bytes from an address to the end of its section.
    pub fn at(&self, address: u32) -> Result<&'a [u8], Damage> {
        Ok(self.sections.pe_data_at(self.data, address).ok_or("its address is in no section")?)
    }

    /// The last entry of this type in the debug directory. ReadyToRun puts its own first.
    fn debug_entry(&self, kind: u32, magic: &[u8]) -> Option<Bytes<'a>> {
        let directory = self.directories.get(pe::IMAGE_DIRECTORY_ENTRY_DEBUG)?;
        let entries = directory.data(self.data, &self.sections).ok()?;
        let entries: &[pe::ImageDebugDirectory] = object::slice_from_all_bytes(entries).ok()?;
        let entry = entries.iter().rfind(|entry| entry.typ.get(LE).0 == kind)?;
        let (offset, size) = (entry.pointer_to_raw_data.get(LE), entry.size_of_data.get(LE));
        self.data.read_bytes_at(offset.into(), size.into()).ok()?.strip_prefix(magic).map(Bytes)
    }

    /// Its PDB's GUID and path.
    pub fn pdb(&self) -> Option<(&'a [u8], &'a str)> {
        let mut entry = self.debug_entry(pe::IMAGE_DEBUG_TYPE_CODEVIEW.0, b"RSDS")?;
        Some((&entry.take(20).ok()?[..16], entry.text().ok()?))
    }

    /// The size of the PDB that is inside it, and then its deflated bytes.
    pub fn embedded_pdb(&self) -> Option<Bytes<'a>> {
        self.debug_entry(17, b"MPDB")
    }
}

/// What is missed by reading this file as native code or as wasm, if it stands for .NET code.
pub fn hidden_code(data: &[u8]) -> Option<&'static str> {
    const BUNDLED: &str = "the .NET assemblies that are packed into it: audit the .dll files from \
                           the build folder";
    // The start of the mark that the SDK looks for in a launcher, after the bundle's offset.
    const MARK: &[u8] = b"\x8b\x12\x02\xb9\x6a\x61\x20\x38\x72\x7b\x93\x02\x14\xd7\xa0\x32";
    if data.starts_with(crate::wasm::MAGIC) {
        let mut exports = crate::wasm::payloads(data).map_while(Result::ok).filter_map(|it| {
            if let wasmparser::Payload::ExportSection(exports) = it { Some(exports) } else { None }
        });
        let mut exports = exports.next()?.into_iter().map_while(Result::ok);
        return exports.any(|export| export.name == "getWebcilPayload").then_some(BUNDLED);
    }
    // Mono's mkbundle signs off with this.
    if data.ends_with(b"xmonkeysloveplay") {
        return Some(BUNDLED);
    }
    // Only a launcher has the mark among its variables. This program has it as a constant.
    let variables = File::parse(data).ok()?.section_by_name(".data")?.data().ok()?;
    let before = &variables[..memchr::memmem::find(variables, MARK)?];
    Some(match before.ends_with(&[0; 8]) {
        true => "the .NET code that it starts: it is only a launcher, so audit the .dll files",
        false => BUNDLED,
    })
}
