//! Source lines from a portable PDB, beside an assembly or inside it.

use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::Assembly;
use super::metadata::{Metadata, Token};
use super::schema::{DOCUMENT, METHOD_LINES};
use crate::debug::{Companion, Frame, Lines, NoLines};
use crate::program::Damage;

/// An embedded PDB may unpack to this many times its assembly's size.
const MOST_EXPANSION: usize = 64;
const LONGEST_PATH: usize = 1 << 15;

/// Whether the PDB is from this assembly's build.
pub fn check_pdb(assembly: &Assembly, pdb: &[u8]) -> Result<bool, Damage> {
    let id = Metadata::parse(pdb)?.pdb;
    Ok(assembly.pdb().is_some_and(|(guid, _)| id.starts_with(guid)))
}

pub fn with_lines<T>(
    assembly: &Assembly,
    companion: Option<&Companion>,
    job: impl FnOnce(&dyn Lines) -> Result<T, Damage>,
) -> Result<T, Damage> {
    match (companion, assembly.embedded_pdb()) {
        (Some(Companion::Portable(pdb)), _) => job(&Pdb(Metadata::parse(pdb)?)),
        (_, Some(mut packed)) => {
            let limit = MOST_EXPANSION.saturating_mul(assembly.data.len());
            let size = limit.min(packed.number(4)? as usize);
            job(&Pdb(Metadata::parse(&decompress_to_vec_with_limit(packed.0, size)?)?))
        }
        (_, None) => job(&NoLines),
    }
}

struct Pdb<'a>(Metadata<'a>);

impl Pdb<'_> {
    /// The document and the line of the last statement that starts at or before the offset.
    fn statement(&self, method: Token, wanted: u32) -> Result<Option<(u32, u32)>, Damage> {
        let mut points = self.0.blob(method, 1)?;
        if points.0.is_empty() {
            return Ok(None);
        }
        let _locals = points.unsigned()?;
        let mut document = match self.0.number(method, 0)? {
            0 => points.unsigned()?,
            document => document,
        };
        let (mut offset, mut found) = (None::<u32>, None::<(u32, u32)>);
        while !points.0.is_empty() {
            let step = points.unsigned()?;
            if step == 0 && offset.is_some() {
                document = points.unsigned()?;
                continue;
            }
            offset = Some(offset.unwrap_or(0).saturating_add(step));
            if offset > Some(wanted) {
                break;
            }
            // A point with no extent is the compiler's own code, and has no start either.
            if (points.unsigned()?, points.unsigned()?) != (0, 0) {
                let line = match found {
                    Some((_, line)) => line.saturating_add_signed(points.signed()?),
                    None => points.unsigned()?,
                };
                let _column = points.unsigned()?;
                found = Some((document, line));
            }
        }
        Ok(found)
    }

    /// A path is stored as its separator and its parts.
    fn path(&self, document: u32) -> Result<String, Damage> {
        let mut name = self.0.blob(Token(DOCUMENT, document), 0)?;
        let separator = name.take(1)?;
        let (mut parts, mut length) = (Vec::new(), 0);
        while !name.0.is_empty() {
            let part = self.0.blob_at(name.unsigned()?)?.0;
            length += part.len() + 1;
            if length > LONGEST_PATH {
                return Err(format!("a path is longer than {LONGEST_PATH} bytes").into());
            }
            parts.push(part);
        }
        let path = parts.join(if separator == [0] { &[][..] } else { separator });
        Ok(String::from_utf8_lossy(&path).into())
    }
}

impl Lines for Pdb<'_> {
    fn frames(&self, address: u64) -> Result<Vec<Frame>, Damage> {
        let method = Token(METHOD_LINES, (address >> 32) as u32);
        let Some((document, line)) = self.statement(method, address as u32)? else {
            return Ok(Vec::new());
        };
        Ok(vec![Frame { function: None, file: Some(self.path(document)?), line: Some(line) }])
    }
}
