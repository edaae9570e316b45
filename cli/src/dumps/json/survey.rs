//! What a sample's objects say of its layout.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64;

use super::scan::{Found, Object, Scanner, Setting, scan};
use super::{LOG_KEYS, Layout, Untimed};
use crate::dumps::columns::{self, Column, Keys};
use crate::dumps::counter;
use crate::dumps::hints::{Hints, Purpose};
use crate::dumps::prefix::Prefix;
use crate::dumps::sample::Sample;
use crate::dumps::written::Written;

/// What loggers add to each object beside its time.
const ENVELOPE: [&str; 9] =
    ["level", "levelname", "severity", "pid", "hostname", "process", "thread", "threadId", "tid"];
/// The keys under which a document has its ticks.
const LISTS: [&str; 8] =
    ["frames", "ticks", "steps", "turns", "states", "snapshots", "history", "timeline"];
const MOST_COLUMNS: usize = 64;

pub struct Survey {
    pub layout: Layout,
    pub objects: usize,
    /// How many of them have a tick.
    pub timed: usize,
    /// Whether they are most of the text that has numbers.
    pub prevail: bool,
    /// Whether it has nothing else.
    pub is_pure: bool,
    pub names: Vec<String>,
}

/// `lines` are the sample's.
pub fn survey(sample: &Sample, lines: &[String], prefix: &Prefix, hints: &Hints) -> Survey {
    let rests = || lines.iter().map(|line| prefix.rest(line));
    let mut start = rests().flat_map(str::chars).filter(|it| !it.is_whitespace());
    let is_array = start.next() == Some('[') && start.next() == Some('{');
    let bare = Setting {
        prefix: prefix.clone(),
        lead: String::new(),
        is_array,
        wrapped: None,
        has_dots: hints.is_program(),
    };
    let survey = look(sample, bare.clone(), hints);
    if survey.objects == 1
        && survey.timed == 0
        && let Some(wrapped) = ticks_in_document(sample, lines)
    {
        let inner =
            look(sample, Setting { is_array: true, wrapped: Some(wrapped), ..bare.clone() }, hints);
        if inner.timed > 0 && inner.timed + 1 >= inner.objects {
            return Survey {
                prevail: true,
                layout: Layout { untimed: Untimed::NextTick, ..inner.layout },
                ..inner
            };
        }
    }
    if survey.prevail || survey.timed > 0 {
        return survey;
    }
    let mut leads = BTreeMap::<_, usize>::new();
    for rest in rests() {
        let start = rest.find("{\"").or_else(|| Some(rest.trim_end().strip_suffix('{')?.len()));
        *leads.entry(start.map(|start| &rest[..start])).or_default() += 1;
    }
    // Objects behind several leads are several parts of a state, which only text keeps apart.
    leads.retain(|lead, _| {
        lead.is_some_and(|lead| {
            lead.starts_with(|it: char| !it.is_whitespace()) && !lead.contains('"')
        })
    });
    let all: usize = leads.values().sum();
    match leads.into_iter().find(|(_, count)| 10 * count > 9 * all) {
        Some((Some(lead), count)) if count > survey.objects => {
            look(sample, Setting { lead: lead.into(), ..bare }, hints)
        }
        _ => survey,
    }
}

/// The line and the byte of the bracket after a key such as `"frames"` at a document's top.
fn ticks_in_document(sample: &Sample, lines: &[String]) -> Option<(u64, usize)> {
    let (mut depth, first) = (0, sample.lines().number + 1);
    lines.iter().zip(first..).find_map(|(line, number)| {
        let (mut object, before) = (Object::default(), depth);
        scan(line, &mut depth, &mut object, |key| LISTS.contains(&key));
        let key = format!("\"{}\"", object.members.first()?.key);
        let start = line.find(&key)? + key.len();
        // The same key may come earlier, deeper inside.
        depth = before;
        scan(&line[..start], &mut depth, &mut object, |_| false);
        let value = line[start..].trim_start().strip_prefix(':')?.trim_start();
        (depth == 1 && value.starts_with('[')).then(|| (number, line.len() - value.len()))
    })
}

fn look(sample: &Sample, setting: Setting, hints: &Hints) -> Survey {
    let (mut scanner, mut text) =
        (Scanner::new(sample.lines(), setting.clone()), Written::default());
    let (mut objects, mut bytes, mut has_banner) = (Vec::new(), [0, 0], false);
    let mut has_long_objects = setting.is_array;
    let wants = |key: &str| {
        columns::may_matter(key, hints) || LOG_KEYS.contains(&key) || ENVELOPE.contains(&key)
    };
    while let Ok(Some(found)) = scanner.next(&mut text, wants) {
        let contents = || text.lines().map(|line| line.content);
        let length: usize = contents().map(str::len).sum();
        let second = contents().flat_map(str::chars).filter(|it| !it.is_whitespace()).nth(1);
        let is_json = matches!(second, Some('"' | '}'));
        match found {
            // One that is indented under other text is a field of that.
            Found::Object(object) if is_json && (!object.is_indented || bytes[1] == 0) => {
                bytes[0] += length;
                has_long_objects |= contents().nth(1).is_some() && object.is_whole;
                objects.push(object);
            }
            // An array that has more than objects is one state, which text can be.
            Found::Other { .. } if setting.is_array => {
                (objects, bytes) = Default::default();
                break;
            }
            _ => {
                has_banner |= objects.is_empty();
                bytes[1] +=
                    if contents().any(|it| it.contains(char::is_numeric)) { length } else { 0 };
            }
        }
        text.0.clear();
    }
    let mut columns = columns(&objects);
    let names: Vec<_> = columns.iter().map(|column| column.0.clone()).collect();
    if hints.purpose == Purpose::AgainstTypes && hints.tick_pattern.is_none() {
        columns.retain(|column| column.0 == "tick");
    }
    let mut keys = Keys::of(&columns, hints);
    if !keys.stamps.is_empty() && names.iter().any(|name| ENVELOPE[..3].contains(&name.as_str())) {
        let is_loggers = |name: &&String| is_envelope(name, &objects);
        keys.stamps.extend(names.iter().filter(is_loggers).cloned());
    }
    let is_log = has_banner || scanner.setting.prefix.is_seen || !setting.lead.is_empty();
    let mut layout = Layout {
        setting,
        keys,
        is_log,
        is_program: hints.is_program(),
        has_long_objects,
        ..Layout::default()
    };
    let timed = objects.iter().filter(|it| it.get(Some(layout.tick_key())).is_some()).count();
    layout.untimed = untimed(&objects, timed, &layout);
    Survey {
        layout,
        objects: objects.len(),
        timed,
        prevail: bytes[0] > bytes[1],
        is_pure: bytes[1] == 0,
        names,
    }
}

/// A game has levels too, so a number there is a logger's only beside a process's id.
fn is_envelope(name: &str, objects: &[Object]) -> bool {
    let members = || objects.iter().flat_map(|object| &object.members);
    let is_word = members().filter(|it| it.key == name).all(|it| it.is_text);
    ENVELOPE.contains(&name) && (name != "level" || is_word || members().any(|it| it.key == "pid"))
}

fn columns(objects: &[Object]) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    for (row, object) in objects.iter().enumerate() {
        for member in &object.members {
            if columns.len() < MOST_COLUMNS && columns.iter().all(|column| column.0 != member.key) {
                columns.push((member.key.clone(), vec![None; objects.len()]));
            }
            if let Some(column) = columns.iter_mut().find(|column| column.0 == member.key) {
                column.1[row] = Some(member.value.clone()).filter(|value| !value.is_empty());
            }
        }
    }
    columns
}

fn untimed(objects: &[Object], timed: usize, layout: &Layout) -> Untimed {
    let tick = |object: &Object| {
        object.get(Some(layout.tick_key())).and_then(|it| counter::tick(it, false))
    };
    let others =
        objects.iter().filter(|it| it.get(Some(layout.tick_key())).is_none() && !it.is_logged());
    // One line with a tick must not turn all of a program's states into log lines.
    if layout.is_program && timed >= others.count().max(1) {
        return Untimed::Log;
    }
    // An object of another kind, before all the ticks, describes the match.
    let tick_key = xxh3_64(layout.tick_key().as_bytes());
    if let [first, second, ..] = objects
        && timed > 1
        && timed + 1 == objects.len()
        && first.get(Some(layout.tick_key())).is_none()
        && first.keys.wrapping_add(tick_key) != second.keys
    {
        return Untimed::Part;
    }
    // Counting those with no tick must not run into one that has.
    let (mut next, mut is_counted) = (0_u64, false);
    for object in objects {
        match tick(object) {
            Some(tick) if is_counted && tick < next && (timed > 1 || !layout.is_program) => {
                return Untimed::Part;
            }
            tick => (next, is_counted) = (tick.unwrap_or(next).saturating_add(1), tick.is_none()),
        }
    }
    let is_all_timed = timed > 1 && timed == objects.len();
    if is_all_timed && layout.is_log { Untimed::Part } else { Untimed::NextTick }
}
