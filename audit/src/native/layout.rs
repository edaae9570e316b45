//! Where an image's code is.

use object::{
    BinaryFormat, File, Object, ObjectKind, ObjectSection, ObjectSegment, ObjectSymbol, Section,
    SectionFlags, SectionIndex, SectionKind, macho,
};

use crate::program::Damage;

/// A section of instructions.
pub struct Code<'a> {
    pub address: u64,
    pub bytes: &'a [u8],
    /// Whether it holds only the linker's stubs for imports.
    pub is_stubs: bool,
}

impl Code<'_> {
    pub fn end(&self) -> u64 {
        self.address + self.bytes.len() as u64
    }
}

/// An image's code in one address space. In an ELF or COFF object every section begins at zero,
/// so those are placed one after another.
pub struct Layout<'a> {
    /// In ascending order.
    pub code: Vec<Code<'a>>,
    /// What was added to each section's addresses, by its index.
    shifts: Vec<u64>,
}

impl<'a> Layout<'a> {
    pub fn new(file: &File<'a>, file_size: usize) -> Result<Self, Damage> {
        let places = file.kind() == ObjectKind::Relocatable && file.format() != BinaryFormat::MachO;
        let (mut code, mut shifts, mut next) = (Vec::new(), Vec::new(), 0x1000);
        for section in file.sections() {
            let name = String::from_utf8_lossy(section.name_bytes()?);
            let bytes = section.data().map_err(|_| format!("section {name} is cut short"))?;
            if !is_code(&section) || bytes.is_empty() {
                continue;
            }
            let mut address = section.address();
            if places {
                shifts.resize(section.index().0, 0);
                shifts.push(next);
                address = address.saturating_add(next);
                next += (bytes.len() as u64 + 16).next_multiple_of(16);
            }
            let is_stubs = [".plt", ".iplt", "__stub", "__auth_stubs", "__symbol_stub"]
                .iter()
                .any(|prefix| name.starts_with(prefix));
            code.push(Code { address, bytes, is_stubs });
        }
        if file.sections().next().is_none() {
            for segment in file.segments().filter(|segment| segment.permissions().executable()) {
                let (address, bytes) = (segment.address(), segment.data()?);
                code.push(Code { address, bytes, is_stubs: false });
            }
        }
        if code.iter().map(|code| code.bytes.len() as u64).sum::<u64>() > file_size as u64 {
            return Err("its code sections overlap".into());
        }
        if code.iter().any(|code| code.address.checked_add(code.bytes.len() as u64).is_none()) {
            return Err("its code runs past the last address".into());
        }
        code.sort_by_key(|code| code.address);
        Ok(Self { code, shifts })
    }

    /// What to add to an address in this section.
    pub fn shift(&self, section: SectionIndex) -> u64 {
        self.shifts.get(section.0).copied().unwrap_or(0)
    }

    /// False for an object's data sections, whose addresses may coincide with the code's.
    pub fn may_hold_code(&self, section: SectionIndex) -> bool {
        self.shifts.is_empty() || self.shift(section) != 0
    }

    pub fn bases(&self) -> Vec<u64> {
        self.shifts.iter().copied().filter(|&shift| shift != 0).collect()
    }

    pub fn address_of<'d>(&self, symbol: &impl ObjectSymbol<'d>) -> u64 {
        symbol.address().wrapping_add(symbol.section_index().map_or(0, |index| self.shift(index)))
    }

    /// The code from this address to the end of its section.
    pub fn code_at(&self, address: u64) -> Option<&'a [u8]> {
        let code = self.code[..self.code.partition_point(|code| code.address <= address)].last()?;
        (address < code.end()).then(|| &code.bytes[(address - code.address) as usize..])
    }
}

pub fn is_code(section: &Section) -> bool {
    let instructions = macho::S_ATTR_PURE_INSTRUCTIONS.0 | macho::S_ATTR_SOME_INSTRUCTIONS.0;
    section.kind() == SectionKind::Text
        || matches!(section.flags(), SectionFlags::MachO { flags, .. } if flags.0 & instructions != 0)
}
