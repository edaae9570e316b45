//! Function names and source lines from a PDB file.

use std::io::Cursor;
use std::ops::Range;

use pdb_addr2line::pdb::PDB;
use pdb_addr2line::{Context, ContextPdbData, TypeFormatterFlags};

use super::{Frame, Lines};
use crate::demangle::without_parameters;
use crate::program::Damage;

pub const MAGIC: &[u8] = b"Microsoft C/C++ MSF";

pub struct Pdb {
    data: Vec<u8>,
    /// The image's base, from which the PDB's addresses count.
    base: u64,
    /// A range is empty where the function's end is unknown.
    pub functions: Vec<(Range<u64>, String)>,
}

impl Pdb {
    /// `None` if it is another image's.
    pub fn open(data: Vec<u8>, guid: [u8; 16], base: u64) -> Result<Option<Self>, Damage> {
        if PDB::open(Cursor::new(&*data))?.pdb_information()?.guid.to_bytes_le() != guid {
            return Ok(None);
        }
        let mut pdb = Self { data, base, functions: Vec::new() };
        pdb.functions = pdb.with_context(|context| {
            let named = context.functions().filter_map(|function| {
                let start = base.wrapping_add(function.start_rva.into());
                let end = function.end_rva.map_or(start, |end| base.wrapping_add(end.into()));
                Some((start..end, without_parameters(&function.name?).to_owned()))
            });
            // An incremental link's jumps are stubs, to be followed rather than named.
            Ok(named.filter(|(_, name)| !name.starts_with("@ILT")).collect())
        })?;
        Ok(Some(pdb))
    }

    pub fn with_lines<T>(
        &self,
        job: impl FnOnce(&dyn Lines) -> Result<T, Damage>,
    ) -> Result<T, Damage> {
        self.with_context(|context| job(&Opened { context, base: self.base }))
    }

    fn with_context<T>(
        &self,
        job: impl FnOnce(&Context) -> Result<T, Damage>,
    ) -> Result<T, Damage> {
        let streams = ContextPdbData::try_from_pdb(PDB::open(Cursor::new(&*self.data))?)?;
        let flags = TypeFormatterFlags::default() | TypeFormatterFlags::NO_ARGUMENTS;
        job(&streams.make_context_with_formatter_flags(flags)?)
    }
}

struct Opened<'c, 'a, 's> {
    context: &'c Context<'a, 's>,
    base: u64,
}

impl Lines for Opened<'_, '_, '_> {
    fn frames(&self, address: u64) -> Result<Vec<Frame>, Damage> {
        let found = self.context.find_frames(address.wrapping_sub(self.base) as u32)?;
        let frames = found.into_iter().flat_map(|found| found.frames).rev();
        let convert = |frame: pdb_addr2line::Frame| Frame {
            function: frame.function.map(|name| without_parameters(&name).into()),
            file: frame.file.map(Into::into),
            line: frame.line,
        };
        Ok(frames.map(convert).collect())
    }
}
