//! Time stamps, which differ between any two machines.

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const DAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
#[rustfmt::skip]
const KEYS: [&str; 21] = [
    "time", "timestamp", "@timestamp", "ts", "t", "date", "datetime", "asctime", "created", "logged", "clock",
    "wall", "walltime", "wallclock", "realtime", "utc", "unix", "unixtime", "epoch", "now", "@t",
];
pub fn digits(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// What follows a start of this shape, in which `0` is any digit and `-` any of `-/.`.
fn after<'t>(text: &'t [u8], shape: &str) -> Option<&'t [u8]> {
    let (start, rest) = text.split_at_checked(shape.len())?;
    let fits = |(wanted, byte): (u8, &u8)| match wanted {
        b'0' => byte.is_ascii_digit(),
        b'-' => b"-/.".contains(byte),
        _ => wanted == *byte,
    };
    shape.bytes().zip(start).all(fits).then_some(rest)
}

fn after_any<'t>(text: &'t [u8], shapes: &[&str]) -> Option<&'t [u8]> {
    shapes.iter().find_map(|shape| after(text, shape))
}

pub fn after_clock(text: &[u8]) -> Option<&[u8]> {
    let mut rest = after_any(text, &["00:00:00", "0:00:00"])?;
    if let [b'.' | b',' | b':', fraction @ ..] = rest
        && digits(fraction) > 0
    {
        rest = &fraction[digits(fraction)..];
    }
    let zones =
        ["Z", " AM", " PM", " UTC", "+00:00", "-00:00", "+0000", "-0000", " +0000", " -0000"];
    Some(after_any(rest, &zones).unwrap_or(rest))
}

/// A date counts only with a time of day.
fn after_date(text: &[u8]) -> Option<&[u8]> {
    let word = |text: &'_ [u8], words: &[&str]| match text {
        &[a, b, c, b' ', ..] if words.iter().any(|word| word.as_bytes() == [a, b, c]) => 4,
        _ => 0,
    };
    if text.first()?.is_ascii_uppercase() {
        let text = &text[word(text, &DAYS)..];
        let day = text.get(Some(word(text, &MONTHS)).filter(|&length| length > 0)?..)?;
        let rest = after_clock(after_any(day, &["00 ", " 0 ", "0 "])?)?;
        return Some(after(rest, " 0000").unwrap_or(rest));
    }
    let dates =
        ["0000-00-00", "00-00-0000", "0-00-0000", "00-0-0000", "0-0-0000", "00-00-00", "00-00"];
    let time = after_any(after_any(text, &dates)?, &[", ", " ", "T", "_", "-"])?;
    after_clock(time).or_else(|| after_any(time, &["00.00.00:000", "00-00-00"]))
}

/// The length of the date or the time of day at the start, and whether it has a date.
pub fn measure(text: &[u8]) -> Option<(usize, bool)> {
    text.first().filter(|first| first.is_ascii_digit() || first.is_ascii_uppercase())?;
    let dated = after_date(text).map(|rest| (rest, true));
    let (rest, has_date) = dated.or_else(|| Some((after_clock(text)?, false)))?;
    Some((text.len() - rest.len(), has_date))
}

pub fn is_date(text: &str) -> bool {
    measure(text.as_bytes()).is_some_and(|(length, _)| length == text.len())
}

/// Whether it is a moment between 2017 and 2049, in seconds or a thousandth part of them, and so on.
pub fn is_epoch(text: &str) -> bool {
    let is_within =
        |number: f64| [1e9, 1e12, 1e15, 1e18].iter().any(|it| (1.5..2.5).contains(&(number / it)));
    text.len() >= 10 && text.parse().is_ok_and(is_within)
}

/// Whether a time stamp may stand under this name.
pub fn is_key(name: &str) -> bool {
    let letters = name.chars().filter(|letter| !"_- ".contains(*letter));
    let plain: String = letters.take(20).map(|letter| letter.to_ascii_lowercase()).collect();
    let units = ["ms", "us", "ns", "utc", "at"];
    let stem = units.iter().find_map(|unit| plain.strip_suffix(unit)).unwrap_or(&plain);
    KEYS.contains(&plain.as_str()) || KEYS.contains(&stem)
}
