//! A cell's value, as spreadsheets of any country write it.

use std::borrow::Cow;

use samebits_harness::Value;

use crate::dumps::fields::string;
use crate::dumps::hints::Mark;
use crate::dumps::number::Numbers;

/// What may stand between thousands, beside the other mark.
const GAPS: [char; 4] = [' ', '\u{a0}', '\u{202f}', '\''];

/// The cell as Rust reads a number, if it is one with this mark.
fn with_mark(cell: &str, mark: Mark) -> Option<String> {
    let (point, gap) = if mark == Mark::Comma { (',', '.') } else { ('.', ',') };
    let unsigned = cell.strip_prefix(['-', '+', '\u{2212}']);
    let rest = unsigned.unwrap_or(cell);
    let (whole, fraction) = rest.split_once(point).unwrap_or((rest, ""));
    let groups: Vec<_> = whole.split(|it| it == gap || GAPS.contains(&it)).collect();
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3)
        && (groups.len() == 1 || (1..=3).contains(&groups[0].len()) && !whole.starts_with('0'));
    let sign = if unsigned.is_some() && !cell.starts_with('+') { "-" } else { "" };
    let point = if fraction.is_empty() { "" } else { "." };
    let plain = [sign, &groups.concat(), point, fraction].concat();
    (is_grouped && whole.starts_with(char::is_numeric) && plain.parse::<f64>().is_ok())
        .then_some(plain)
}

/// The only mark with which the cell is a number that has one.
pub fn mark_of(cell: &str) -> Option<Mark> {
    match [Mark::Point, Mark::Comma].map(|mark| with_mark(cell, mark).is_some()) {
        [true, false] => Some(Mark::Point),
        [false, true] => Some(Mark::Comma),
        _ => None,
    }
}

/// The cell as Rust would read it, if it is a number, or else as it is.
pub fn plain(cell: &str, mark: Option<Mark>) -> Result<Cow<'_, str>, String> {
    let is_usual = |byte: u8| {
        byte.is_ascii_alphanumeric()
            || b"-+".contains(&byte)
            || byte == b'.' && mark != Some(Mark::Comma)
    };
    if cell.bytes().all(is_usual) {
        return Ok(cell.into());
    }
    let number = match mark.or_else(|| mark_of(cell)) {
        Some(mark) => with_mark(cell, mark),
        None => match [Mark::Point, Mark::Comma].map(|mark| with_mark(cell, mark)) {
            [Some(point), Some(comma)] if point != comma => {
                return Err(format!(
                    "`{cell}` may be {point} or {comma}; pass `--decimal point` or `--decimal comma`"
                ));
            }
            [point, _] => point,
        },
    };
    Ok(number.map_or(cell.into(), Cow::Owned))
}

pub fn is_number(cell: &str) -> bool {
    plain(cell, None).map_or(true, |plain| Numbers::default().read(&plain).is_some())
        || matches!(cell.len(), 8 | 16) && cell.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// `cell` is [`plain`].
pub fn value(cell: &str, is_checksum: bool, numbers: &mut Numbers) -> Value {
    let is_hex = || !cell.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    let number =
        if is_checksum && is_hex() && !cell.contains('.') { None } else { numbers.read_bare(cell) };
    number.unwrap_or_else(|| {
        match ["true", "false"].iter().find(|it| it.eq_ignore_ascii_case(cell)) {
            Some(&truth) => Value::Word(truth.into()),
            None => string(cell),
        }
    })
}
