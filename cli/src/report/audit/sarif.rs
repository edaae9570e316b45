//! What `audit` found, as SARIF 2.1.0.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use samebits_audit::__private::{Kind, Report};
use serde_json::{Value, json};

use super::View;
use super::alerts::{self, Alert};
use crate::output::printable;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// GitHub refuses a run with more.
const MOST_RESULTS: usize = 25_000;
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub fn render(report: &Report, view: View) -> String {
    let alerts = alerts::all(report, view);
    let cut = format!("only the first {MOST_RESULTS} of {} results are listed", alerts.len());
    let notice = |level, text: &str| json!({ "level": level, "message": message(text) });
    let gaps = report.unchecked.iter().map(|gap| notice("error", &format!("not checked: {gap}")));
    let notes = report.notes.iter().chain((alerts.len() > MOST_RESULTS).then_some(&cut));
    let notices: Vec<_> = gaps.chain(notes.map(|note| notice("note", note))).collect();
    let driver = json!({
        "name": "samebits audit",
        "semanticVersion": env!("CARGO_PKG_VERSION"),
        "rules": Kind::ALL.map(|kind| rule(kind, report)),
    });
    let run = json!({
        "tool": { "driver": driver },
        "invocations": [{
            "executionSuccessful": report.unchecked.is_empty(),
            "toolExecutionNotifications": notices,
        }],
        "results": Vec::from_iter(alerts.iter().take(MOST_RESULTS).map(result)),
    });
    format!("{:#}\n", json!({ "$schema": SCHEMA, "version": "2.1.0", "runs": [run] }))
}

fn rule(kind: Kind, report: &Report) -> Value {
    let mut all = report.findings.iter().chain(&report.advice).filter(|it| it.kind == kind);
    let is_managed = all.clone().next().is_some() && all.all(|it| it.is_managed);
    let fix = if is_managed { kind.managed_fix() } else { kind.fix(false) };
    let (name, description) = (kind.name(), kind.description());
    json!({
        "id": name,
        "shortDescription": message(&format!("{name}: {description}")),
        "fullDescription": message(&format!("This can give other bits on another machine: {description}.")),
        "help": message(&format!("Fix: {fix}.")),
        "defaultConfiguration": { "level": if kind.is_advice() { "warning" } else { "error" } },
        "properties": { "tags": ["determinism"] },
    })
}

/// GitHub needs a file and a line for every result, so one with no source is put on its binary.
fn result(alert: &Alert) -> Value {
    let finding = alert.findings[0];
    let frame = alert.frame.clone().unwrap_or_default();
    let artifact = match &alert.path {
        Some(path) => json!({ "uri": uri(path), "uriBaseId": "%SRCROOT%" }),
        None => json!({ "uri": uri(frame.file.as_ref().unwrap_or(&finding.binary)) }),
    };
    let region = json!({ "startLine": frame.line.unwrap_or(1).max(1) });
    let mut location =
        json!({ "physicalLocation": { "artifactLocation": artifact, "region": region } });
    if let Some(name) = frame.function.as_ref().or(finding.function.as_ref()) {
        location["logicalLocations"] = json!([{ "fullyQualifiedName": name, "kind": "function" }]);
    }
    json!({
        "ruleId": finding.kind.name(),
        "ruleIndex": Kind::ALL.iter().position(|&kind| kind == finding.kind),
        "level": alert.level,
        "message": message(&alert.message()),
        "locations": [location],
        "properties": { "cause": finding.cause, "binary": finding.binary },
    })
}

/// Braces would be placeholders, and `[a](b)` a link.
fn message(text: &str) -> Value {
    json!({ "text": printable(text).replace('{', "{{").replace('}', "}}").replace("](", "] (") })
}

fn uri(path: &str) -> String {
    let path = path.replace('\\', "/");
    let (start, rest) = match path.as_bytes() {
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => {
            (format!("file:///{}", &path[..2]), &path[2..])
        }
        [b'/', ..] => ("file://".into(), &*path),
        _ => (String::new(), &*path),
    };
    format!("{start}{}", utf8_percent_encode(rest, ESCAPED))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_and_names_stay_text() {
        assert_eq!(uri(r"C:\my game\a#1.c"), "file:///C:/my%20game/a%231.c");
        assert_eq!(uri("/src/é.c"), "file:///src/%C3%A9.c");
        assert_eq!(uri("a:b/c.c"), "a%3Ab/c.c");
        assert_eq!(message("f::{0}[a](1)")["text"], "f::{{0}}[a] (1)");
    }
}
