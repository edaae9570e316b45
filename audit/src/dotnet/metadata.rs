//! The streams and tables of an assembly or a portable PDB (ECMA-335, II.24).

use super::bytes::Bytes;
use super::schema::{self, Column, FIELD_POINTER, METHOD_LINES, METHOD_POINTER, Table};
use crate::program::Damage;

pub const MAGIC: &[u8] = b"BSJB";

/// A table, and a row in it that counts from 1. Row 0 is nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token(pub Table, pub u32);

impl Token {
    pub fn of_operand(operand: u32) -> Self {
        Self((operand >> 24) as Table, operand & 0xff_ffff)
    }

    pub fn of_index(index: u32, tables: &[Table]) -> Result<Self, Damage> {
        let bits = tag_bits(tables);
        let table = tables.get(index as usize & ((1 << bits) - 1));
        Ok(Self(*table.ok_or("an index names no table")?, index >> bits))
    }
}

fn tag_bits(tables: &[Table]) -> u32 {
    tables.len().next_power_of_two().ilog2()
}

#[derive(Default)]
struct Rows<'a> {
    data: &'a [u8],
    count: u32,
    /// Where each column starts in a row, and then the row's size.
    offsets: Vec<usize>,
}

#[derive(Default)]
pub struct Metadata<'a> {
    tables: Vec<Rows<'a>>,
    strings: &'a [u8],
    blobs: &'a [u8],
    /// A PDB's own stream, which starts with its build's GUID.
    pub pdb: &'a [u8],
}

impl<'a> Metadata<'a> {
    pub fn parse(data: &'a [u8]) -> Result<Self, Damage> {
        let mut header = Bytes(data);
        if !header.take(12)?.starts_with(MAGIC) {
            return Err("its signature is missing".into());
        }
        let version = header.number(4)?;
        header.take(version as usize)?;
        let (mut metadata, mut tables) = (Self::default(), None);
        for _ in 0..header.number(4)? >> 16 {
            let (offset, size, name) = (header.number(4)?, header.number(4)?, header.text()?);
            header.take(3 - name.len() % 4)?;
            let stream = Bytes::at(data, offset)?.take(size as usize)?;
            match name {
                "#~" | "#-" => tables = Some(stream),
                "#Strings" => metadata.strings = stream,
                "#Blob" => metadata.blobs = stream,
                "#Pdb" => metadata.pdb = stream,
                _ => {}
            }
        }
        metadata.tables = split(Bytes(tables.ok_or("it has no tables")?))?;
        if metadata.count(FIELD_POINTER) > 0 || metadata.count(METHOD_POINTER) > 0 {
            return Err("its tables are indirect, as for edit and continue".into());
        }
        Ok(metadata)
    }

    pub fn count(&self, table: Table) -> u32 {
        self.tables.get(usize::from(table)).map_or(0, |rows| rows.count)
    }

    pub fn rows(&self, table: Table) -> impl Iterator<Item = Token> + use<> {
        (1..=self.count(table)).map(move |row| Token(table, row))
    }

    /// The row's place in its table, from 0.
    pub fn index(&self, Token(table, row): Token) -> Result<usize, Damage> {
        match (1..=self.count(table)).contains(&row) {
            true => Ok(row as usize - 1),
            false => Err(format!("table {table:#04x} has no row {row}").into()),
        }
    }

    pub fn number(&self, row: Token, column: usize) -> Result<u32, Damage> {
        let index = self.index(row)?;
        let Rows { data, offsets, .. } = &self.tables[usize::from(row.0)];
        let start = index * offsets[offsets.len() - 1] + offsets[column];
        Bytes(&data[start..]).number(offsets[column + 1] - offsets[column])
    }

    pub fn token(&self, row: Token, column: usize) -> Result<Token, Damage> {
        match schema::columns(row.0).and_then(|columns| columns.get(column)) {
            Some(Column::Index(tables)) => Token::of_index(self.number(row, column)?, tables),
            _ => Err("a token is of the wrong kind".into()),
        }
    }

    pub fn text(&self, row: Token, column: usize) -> Result<&'a str, Damage> {
        Bytes::at(self.strings, self.number(row, column)?)?.text()
    }

    pub fn blob(&self, row: Token, column: usize) -> Result<Bytes<'a>, Damage> {
        self.blob_at(self.number(row, column)?)
    }

    pub fn blob_at(&self, offset: u32) -> Result<Bytes<'a>, Damage> {
        let mut rest = Bytes::at(self.blobs, offset)?;
        let size = rest.unsigned()?;
        rest.take(size as usize).map(Bytes)
    }
}

/// An index takes two bytes where those are enough, so every table's size depends on the others.
fn split(mut stream: Bytes) -> Result<Vec<Rows>, Damage> {
    const HAS_EXTRA_WORD: u8 = 0x40;
    let header = stream.take(24)?;
    let (flags, present) = (header[6], &header[8..16]);
    let mut counts = [0; 64];
    for table in (0..64).filter(|table| present[table / 8] >> (table % 8) & 1 == 1) {
        counts[table] = stream.number(4)?;
    }
    stream.take(if flags & HAS_EXTRA_WORD == 0 { 0 } else { 4 })?;
    let is_wide = |column: &Column| match *column {
        Column::U16 => false,
        Column::U32 => true,
        Column::Text => flags & 1 != 0,
        Column::Guid => flags & 2 != 0,
        Column::Blob => flags & 4 != 0,
        Column::Index(tables) => {
            tables.iter().any(|&table| counts[usize::from(table)] > 0xffff >> tag_bits(tables))
        }
    };
    let rows = |(table, count): (Table, u32)| {
        if count == 0 {
            return Ok(Rows::default());
        }
        let columns = schema::columns(table).ok_or(format!("table {table:#04x} is unknown"))?;
        let (mut offsets, mut size) = (vec![0], 0_usize);
        for column in columns {
            size += if is_wide(column) { 4 } else { 2 };
            offsets.push(size);
        }
        Ok(Rows { data: stream.take(size.saturating_mul(count as usize))?, count, offsets })
    };
    (0..=METHOD_LINES).zip(counts).map(rows).collect()
}
