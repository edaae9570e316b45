//! Whether a sample is a table, and what its first rows say of its layout.

use super::rows::Rows;
use super::{Layout, cells};
use crate::dumps::columns::{self, Keys};
use crate::dumps::counter::Name;
use crate::dumps::hints::{FormName, Hints, Mark};
use crate::dumps::prefix::Prefix;
use crate::dumps::sample::Sample;

/// The name of a first column that has none, and only counts the rows.
pub const NUMBERING: &str = "\0";
const DELIMITERS: &[u8] = b",;\t| ";
/// How many rows may come before the header.
const MOST_TITLES: usize = 50;

struct Row {
    line: u64,
    cells: Vec<String>,
}

/// A header's cell, which may be written as a comment.
pub fn name(cell: &str) -> &str {
    cell.strip_prefix("# ").unwrap_or(cell)
}

pub fn survey(sample: &Sample, prefix: &Prefix, hints: &Hints) -> Option<Layout> {
    // A stamp that starts a row is its first cell, unless the header has one too.
    let is_seen =
        sample.bytes.split(|byte| *byte == b'\n').take(MOST_TITLES).any(|line| {
            str::from_utf8(line).is_ok_and(|line| prefix.rest(line).len() < line.len())
        });
    let prefixes = [Some(Prefix::none()), is_seen.then(|| prefix.clone())].into_iter().flatten();
    let delimiters = DELIMITERS.iter().filter(|&&it| it == b',' || sample.bytes.contains(&it));
    let ways = prefixes.flat_map(|prefix| delimiters.clone().map(move |&it| (prefix.clone(), it)));
    let layouts: Vec<_> = ways.filter_map(|(prefix, it)| look(sample, prefix, it, hints)).collect();
    let rank = |it: &Layout| (it.keys.tick.is_some(), it.delimiter != b' ', it.names.len());
    layouts.into_iter().rev().max_by_key(rank)
}

fn look(sample: &Sample, prefix: Prefix, delimiter: u8, hints: &Hints) -> Option<Layout> {
    let mut reader = Rows::new(sample.lines(), prefix.clone(), delimiter);
    let mut all = std::iter::from_fn(|| {
        let cells = reader.next().ok()?.then(|| reader.cells().map(str::to_owned).collect())?;
        Some(Row { line: reader.written().1, cells })
    });
    let mut rows: Vec<_> = all.by_ref().take(MOST_TITLES + 2).collect();
    let header = header(&rows, hints)?;
    rows.extend(all);
    let (header, rows) = rows[header..].split_first()?;
    let mut names: Vec<_> = header.cells.iter().map(|cell| name(cell).to_owned()).collect();
    let rows: Vec<_> = rows.iter().filter(|row| row.cells != header.cells).collect();
    let filled =
        |cells: &[String]| cells.iter().rposition(|it| !it.is_empty()).map_or(0, |last| last + 1);
    let fits = |row: &&&Row| row.cells.len() >= filled(&names) && filled(&row.cells) <= names.len();
    let is_asked = hints.form == Some(FormName::Table);
    let misfits = rows.len() - rows.iter().filter(fits).count();
    let column =
        |place: usize| rows.iter().map(move |row| row.cells.get(place).filter(|it| !it.is_empty()));

    let marks: Vec<_> =
        rows.iter().flat_map(|row| &row.cells).filter_map(|it| cells::mark_of(it)).collect();
    let commas = marks.iter().filter(|mark| **mark == Mark::Comma).count();
    let has_points = || rows.iter().flat_map(|row| &row.cells).any(|cell| cell.contains('.'));
    let mark = hints.decimal.or(match marks.len() {
        0 => (delimiter == b';' && !has_points()).then_some(Mark::Comma),
        all => Some(if 2 * commas > all { Mark::Comma } else { Mark::Point }),
    });
    let numbers = column(0).map(|cell| cell?.parse::<u64>().ok());
    let first = numbers.clone().next().flatten();
    if names[0].is_empty()
        && numbers.zip(0..).all(|(number, row)| {
            number.is_some() && number == first.and_then(|it| it.checked_add(row))
        })
    {
        names[0] = NUMBERING.into();
    }
    let plain = |cell: &String| cells::plain(cell, mark).map_or_else(|_| cell.clone(), Into::into);
    let columns =
        names.iter().enumerate().filter(|(_, name)| columns::may_matter(name, hints)).take(64);
    let columns = columns
        .map(|(place, name)| (name.clone(), column(place).map(|it| it.map(plain)).collect()));
    let keys = Keys::of(&columns.collect::<Vec<_>>(), hints);
    // Any two words are a header of columns with spaces, and a total may close a table.
    let place = keys.tick.as_ref().and_then(|tick| names.iter().position(|name| name == tick));
    let wordy = |place| column(place).flatten().filter(|cell| !cells::is_number(cell)).count();
    let misfits = misfits.max(place.map_or(0, wordy));
    let is_plain = match keys.tick {
        Some(_) if delimiter != b' ' => 2 * misfits <= rows.len(),
        Some(_) => misfits == 0,
        None => delimiter != b' ' && 10 * misfits <= rows.len(),
    };
    (is_plain || is_asked).then_some(Layout {
        prefix,
        delimiter,
        header_line: header.line,
        names,
        keys,
        mark,
    })
}

/// The place of the row that names the columns.
fn header(rows: &[Row], hints: &Hints) -> Option<usize> {
    let is_asked = hints.form == Some(FormName::Table);
    let is_name =
        |cell: &String| !cells::is_number(cell) && !cell.contains(['=', ':', '{']) || is_asked;
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let names_tick = |cell: &String| match &hints.tick_pattern {
        Some(pattern) => columns::is_named(cell, pattern),
        None => Name::of(name(cell)).is_some(),
    };
    let next = |place: usize| rows.get(place + 1).map_or(&[][..], |row| &row.cells);
    let headers = (0..rows.len().min(MOST_TITLES)).filter(|&place| {
        let (row, next) = (&rows[place], next(place));
        // Units may come between the names and the numbers.
        let below =
            rows[place + 1..].iter().take(3).flat_map(|below| row.cells.iter().zip(&below.cells));
        let has_ticks =
            below.into_iter().any(|(name, cell)| names_tick(name) && cells::is_number(cell));
        let is_full = filled(row) + 1 >= row.cells.len() && next.len() == row.cells.len();
        let is_alone = rows.len() == 1 && row.cells.iter().any(names_tick);
        let has_numbers = next.iter().any(|cell| cells::is_number(cell));
        (filled(row) > 1 || is_asked)
            && row.cells.iter().all(is_name)
            && (has_ticks || is_alone || is_full && (has_numbers || is_asked))
    });
    let headers: Vec<_> = headers.collect();
    let with_tick = headers.iter().filter(|&&place| rows[place].cells.iter().any(names_tick));
    let with_tick =
        with_tick.max_by_key(|&&place| (filled(&rows[place]), std::cmp::Reverse(place)));
    // Without a tick to go by, a row under many others may as well be a line of some text.
    let first =
        headers.iter().rev().max_by_key(|&&place| filled(&rows[place])).filter(|&&place| place < 6);
    with_tick.or(first).copied()
}
