//! Source lines from DWARF.

use std::borrow::Cow;
use std::collections::HashMap;

use addr2line::Context;
use addr2line::gimli::{DwarfSections, EndianSlice, RunTimeEndian, SectionId};
use object::{
    BinaryFormat, File, Object, ObjectKind, ObjectSection, RelocationKind, RelocationTarget,
    Section,
};
use wasmparser::Payload;

use super::{Frame, Lines};
use crate::container::MAX_MEBIBYTES;
use crate::demangle::demangle;
use crate::native::Layout;
use crate::program::Damage;
use crate::wasm;

/// DWARF packs about four to one. A section may unpack to this many times its file's size.
const MOST_EXPANSION: u64 = 64;

type Sections<'a> = DwarfSections<Cow<'a, [u8]>>;

pub fn with_lines<T>(
    data: &[u8],
    job: impl FnOnce(&dyn Lines) -> Result<T, Damage>,
) -> Result<T, Damage> {
    let (sections, endian) = match data.starts_with(wasm::MAGIC) {
        true => (of_wasm(data)?, RunTimeEndian::Little),
        false => of_native(data)?,
    };
    job(&Context::from_dwarf(sections.borrow(|bytes| EndianSlice::new(bytes, endian)))?)
}

impl Lines for Context<EndianSlice<'_, RunTimeEndian>> {
    fn frames(&self, address: u64) -> Result<Vec<Frame>, Damage> {
        let (mut found, mut frames) = (self.find_frames(address).skip_all_loads()?, Vec::new());
        while let Some(frame) = found.next()? {
            let name = frame.function.as_ref().map(|name| name.raw_name()).transpose()?;
            let (file, line) = frame.location.map_or((None, None), |at| (at.file, at.line));
            let function = name.map(|name| demangle(&name));
            frames.push(Frame { function, file: file.map(Into::into), line });
        }
        frames.reverse();
        Ok(frames)
    }

    fn addresses(&self, wanted: fn(&str) -> bool) -> Vec<u64> {
        let mut known = HashMap::new();
        let rows = self.find_location_range(0, u64::MAX).into_iter().flatten();
        let rows = rows.filter_map(|(address, _, location)| Some((address, location.file?)));
        let rows =
            rows.filter(|&(_, file)| *known.entry(file.as_ptr()).or_insert_with(|| wanted(file)));
        rows.map(|(address, _)| address).collect()
    }
}

fn of_wasm(data: &[u8]) -> Result<Sections<'_>, Damage> {
    let mut custom = HashMap::new();
    for payload in wasm::payloads(data) {
        if let Payload::CustomSection(section) = payload? {
            custom.insert(section.name(), section.data());
        }
    }
    DwarfSections::load(|id| Ok(custom.get(id.name()).copied().unwrap_or_default().into()))
}

fn of_native(data: &[u8]) -> Result<(Sections<'_>, RunTimeEndian), Damage> {
    let file = File::parse(data)?;
    // A Mach-O object's addresses are right as they stand.
    let relocates = file.kind() == ObjectKind::Relocatable && file.format() != BinaryFormat::MachO;
    let layout = relocates.then(|| Layout::new(&file, data.len())).transpose()?;
    let mut room = (MOST_EXPANSION * data.len() as u64).min(MAX_MEBIBYTES << 20);
    let sections = DwarfSections::load(|id| {
        let is_needed = !matches!(id, SectionId::DebugLoc | SectionId::DebugLocLists);
        let Some(section) = file.section_by_name(id.name()).filter(|_| is_needed) else {
            return Ok::<_, Damage>(Cow::default());
        };
        let packed = section.compressed_data()?;
        room = (room.checked_sub(packed.uncompressed_size))
            .ok_or_else(|| format!("{} unpacks to more than the limit", id.name()))?;
        let mut bytes = packed.decompress()?;
        if let Some(layout) = &layout {
            relocate(&file, layout, &section, bytes.to_mut())?;
        }
        Ok(bytes)
    })?;
    Ok((sections, if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big }))
}

/// Does the linker's job on an object's debug section, with the code where `layout` has it.
fn relocate(
    file: &File,
    layout: &Layout,
    section: &Section,
    bytes: &mut [u8],
) -> Result<(), Damage> {
    for (offset, relocation) in section.relocations() {
        let (
            RelocationKind::Absolute | RelocationKind::SectionOffset,
            RelocationTarget::Symbol(to),
        ) = (relocation.kind(), relocation.target())
        else {
            continue;
        };
        let width = usize::from(relocation.size() / 8).min(8);
        let place = bytes.get_mut(offset as usize..).and_then(|rest| rest.get_mut(..width));
        let place = place.ok_or("a relocation lies outside its section")?;
        let to_little_endian = |place: &mut [u8]| {
            if !file.is_little_endian() {
                place.reverse();
            }
        };
        let mut value = [0; 8];
        if relocation.has_implicit_addend() {
            to_little_endian(place);
            value[..width].copy_from_slice(place);
        }
        let value = u64::from_le_bytes(value)
            .wrapping_add(layout.address_of(&file.symbol_by_index(to)?))
            .wrapping_add_signed(relocation.addend());
        place.copy_from_slice(&value.to_le_bytes()[..width]);
        to_little_endian(place);
    }
    Ok(())
}
