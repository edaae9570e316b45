//! The reports for a person at a terminal.

use samebits_harness::causes::Cause;

use super::compiler::Language;
use super::golden::Wrong;
use super::project::{Project, SetVerdict};
use super::verdict::{GuiltySet, Mend, Verdict};
use crate::output::{BAD, GOOD, count, distinct, printable};
use crate::report::Status;

/// JSON has them all.
const MOST_NAMED: usize = 10;
const MOST_INSTRUCTIONS: usize = 4;

pub fn single(verdict: &Verdict) -> String {
    let last = match verdict.status {
        Status::Identical => "identical: the probes are sound, and the scene has the golden bits",
        Status::Diverged => "diverged",
        _ => "could not run",
    };
    paragraph(verdict, &[]) + &ending(&[verdict], verdict.status, last)
}

pub fn project(project: &Project) -> String {
    let Project { status, sets, skipped, .. } = project;
    let mut paragraphs: Vec<_> =
        sets.iter().map(|set| paragraph(&set.verdict, &set.files)).collect();
    if !skipped.is_empty() {
        let heading = format!("SKIP  {} in other languages\n", count(skipped.len(), "file"));
        paragraphs.push(heading + &indented(labelled("files:", some(skipped))));
    }
    let with = |status| sets.iter().filter(move |set| set.verdict.status == status);
    let identical = with(Status::Identical).count();
    let all = count(sets.len(), "flag set");
    let mut last = match with(Status::Skipped).next() {
        Some(_) => format!("{all} listed, and none run"),
        None => format!("{identical} of {all} identical"),
    };
    for (status, words) in [(Status::Diverged, "diverged"), (Status::Error, "could not run")] {
        let files = distinct(with(status).flat_map(|set: &SetVerdict| &set.files)).len();
        if files > 0 {
            last += &format!(", {} {words} ({})", with(status).count(), count(files, "file"));
        }
    }
    let verdicts: Vec<_> = sets.iter().map(|set| &set.verdict).collect();
    paragraphs.join("\n") + &ending(&verdicts, *status, &last)
}

/// A project's sets mostly share a math library, so its advice is given once.
fn ending(verdicts: &[&Verdict], status: Status, last: &str) -> String {
    let advice = || verdicts.iter().flat_map(|verdict| &verdict.advice);
    let mut text = String::from("\n");
    for (cause, fix) in distinct(advice().map(|it| (it.cause, it.fix))) {
        let messages = distinct(advice().filter(|it| it.fix == fix).map(|it| it.message.clone()));
        text += &format!("advice: {cause}: {fix}\n{}\n", indented(messages));
    }
    let style = if status <= Status::Skipped { GOOD } else { BAD };
    text + &format!("{style}{last}{style:#}\n")
}

fn paragraph(verdict: &Verdict, files: &[String]) -> String {
    let (style, label) = match verdict.status {
        Status::Identical => (GOOD, "ok"),
        Status::Diverged => (BAD, "FAIL"),
        Status::Skipped => (anstyle::Style::new(), "set"),
        Status::Error => (BAD, "ERROR"),
    };
    let mut lines: Vec<_> =
        verdict.error.iter().flat_map(|it| it.lines()).map(String::from).collect();
    if verdict.status == Status::Diverged {
        lines.extend(difference(verdict.divergence.as_ref()));
        let describe = |name: &&str| {
            format!("{name}: {}", Cause::from_name(name).map_or("", Cause::description))
        };
        let mut causes: Vec<_> = verdict.causes.iter().map(describe).collect();
        causes.extend(causes.is_empty().then(|| "unknown: no probe fired".into()));
        lines.extend(labelled("cause:", causes));
        let seen = verdict.instructions.as_deref().unwrap_or_default();
        let more = if seen.len() > MOST_INSTRUCTIONS { ", ..." } else { "" };
        let shown = seen.chunks(MOST_INSTRUCTIONS).take(1).map(|first| first.join(", ") + more);
        lines.extend(labelled("code:", shown.collect()));
        lines.extend(labelled("guilty:", verdict.guilty_sets.iter().map(guilty).collect()));
        lines.extend(fix(verdict));
    }
    lines.extend(labelled("ignored:", some(&verdict.ignored)));
    lines.extend(labelled("files:", some(files)));
    let title =
        format!("{style}{label:5}{style:#} {}", printable(&command(verdict, &verdict.command)));
    title.trim_end().to_owned() + "\n" + &indented(lines)
}

fn command(verdict: &Verdict, line: &str) -> String {
    match verdict.language {
        Some(Language::Rust) => format!("rustc {line}"),
        Some(_) => line.into(),
        None => "a command that cannot be read".into(),
    }
}

fn difference(divergence: Option<&Wrong>) -> Vec<String> {
    let Some(Wrong { scene, divergence }) = divergence else {
        return vec!["the scene has the golden bits, but other code may not".into()];
    };
    format!("{scene}: {divergence}").lines().map(String::from).collect()
}

fn guilty(GuiltySet { flags, causes, by_default }: &GuiltySet) -> String {
    let who = match (flags.join(" "), by_default) {
        (flags, _) if flags.is_empty() => "the compiler's default".into(),
        (flags, true) => format!("the compiler's default, with {flags}"),
        (flags, false) => flags,
    };
    if causes.is_empty() { who } else { format!("{who} ({})", causes.join(", ")) }
}

fn fix(verdict: &Verdict) -> Vec<String> {
    let Some(Mend { command: mended, remove, add }) = &verdict.mend else {
        return labelled(
            "fix:",
            vec!["no change of flags that was tried gave the right bits".into()],
        );
    };
    let edits = [("remove", remove), ("add", add)].into_iter().filter(|edit| !edit.1.is_empty());
    let edits: Vec<_> = edits.map(|(verb, flags)| format!("{verb} {}", flags.join(" "))).collect();
    let run = format!("this was run, and is identical: {}", command(verdict, mended));
    labelled("fix:", vec![edits.join(", and "), run])
}

fn some(names: &[String]) -> Vec<String> {
    let rest = names.len().saturating_sub(MOST_NAMED);
    let more = (rest > 0).then(|| format!("and {rest} more, which --format json lists"));
    names.iter().take(MOST_NAMED).cloned().chain(more).collect()
}

fn labelled(label: &str, lines: Vec<String>) -> Vec<String> {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| format!("{label:9}{line}")).collect()
}

fn indented(lines: Vec<String>) -> String {
    lines.iter().map(|line| format!("  {}\n", printable(line).trim_end())).collect()
}
