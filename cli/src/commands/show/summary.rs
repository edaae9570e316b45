//! What a run holds. All of it is read, so that damage shows.

use std::collections::BTreeMap;

use samebits_harness::__private::segments;
use samebits_harness::trace::Frame;
use serde::Serialize;

use crate::dumps::{Source, Summary};
use crate::error::Result;
use crate::output::printable;
use crate::output::{self, Format, count};
use crate::report::FORMAT_VERSION;

/// How many of the state's parts the text lists.
const LISTED: usize = 40;

#[derive(Serialize)]
struct Report {
    version: u32,
    #[serde(flatten)]
    run: Summary,
    bytes: u64,
    fewest_fields: usize,
    most_fields: usize,
    /// How many fields the last state has under each of its top-level names.
    parts: BTreeMap<String, usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<String>,
}

pub fn print(mut source: Source, format: Format) -> Result {
    let (mut fewest, mut most_fields, mut last) = (usize::MAX, 0, None);
    for state in &mut source {
        let fields = last.insert(state?.frame).fields().len();
        (fewest, most_fields) = (fewest.min(fields), most_fields.max(fields));
    }
    source.check_the_rest()?;
    let report = Report {
        version: FORMAT_VERSION,
        run: source.summary(),
        remarks: source.account.remarks(&source.summary()),
        bytes: source.bytes,
        fewest_fields: fewest.min(most_fields),
        most_fields,
        parts: last.as_ref().map(parts).unwrap_or_default(),
    };
    match format {
        Format::Text => output::print(&text(&report)),
        Format::Json => output::print_json(&report),
    }
}

fn parts(frame: &Frame) -> BTreeMap<String, usize> {
    let mut parts = BTreeMap::new();
    for (path, _) in frame.fields() {
        *parts.entry(segments(path).next().unwrap_or_default().to_owned()).or_default() += 1;
    }
    parts
}

fn text(Report { run, bytes, fewest_fields, most_fields, parts, remarks, .. }: &Report) -> String {
    let mut lines = vec![format!("{}: {run}", run.file)];
    let range =
        if fewest_fields < most_fields { format!("{fewest_fields} to ") } else { String::new() };
    // A pipe has no size.
    let is_known = *bytes > 0 || run.ticks == 0;
    let size = if is_known { count(bytes, "byte") + ", " } else { String::new() };
    lines.push(format!("{size}{range}{} a tick", count(most_fields, "field")));
    if !run.notes.is_empty() {
        lines.extend([String::new(), "notes".into()]);
    }
    for (key, value) in &run.notes {
        let mut rest = value.lines();
        lines.push(format!("  {key}: {}", rest.next().unwrap_or_default()));
        lines.extend(rest.map(|line| format!("    {line}")));
    }
    if let Some(tick) = run.last_tick {
        lines.extend([String::new(), format!("the state at tick {tick}")]);
    }
    let listed = parts.iter().take(LISTED);
    lines.extend(listed.map(|(name, fields)| format!("  {name}: {}", count(fields, "field"))));
    if parts.len() > LISTED {
        lines.push(format!("  and {} more", parts.len() - LISTED));
    }
    lines.extend(remarks.first().map(|_| String::new()));
    lines.extend(remarks.iter().map(|remark| format!("note: {remark}")));
    lines.iter().map(|line| printable(line) + "\n").collect()
}
