//! CSV and its kin: a header, and then a row for each tick or for each entity.

mod cells;
mod rows;
pub mod survey;

use samebits_harness::__private::{index, segments};
use samebits_harness::Value;
use xxhash_rust::xxh3::xxh3_64;

use self::rows::Rows;
use super::columns::{Keys, push_id};
use super::counter;
use super::fields::{Fields, names_checksum, push_index, push_name};
use super::hints::Mark;
use super::lines::{Fault, Lines};
use super::prefix::Prefix;
use super::written::{Part, Role, Split, Written};

/// Between the cells of a row's content.
const GAP: char = '\0';

#[derive(Clone)]
pub struct Layout {
    prefix: Prefix,
    delimiter: u8,
    header_line: u64,
    pub names: Vec<String>,
    pub keys: Keys,
    pub mark: Option<Mark>,
}

/// What a column's cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Tick,
    Id,
    Stamp,
    /// As pandas numbers its rows.
    Numbering,
    Field {
        is_checksum: bool,
    },
}

/// A layout, as it is needed for each row.
pub struct Reader {
    layout: Layout,
    /// With each one's step in a path.
    columns: Vec<(Column, String)>,
}

impl Layout {
    fn place(&self, name: Option<&str>) -> Option<usize> {
        self.names.iter().position(|it| Some(it.as_str()) == name)
    }

    pub fn split(&self, lines: Lines) -> Box<dyn Split> {
        let rows = Rows::new(lines, self.prefix.clone(), self.delimiter);
        let [tick, id] = [&self.keys.tick, &self.keys.id].map(|key| self.place(key.as_deref()));
        let (previous, first_id, content) = Default::default();
        Box::new(Splitter { rows, layout: self.clone(), tick, id, previous, first_id, content })
    }

    pub fn reader(&self) -> Reader {
        let column = |(place, name): (usize, &String)| {
            let is_first = || self.place(Some(name)) == Some(place);
            let kind = match name {
                _ if self.keys.is_tick(name) && is_first() => Column::Tick,
                _ if self.keys.id.as_ref() == Some(name) && is_first() => Column::Id,
                _ if self.keys.is_stamp(name) => Column::Stamp,
                _ if name == survey::NUMBERING => Column::Numbering,
                _ => Column::Field { is_checksum: names_checksum(name) },
            };
            (kind, step(name, place))
        };
        Reader {
            layout: self.clone(),
            columns: self.names.iter().enumerate().map(column).collect(),
        }
    }
}

/// A name such as `ships[3].pos.x` is a path already.
fn step(name: &str, place: usize) -> String {
    let is_path = segments(name)
        .all(|step| index(step).is_some() || !step.contains(['[', ']', '"', '\'']) && step != ".");
    match name {
        "" => format!("column {}", place + 1),
        _ if is_path && !name.starts_with(['.', '[']) && !name.contains(char::is_control) => {
            name.into()
        }
        _ => format!("[\"{}\"]", name.escape_default()),
    }
}

impl Reader {
    /// `as_rows` puts each row under its place. One that has an id is under that anyway.
    pub fn read(&self, text: &Written, as_rows: bool, fields: &mut Fields) -> Result<(), Fault> {
        let (mut path, Layout { keys, mark, .. }) = (String::new(), &self.layout);
        let id = self.columns.iter().position(|column| column.0 == Column::Id);
        for (place, line) in text.state().enumerate() {
            let (cells, before) = (line.content.split(GAP), fields.facts.origins.len());
            path.clear();
            match keys.id.as_ref().zip(id.and_then(|id| cells.clone().nth(id))) {
                Some((key, id)) if !id.is_empty() => {
                    let id = cells::plain(id, *mark).unwrap_or(id.into());
                    push_id(&mut path, key, id.strip_suffix(".0").unwrap_or(&id));
                }
                _ if as_rows => push_index(&mut path, place),
                _ => {}
            }
            let (row, mut at) = (path.len(), line.at);
            for (place, cell) in cells.enumerate() {
                let origin = at;
                at += cell.len() + 1;
                let unnamed;
                let (kind, step) = match self.columns.get(place) {
                    Some(column) => column,
                    None => {
                        unnamed = (Column::Field { is_checksum: false }, step("", place));
                        &unnamed
                    }
                };
                if *kind == Column::Stamp {
                    fields.facts.stamps.push(origin as u32);
                }
                let (Column::Field { is_checksum }, false) = (*kind, cell.is_empty()) else {
                    continue;
                };
                let fault = |cause| Fault::at(line.number, format!("in {step}, {cause}"));
                let cell = cells::plain(cell, *mark).map_err(fault)?;
                let value = cells::value(&cell, is_checksum, &mut fields.facts.numbers);
                path.truncate(row);
                if step.starts_with('[') {
                    path.push_str(step)
                } else {
                    push_name(&mut path, step)
                }
                fields.push(&path, value, origin).map_err(fault)?;
            }
            if fields.facts.origins.len() == before && id.is_some() {
                let pushed = fields.push(&path, Value::Word("true".into()), line.at);
                pushed.map_err(|cause| Fault::at(line.number, cause))?;
            }
        }
        Ok(())
    }
}

struct Splitter {
    rows: Rows,
    layout: Layout,
    /// The places of those columns.
    tick: Option<usize>,
    id: Option<usize>,
    previous: Option<u64>,
    /// With no tick in the table, one begins wherever this comes again.
    first_id: Option<u64>,
    content: String,
}

impl Splitter {
    /// `None` for a row that has words in its place, such as a total.
    fn tick(&mut self, id: Option<u64>) -> Result<Option<u64>, Fault> {
        let next = self.previous.map_or(0, |previous| previous.saturating_add(1));
        let Some(place) = self.tick else {
            let is_new = id.is_none() || id == Some(*self.first_id.get_or_insert(id.unwrap_or(0)));
            return Ok(if is_new { Some(next) } else { self.previous });
        };
        let (cell, line) =
            (self.rows.cells().nth(place).unwrap_or_default(), self.rows.written().1);
        let plain = cells::plain(cell, self.layout.mark).map_err(|cause| Fault::at(line, cause))?;
        match counter::tick(&plain, self.layout.keys.in_thousandths) {
            // Merged cells are saved with the value in the first.
            None if cell.is_empty() && self.previous.is_some() => Ok(self.previous),
            None if cell.starts_with(|first: char| first.is_numeric()) => {
                let (name, cell) = (&self.layout.names[place], cell.escape_debug());
                Err(Fault::at(
                    line,
                    format!(
                        "`{cell}` under `{name}` is no tick; --tick-pattern names the tick's column"
                    ),
                ))
            }
            tick => Ok(tick),
        }
    }
}

impl Split for Splitter {
    fn next(&mut self, text: &mut Written) -> Result<Option<Part>, Fault> {
        let is_header = |it: &Self| {
            let names = it.layout.names.iter().filter(|name| *name != survey::NUMBERING);
            let cells = it.rows.cells().map(survey::name).filter(|cell| !cell.is_empty());
            cells.eq(names.filter(|name| !name.is_empty()))
        };
        if !self.rows.next()? {
            return Ok(None);
        } else if is_header(self) {
            return Ok(Some(Part::Aside));
        }
        let width = self.rows.cells().count();
        let is_cut = !self.rows.lines().is_whole && width < self.layout.names.len();
        let is_data = self.rows.written().1 > self.layout.header_line
            && (self.tick.is_some()
                || self.layout.names.len() == 1
                || self.rows.cells().skip(1).any(|cell| !cell.is_empty())
                || self.rows.cells().any(cells::is_number));
        let id = self.id.and_then(|place| self.rows.cells().nth(place));
        let id = id.map(|id| xxh3_64(id.as_bytes()));
        let tick = if is_data { self.tick(id)? } else { None };
        self.content.clear();
        for cell in self.rows.cells() {
            match cell.as_bytes().contains(&0) {
                true => self.content += &cell.replace(GAP, "\\0"),
                false => self.content += cell,
            }
            self.content.push(GAP);
        }
        let (shown, line) = self.rows.written();
        let Some(tick) = tick else {
            let shown = shown.trim_end_matches([' ', char::from(self.layout.delimiter)]);
            text.push((line, 0), Role::Aside, shown, shown);
            return Ok(Some(Part::Aside));
        };
        text.push((line, 0), Role::Opens, shown, self.content.trim_end_matches(GAP));
        if is_cut && self.previous.is_some() {
            return Ok(Some(Part::Cut {
                tick: Some(tick).filter(|_| self.tick < Some(width - 1)),
            }));
        }
        self.previous = Some(tick);
        Ok(Some(Part::Opens { tick, key: id.unwrap_or(0), is_id: id.is_some() }))
    }

    fn lines(&mut self) -> &mut Lines {
        self.rows.lines()
    }

    fn has_prefixes(&self) -> bool {
        self.rows.has_prefixes()
    }
}
