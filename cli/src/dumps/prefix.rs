//! What a logger puts before each line: its time, its level and its own name.

use rustc_hash::FxHashSet;

use super::stamps::{after_clock, digits, is_epoch, measure};

#[rustfmt::skip]
const LEVELS: [&str; 22] = [
    "INFO", "DEBUG", "TRACE", "WARN", "WARNING", "ERROR", "FATAL", "CRITICAL", "NOTICE", "VERBOSE", "SEVERE",
    "FINE", "FINER", "FINEST", "LOG", "INF", "DBG", "WRN", "ERR", "TRC", "VRB", "INFORMATION",
];
const THREADS: [&str; 5] = ["thread", "tid", "pid", "worker", "task"];
const PEERS: [&str; 5] = ["host", "client", "server", "guest", "peer"];
/// How far into a line a prefix is looked for.
const LONGEST: usize = 160;

/// The length of the stamp or level at the start of `text`.
fn sure_element(text: &[u8], is_bracketed: bool, follows_one: bool) -> Option<usize> {
    if let Some((length, _)) = measure(text) {
        return Some(length);
    }
    let whole = digits(text);
    if whole > 0 {
        let fraction = text[whole..].strip_prefix(b".").map_or(0, digits);
        let (number, rest) = text.split_at(whole + fraction + usize::from(fraction > 0));
        let unit = [&b"ms"[..], b"s"].into_iter().find_map(|unit| rest.strip_prefix(unit));
        let rest = unit.unwrap_or(rest);
        let next = rest.strip_prefix(b"]").unwrap_or(rest).trim_ascii_start();
        let is_uptime = (fraction >= 2 || unit.is_some()) && rest.starts_with(b"]") && is_bracketed;
        let is_epoch = str::from_utf8(number).is_ok_and(is_epoch) && (is_bracketed || fraction > 0);
        let word = next.iter().find(|it| !b"[{\"=-* ".contains(it));
        let is_stamp = (is_uptime || is_epoch) && word.is_some_and(u8::is_ascii_alphabetic)
            || fraction >= 3 && (level(next, true).is_some() || next.starts_with(b"Script "))
            || !follows_one
                && !is_bracketed
                && after_name(next).is_some_and(|it| level(it, false).is_some());
        return is_stamp.then_some(text.len() - rest.len());
    }
    // The time since the start, or since the line before.
    if let Some(time) = text.strip_prefix(b"+").filter(|time| follows_one && digits(time) > 0) {
        return time[digits(time)..].starts_with(b"ms").then(|| digits(time) + 3);
    }
    // Factorio's.
    if follows_one && text.starts_with(b"Script ") {
        return Some("Script".len());
    }
    let keyed = ["time=", "ts=", "t="].iter().find_map(|key| text.strip_prefix(key.as_bytes()));
    if let Some(value) = keyed {
        let quote = usize::from(value.starts_with(b"\""));
        let (length, _) = measure(&value[quote..])?;
        return Some((text.len() - value.len() + length + 2 * quote).min(text.len()));
    }
    match text.strip_prefix(b"level=") {
        Some(name) => Some(text.len() - name.len() + level(name, true)?),
        None => level(text, is_bracketed || follows_one),
    }
}

/// What follows `[main] `.
fn after_name(text: &[u8]) -> Option<&[u8]> {
    let end = memchr::memchr(b']', text.strip_prefix(b"[")?)?;
    Some(text[end + 2..].trim_ascii_start())
}

fn level(text: &[u8], in_any_case: bool) -> Option<usize> {
    let length =
        text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
    let (word, rest) = text.split_at(length);
    if !(3..12).contains(&length) || !b"IDTWEFCNVSL".contains(&word[0].to_ascii_uppercase()) {
        return None;
    }
    let is_cased = in_any_case || !word.iter().any(u8::is_ascii_lowercase);
    let is_level = is_cased && LEVELS.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(word));
    if !is_level || matches!(rest, [b'.' | b'(', ..]) {
        return None;
    }
    // `error: 0.5` is a field.
    let value = rest.iter().position(|byte| !b" :=-".contains(byte)).map_or(rest, |at| &rest[at..]);
    let is_key = rest.starts_with(b"=")
        || digits(value) > 0
            && measure(value).is_none()
            && !value.iter().any(u8::is_ascii_lowercase);
    (!is_key).then_some(length)
}

fn names_thread(text: &[u8]) -> bool {
    let mut words = text.split(|byte| !byte.is_ascii_alphabetic());
    words.any(|word| {
        THREADS.iter().any(|it| {
            word.get(..it.len()).is_some_and(|word| word.eq_ignore_ascii_case(it.as_bytes()))
        })
    })
}

/// The length of a line's time stamp and level, with the names and numbers between them.
fn prefix(line: &[u8]) -> usize {
    let text = &line[..line.len().min(LONGEST)];
    let after = |mark: &[u8]| memchr::memmem::find(text, mark).map_or(0, |at| at + mark.len());
    match *text {
        // glog's, and Android's.
        [b'I' | b'W' | b'E' | b'F', ref rest @ ..] if matches!(digits(rest), 4 | 8) => {
            rest[digits(rest)..].strip_prefix(b" ").and_then(after_clock).map_or(0, |_| after(b"]"))
        }
        [b'V' | b'D' | b'I' | b'W' | b'E', b'/', ..] => after(b"):"),
        [b'[' | b'(' | b'<' | b'A'..=b'Z' | b'0'..=b'9', ..] => elements(text, 0),
        [b' ', ..] if digits(text.trim_ascii_start()) > 0 => elements(text, 0),
        // Such as `time=` and `info    |19:05:05:`.
        [b'a'..=b'z', ..] => {
            let word = text.iter().take_while(|byte| byte.is_ascii_lowercase()).count();
            match text[word..].trim_ascii_start() {
                [b'=', ..] => elements(text, 0),
                rest @ [b'|', ..] if level(text, true).is_some() => {
                    elements(text, text.len() - rest.len())
                }
                _ => 0,
            }
        }
        _ => 0,
    }
}

/// Whether a word may stand between a stamp and a level. In brackets, `before` is the rest of those.
fn is_filler(word: &[u8], before: Option<&[u8]>, next: &[u8]) -> bool {
    let (is_number, is_name) = (digits(word) == word.len(), !word.iter().any(u8::is_ascii_digit));
    match before {
        Some(before) => {
            is_name || is_number && before.is_empty() || names_thread(before) || names_thread(word)
        }
        None => is_number || is_name && (next.starts_with(b" - ") || next.starts_with(b" | ")),
    }
}

/// Where the last stamp or level ends, of those that follow each other from `at` on.
fn elements(text: &[u8], mut at: usize) -> usize {
    let (mut end, mut bracket, mut fillers) = (0, None, 0);
    while at < text.len() && fillers <= 4 {
        let rest = &text[at..];
        match rest[0] {
            b'[' | b'(' | b'<' if bracket.is_none() => {
                let length = rest.iter().position(|byte| b"])>".contains(byte));
                let Some(inside) = length.map(|length| &rest[1..length]) else { break };
                // Unreal puts the number of the picture right after its stamp.
                let is_picture = at == end && at == 25 && text[20] == b':' && inside.len() == 3;
                if end > 0 && (is_picture || names_thread(inside) && fillers == 0) {
                    at += inside.len() + 1;
                    end = at + 1;
                } else {
                    bracket = Some(at);
                }
                at += 1;
            }
            b']' | b')' | b'>' if bracket.is_some() => {
                at += 1;
                if bracket.take().is_some_and(|open| open < end) {
                    (end, fillers) = (at, 0);
                } else if end == 0
                    && text[at..].trim_ascii_start().first().is_some_and(u8::is_ascii_lowercase)
                {
                    return 0;
                }
            }
            b' ' | b'\t' | b'|' | b'-' | b':' | b',' | b'/' => at += 1,
            _ => {
                let length = rest.iter().position(|byte| b" \t|:,/])>".contains(byte));
                let (word, next) = rest.split_at(length.unwrap_or(rest.len()).max(1));
                let is_androids = fillers == 2 && matches!(word, b"V" | b"D" | b"I" | b"W" | b"E");
                let sure = sure_element(rest, bracket.is_some(), end > 0);
                if let Some(length) = sure.or((is_androids && end > 0).then_some(1)) {
                    (at, end, fillers) = (at + length, at + length, 0);
                    continue;
                }
                let before = bracket.map(|open| &text[open + 1..at]);
                if !is_filler(word, before, next) || end == 0 && bracket.is_none() {
                    break;
                }
                at += word.len();
                fillers += usize::from(bracket.is_none_or(|open| open >= end));
            }
        }
    }
    let marks = [&b" - "[..], b" | ", b" : ", b": ", b":", b"|"];
    let mark = marks.iter().find(|mark| end > 0 && text[end..].starts_with(mark));
    end + mark.map_or(0, |mark| mark.trim_ascii_end().len())
}

/// The number in `[12.345]` at a line's start.
fn uptime(line: &str) -> Option<f64> {
    let inside = line.strip_prefix('[')?.split_once(']')?.0;
    inside.trim_start().parse().ok().filter(|_| inside.contains('.') && !is_epoch(inside))
}

/// Whether it starts as `[Host]` does.
fn names_peer(text: &str) -> bool {
    let name = text.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or("", |it| it.0);
    PEERS.iter().any(|peer| {
        name.trim_end_matches(|it: char| !it.is_alphabetic()).eq_ignore_ascii_case(peer)
    })
}

/// Whether a lead is a peer's name, or syslog's `host game[700]:`.
fn names_machine(lead: &str) -> bool {
    let process = lead.strip_suffix("]:").and_then(|rest| rest.rsplit_once('['));
    let is_syslog = process
        .is_some_and(|it| it.0.split(' ').count() == 2 && digits(it.1.as_bytes()) == it.1.len());
    is_syslog || names_peer(lead) && lead.matches(']').count() == 1 && lead.ends_with(']')
}

/// What a dump's logger puts before each line.
#[derive(Clone, Default)]
pub struct Prefix {
    is_kept: bool,
    /// What always follows the stamp and the level, such as the logger's name.
    lead: String,
    /// Whether that starts a line that has no stamp.
    is_bare: bool,
    /// Whether a number in brackets is a value, and no time since the start.
    has_no_uptime: bool,
    /// Whether no space ends it.
    is_tight: bool,
    /// Whether one has been left out.
    pub is_seen: bool,
}

impl Prefix {
    /// Leaves every line as it is.
    pub fn none() -> Self {
        Self { is_kept: true, ..Self::default() }
    }

    pub fn of(lines: &[String], is_kept: bool) -> Self {
        let mut plain = Self { is_kept, ..Self::default() };
        let filled: Vec<_> =
            lines.iter().map(String::as_str).filter(|it| !it.trim().is_empty()).collect();
        let times: Vec<_> = filled.iter().filter_map(|line| uptime(line)).collect();
        let is_first = filled.first().is_some_and(|line| uptime(line).is_some());
        let is_usual = 5 * times.len() >= 4 * filled.len() || times.len() > 2 && times.is_sorted();
        plain.has_no_uptime = !is_first && !is_usual;
        let rest = |line| Some(plain.rest(line)).filter(|rest| rest.len() < line.len());
        let mut rests: Vec<_> = filled.iter().filter_map(|line| rest(line)).collect();
        if rests.is_empty()
            && !is_kept
            && filled.get(filled.len() / 2).is_some_and(|it| names_peer(it))
        {
            (rests, plain.is_bare) = (filled, true);
        }
        let Some(model) = rests.get(rests.len() / 2) else { return plain };
        let is_lead = |lead: &&str| {
            let following: Vec<_> = rests.iter().filter_map(|it| it.strip_prefix(lead)).collect();
            let words = following
                .iter()
                .map(|rest| rest.trim_start().split(|it: char| !it.is_alphabetic()).next());
            let is_logger = lead.contains("::") || lead.contains(['[', '(']);
            // A number in it is a process's, or else it is no lead.
            let is_plain = |part: &str| {
                part.trim().bytes().all(|it| it.is_ascii_digit())
                    || !part.contains(char::is_numeric)
            };
            10 * following.len() >= 9 * rests.len()
                && (is_logger || words.collect::<FxHashSet<_>>().len() > 1)
                && (lead.split(['[', ']', '(', ')']).all(is_plain) || names_machine(lead))
                && following.len() > 1
        };
        let ends = model.char_indices().take(80).filter(|it| matches!(it.1, ':' | ']'));
        let leads: Vec<_> = ends.map(|(end, _)| &model[..=end]).collect();
        let lead = leads.into_iter().rev().find(is_lead).unwrap_or_default();
        plain.is_bare &= !lead.is_empty();
        let mut following = rests.iter().filter_map(|rest| rest.strip_prefix(lead));
        let is_tight =
            !lead.is_empty() && following.any(|rest| rest.starts_with(char::is_alphanumeric));
        Self { lead: lead.into(), is_tight, ..plain }
    }

    /// What differs between two files is no logger's name.
    pub fn agree(&mut self, other: &mut Self) {
        let name = |prefix: &Self| prefix.lead.replace(|it: char| it.is_numeric() || it == ' ', "");
        let is_own = |prefix: &Self| prefix.lead.is_empty() || names_machine(&prefix.lead);
        if name(self) != name(other) && !is_own(self) && !is_own(other) {
            (self.lead, other.lead) = Default::default();
        }
    }

    /// The line without it, with the indentation that follows it.
    pub fn rest<'l>(&self, line: &'l str) -> &'l str {
        let length = if self.is_kept { 0 } else { prefix(line.as_bytes()) };
        let is_value = || {
            self.has_no_uptime
                && line[..length].ends_with(']')
                && uptime(line).is_some()
                && !line[1..length].contains('[')
        };
        let has_one = length > 0 && line.is_char_boundary(length) && !is_value()
            || self.is_bare && line.starts_with(&self.lead);
        let Some(rest) = line.get(length..).filter(|_| has_one) else { return line };
        let led = rest
            .trim_start()
            .strip_prefix(self.lead.trim_start())
            .filter(|_| !self.lead.is_empty());
        let rest = led.unwrap_or(rest);
        let rest = rest.strip_prefix('\t').filter(|_| !self.is_tight).unwrap_or(rest);
        // One space ends a prefix, and `INFO` is padded to the length of `DEBUG`.
        let spaces = rest.bytes().take_while(|byte| *byte == b' ').count();
        &rest[if self.is_tight { spaces % 2 } else { spaces.min(2 - spaces % 2) }..]
    }

    pub fn strip<'l>(&mut self, line: &'l str) -> &'l str {
        let rest = self.rest(line);
        self.is_seen |= rest.len() < line.len();
        rest
    }
}
