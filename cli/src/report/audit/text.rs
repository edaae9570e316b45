//! What `audit` found, as text.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::Style;
use samebits_audit::__private::{Binary, Finding, Kind, Report};
use samebits_harness::causes::Cause;

use super::{View, short, source, summary};
use crate::output::{BAD, GOOD, count, printable};

pub(super) const BOLD: Style = Style::new().bold();

pub fn render(report: &Report, view: View) -> String {
    let crowded = |all| if view.is_full { BTreeSet::new() } else { summary::crowded_kinds(all) };
    let summed = &crowded(&report.findings) | &crowded(&report.advice);
    let mut paragraphs = Vec::new();
    for binary in &report.binaries {
        paragraphs.push(printable(&heading(binary)));
        paragraphs.extend(listing(&report.findings, binary, &summed));
        let advice = listing(&report.advice, binary, &summed);
        if !advice.is_empty() {
            let remark = if view.advice_fails { "" } else { ", which does not fail the audit" };
            paragraphs.push(format!("{BOLD}Advice{BOLD:#}{remark}:"));
        }
        paragraphs.extend(advice);
    }
    let mut kinds = BTreeMap::<_, (BTreeSet<_>, BTreeMap<_, BTreeSet<_>>)>::new();
    for finding in report.findings.iter().chain(&report.advice) {
        let (causes, fixes) = kinds.entry(finding.kind).or_default();
        causes.insert(finding.cause);
        fixes.entry(finding.fix).or_default().insert(&*finding.symbol);
    }
    for (kind, (causes, fixes)) in kinds {
        let (name, description) = (kind.name(), kind.description());
        let causes = Vec::from_iter(causes).join(", ");
        // The override replaces some math functions and not others, so each fix names its own.
        let names_symbols = kind == Kind::MathCall && fixes.len() > 1;
        let fixes = fixes.into_iter().map(|(fix, symbols)| match names_symbols {
            true => printable(&format!("for {}: {fix}", Vec::from_iter(symbols).join(", "))),
            false => fix.into(),
        });
        let fixes = Vec::from_iter(fixes).join("\n  fix:   ");
        paragraphs.push(format!(
            "{BOLD}{name}{BOLD:#}\n  cause: {causes}: {description}\n  fix:   {fixes}"
        ));
    }
    let hint = "this is a summary; --full lists every function and line".to_owned();
    let notes = report.notes.iter().chain((!summed.is_empty()).then_some(&hint));
    let notes = notes.map(|note| format!("note: {}", printable(note)));
    let gaps =
        report.unchecked.iter().map(|gap| format!("{BAD}not checked:{BAD:#} {}", printable(gap)));
    paragraphs
        .push(notes.chain(gaps).chain([verdict(report, view)]).collect::<Vec<_>>().join("\n"));
    paragraphs.join("\n\n") + "\n"
}

/// A paragraph for each function, and then one for each kind that is summed up.
fn listing(all: &[Finding], binary: &Binary, summed: &BTreeSet<Kind>) -> Vec<String> {
    let (many, few): (Vec<_>, Vec<_>) =
        all.iter().filter(|it| it.binary == binary.name).partition(|it| summed.contains(&it.kind));
    let functions = few.chunk_by(|a, b| a.owner() == b.owner()).map(function);
    functions.chain(summary::paragraphs(&many)).collect()
}

fn heading(binary: &Binary) -> String {
    let mut parts: Vec<String> = binary.format.iter().map(|&format| format.into()).collect();
    parts.extend(binary.architecture.clone());
    parts.dedup();
    parts.extend((binary.objects != 1).then(|| count(binary.objects, "object")));
    parts.push(format!("{} of code", count(binary.code_bytes, "byte")));
    format!("{}: {}", binary.name, parts.join(", "))
}

fn function(findings: &[&Finding]) -> String {
    let first = &findings[0];
    let mut lines = Vec::new();
    for finding in findings {
        let mut line = format!("  {:<18} {}", finding.kind.name(), finding.symbol);
        line.extend(finding.linkage.map(|linkage| format!(" ({linkage})")));
        if finding.kind == Kind::FpuControl && finding.cause == Cause::FlushToZero.name() {
            line += " (sets flush-to-zero)";
        }
        line.extend(finding.explicit.then_some(" (asked for by the source)"));
        line.extend((finding.count > 1).then(|| format!(", {} times", finding.count)));
        let Some(place) = finding.places.first() else {
            lines.push(line + ", with no direct call found");
            continue;
        };
        let at = source(&place.file, place.line).unwrap_or(place.address.clone());
        lines.push(format!("{line}, {}at {at}", if finding.count > 1 { "first " } else { "" }));
        if let Some(frame) = finding.own_frame_at(place).filter(|it| place.inlined.contains(it)) {
            let name = frame.function.as_deref().map_or("a function".into(), short);
            let at = source(&frame.file, frame.line).map(|at| format!(", at {at}"));
            lines.push(format!("{:21}inlined from {name}{}", "", at.unwrap_or_default()));
        }
    }
    if !first.callers.is_empty() {
        lines.push(format!("  {:<19}{}", "used by", first.callers.join(", ")));
    }
    let name = printable(first.function.as_deref().unwrap_or("(no function name)"));
    let object = first.object.as_ref().map(|object| format!("   in {}", printable(object)));
    let lines: Vec<String> = lines.iter().map(|line| printable(line)).collect();
    format!("{BOLD}{name}{BOLD:#}{}\n{}", object.unwrap_or_default(), lines.join("\n"))
}

pub(super) fn verdict(report: &Report, view: View) -> String {
    let mut verdict = match (report.findings.len(), report.unchecked.is_empty()) {
        (0, true) if view.advice_fails && !report.advice.is_empty() => "no findings".into(),
        (0, true) => format!("{GOOD}no findings{GOOD:#}"),
        (0, false) => "no findings in what could be checked".into(),
        (findings, _) => format!("{BAD}{}{BAD:#}", count(findings, "finding")),
    };
    if !report.advice.is_empty() {
        let style = if view.advice_fails { BAD } else { Style::new() };
        verdict += &format!("; {style}{} of advice{style:#}", count(report.advice.len(), "piece"));
    }
    for (number, why) in [(report.allowed, "allowed"), (report.outside, "outside --only")] {
        if number > 0 {
            verdict += &format!("; {} {why}", count(number, "use"));
        }
    }
    verdict
}
