//! Opens archives, fat Mach-O files and wasm components, down to the images that hold code.

use std::borrow::Cow;
use std::path::Path;

use object::FileKind;
use object::read::archive::ArchiveFile;
use object::read::macho::{FatArch, MachOFatFile32, MachOFatFile64};
use wasmparser::{BinaryReader, Parser};

use super::dotnet::Assembly;
use super::program::{Damage, architecture_name};

/// The limit on a binary, a debug file, a thin archive's members, and unpacked DWARF.
pub const MAX_MEBIBYTES: u64 = 4096;

const MAX_DEPTH: usize = 8;

/// An executable, a library, an object file, a wasm module or an assembly.
pub struct Image<'a> {
    /// Its name in the archive or the component.
    pub member: Option<String>,
    pub data: Cow<'a, [u8]>,
    /// Whether it is the file's .NET code that is meant.
    pub is_managed: bool,
}

/// An architecture's name, and its bytes.
pub type Slice<'a> = (Option<String>, &'a [u8]);

/// A fat file's slices. Any other file is its only slice.
pub fn slices(data: &[u8]) -> Result<Vec<Slice<'_>>, Damage> {
    fn each<'a>(arches: &[impl FatArch], data: &'a [u8]) -> Result<Vec<Slice<'a>>, Damage> {
        let mut slices = Vec::new();
        let mut room = data.len();
        for arch in arches {
            let slice = arch.data(data)?;
            room = room.checked_sub(slice.len()).ok_or("its slices overlap")?;
            slices.push((Some(architecture_name(arch.architecture())), slice));
        }
        Ok(slices)
    }
    match FileKind::parse(data) {
        Ok(FileKind::MachOFat32) => each(MachOFatFile32::parse(data)?.arches(), data),
        Ok(FileKind::MachOFat64) => each(MachOFatFile64::parse(data)?.arches(), data),
        _ => Ok(vec![(None, data)]),
    }
}

/// The images in `data`. A thin archive's members are looked for beside `path`.
pub fn images<'a>(path: &Path, data: &'a [u8]) -> Result<Vec<Image<'a>>, Damage> {
    let mut opener = Opener { path, images: Vec::new(), room: MAX_MEBIBYTES << 20 };
    opener.open(None, data, 0)?;
    Ok(opener.images)
}

struct Opener<'a, 'p> {
    path: &'p Path,
    images: Vec<Image<'a>>,
    /// How many more bytes a thin archive may bring in.
    room: u64,
}

impl<'a> Opener<'a, '_> {
    fn open(&mut self, member: Option<String>, data: &'a [u8], depth: usize) -> Result<(), Damage> {
        if depth > MAX_DEPTH {
            Err(format!("it is nested deeper than the limit of {MAX_DEPTH}").into())
        } else if data.starts_with(b"!<arch>\n") || data.starts_with(b"!<thin>\n") {
            self.archive(data, depth)
        } else if Parser::is_component(data) {
            self.component(data, depth)
        } else {
            self.add(member, data.into());
            Ok(())
        }
    }

    /// A mixed-mode assembly is two images: its IL, and its native code.
    fn add(&mut self, member: Option<String>, data: Cow<'a, [u8]>) {
        let is_mixed = Assembly::open(&data).map(|assembly| assembly.is_mixed());
        if is_mixed == Some(true) {
            self.images.push(Image {
                member: member.clone(),
                data: data.clone(),
                is_managed: true,
            });
        }
        self.images.push(Image { member, data, is_managed: is_mixed == Some(false) });
    }

    fn archive(&mut self, data: &'a [u8], depth: usize) -> Result<(), Damage> {
        let archive = ArchiveFile::parse(data)?;
        for member in archive.members() {
            let member = member?;
            let name = String::from_utf8_lossy(member.name()).into_owned();
            let within = |error: &dyn std::fmt::Display| format!("member {name}: {error}");
            if member.is_thin() {
                let path = self.path.parent().unwrap_or(Path::new("")).join(&name);
                let bytes = samebits_harness::__private::read_bytes(&path, MAX_MEBIBYTES)
                    .map_err(|e| within(&e))?;
                self.room = (self.room.checked_sub(bytes.len() as u64))
                    .ok_or(format!("its members exceed the limit of {MAX_MEBIBYTES} MiB"))?;
                self.add(Some(name), bytes.into());
            } else {
                let bytes = member.data(data).map_err(|error| within(&error))?;
                self.open(Some(name), bytes, depth + 1)?;
            }
        }
        // Only the index shows that an archive was cut short between two members.
        for symbol in archive.symbols()?.into_iter().flatten() {
            if symbol?.offset().0 >= data.len() as u64 {
                return Err("its index names a member past the end of the file".into());
            }
        }
        Ok(())
    }

    fn component(&mut self, data: &'a [u8], depth: usize) -> Result<(), Damage> {
        const MODULE: u8 = 1;
        const COMPONENT: u8 = 4;
        let mut reader = BinaryReader::new(data, 0);
        reader.read_bytes(8)?;
        while !reader.eof() {
            let (id, size) = (reader.read_u8()?, reader.read_var_u32()?);
            let contents = reader.read_bytes(size as usize)?;
            if id == MODULE || id == COMPONENT {
                self.open(Some(format!("module {}", self.images.len())), contents, depth + 1)?;
            }
        }
        Ok(())
    }
}
