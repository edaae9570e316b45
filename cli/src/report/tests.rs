//! Tests of the views.

use serde_json::{Value, json};

use super::outputs::{Format, render};
use super::*;
use crate::error::Exit;

fn cell(target: &str, rustflags: &str, suites: Value) -> Cell {
    let cell = Cell::new(target, rustflags, serde_json::from_value(suites).unwrap());
    Cell { runner: Some("native".into()), ..cell }
}

fn passing() -> Value {
    json!([
        {"name": "orbit-f32", "status": "identical", "digest": "0123456789abcdef", "microseconds": 1500},
        {"name": "functions-f32", "status": "identical", "digest": "fedcba9876543210"},
    ])
}

fn diverging() -> Value {
    json!([
        {"name": "orbit-f32", "status": "diverged", "digest": "1111111111111111", "divergence": {
            "last_good_tick": 2, "tick": 3, "state_tick": 3, "field": "bodies[17].vel.x", "field_count": 5,
            "expected": "0x3f3504f3", "expected_decimal": "0.70710677",
            "actual": "0x3f3504f4", "actual_decimal": "0.7071068", "ulps": 1,
            "causes": ["fma-contraction"], "fixes": ["remove -Cllvm-args=-fp-contract=fast"],
            "growth": [{"tick": 3, "fields": 5, "ulps": 1}, {"tick": 9, "fields": 40, "ulps": 70000}],
        }},
        {"name": "functions-f32", "status": "diverged", "digest": "2222222222222222", "divergence": {
            "kind": "functions", "tick": 7, "field": "cosf/reported", "field_count": 1,
            "arguments": ["0x40afeddf"], "argument_decimals": ["5.497787"],
            "expected": "0x3f3504f1", "expected_decimal": "0.70710665",
            "actual": "0x3f3504f2", "actual_decimal": "0.7071067", "ulps": 1,
        }},
    ])
}

fn report(cells: Vec<Cell>) -> Report {
    Report::new("standard", "hardware", cells)
}

fn mixed() -> Report {
    report(vec![
        cell("x86_64-unknown-linux-gnu", "", passing()),
        cell("x86_64-unknown-linux-gnu", "-Cllvm-args=-fp-contract=fast", diverging()),
        Cell { expected_to_diverge: true, ..cell("i586-unknown-linux-gnu", "", diverging()) },
        Cell {
            error: Some("node is not on PATH".into()),
            ..Cell::new("wasm32-wasip1", "", vec![])
        },
    ])
}

fn plain(report: &Report, format: Format) -> String {
    anstream::adapter::strip_str(&render(report, format)).to_string()
}

#[test]
fn views() {
    insta::assert_snapshot!("text", plain(&mixed(), Format::Text));
    insta::assert_snapshot!("junit", plain(&mixed(), Format::Junit));
    insta::assert_snapshot!("markdown", plain(&mixed(), Format::Markdown));
    insta::assert_snapshot!("html", html::results::results(&mixed()).0.replace("><", ">\n<"));
    let log = plain(&mixed(), Format::Github);
    insta::assert_snapshot!(
        "annotations",
        log.strip_prefix(&plain(&mixed(), Format::Text)).unwrap()
    );
}

#[test]
fn the_page_has_each_scene_once_and_fetches_nothing() {
    let page = render(&mixed(), Format::Html);
    assert_eq!(page.matches("<figure>").count(), 1);
    assert!(page.contains("<circle") && page.contains("<polyline class=\"ulps\""));
    assert!(["http:", "https:", "src=", "url(", "<script"].iter().all(|word| !page.contains(word)));
}

#[test]
fn hostile_names_stay_text() {
    let name = "<x y=\"'>]]>&a; | [l](u) ```\x1b[2J\0\u{ffff}%0A,\r\n::stop::##[error]\n```\n# <x>";
    let mut failing = diverging();
    for key in ["field", "expected", "actual_decimal"] {
        failing[0]["divergence"][key] = name.into();
    }
    for key in ["causes", "fixes"] {
        failing[0]["divergence"][key] = json!([name]);
    }
    for key in ["name", "digest", "error"] {
        failing[0][key] = name.into();
    }
    let text = || Some(name.to_owned());
    let cell = Cell { label: text(), runner: text(), error: text(), ..cell(name, name, failing) };
    let report = Report { notes: vec![name.into()], ..Report::new(name, name, vec![cell]) };

    for format in [Format::Html, Format::Junit, Format::Markdown, Format::Github] {
        let view = render(&report, format);
        assert!(!view.contains(['\x1b', '\0', '\r', '\u{ffff}']), "{format:?}");
    }
    assert!(!render(&report, Format::Text).contains("\x1b[2J"));
    for markup in [Format::Html, Format::Junit].map(|format| render(&report, format)) {
        assert!(markup.replace("&apos;", "'").contains("&lt;x y=&quot;'&gt;]]&gt;&amp;a;"));
        assert!(["<x", "y=\"'", "]]>", "&a;"].iter().all(|raw| !markup.contains(raw)));
    }

    let markdown = render(&report, Format::Markdown);
    let outside_fences: String = markdown.split("\n````").step_by(2).collect();
    assert!(outside_fences.contains(r"\<x y=") && outside_fences.contains("cosf/reported"));
    for raw in ["<x", "[l", "| \\[", "``"] {
        let prose = outside_fences.split("```text").next().unwrap();
        assert_eq!(prose.matches(raw).count(), prose.matches(&format!("\\{raw}")).count(), "{raw}");
    }

    let log = render(&report, Format::Github);
    let commands: Vec<_> = log.lines().filter(|line| line.trim_start().starts_with("::")).collect();
    assert!(commands.len() == 3 && !log.contains("##["), "{log}");
    for command in commands {
        let (title, _) = command.strip_prefix("::error title=").unwrap().split_once("::").unwrap();
        assert!(title.contains("%250A%2C") && title.ends_with("<x>"), "{title}");
    }
}

#[test]
fn a_negative_control_passes_only_by_diverging() {
    let exit =
        |suites| report(vec![Cell { expected_to_diverge: true, ..cell("t", "", suites) }]).exit();
    let exits = [diverging(), passing(), json!([])].map(exit);
    assert_eq!(exits, [Exit::Success, Exit::Diverged, Exit::CouldNotRun]);
}

#[test]
fn passes_with_different_digests_are_a_divergence() {
    let mut other = passing();
    other[1]["digest"] = "00".into();
    let exit = |second| report(vec![cell("a", "", passing()), cell("b", "", second)]).exit();
    assert_eq!([passing(), other].map(exit), [Exit::Success, Exit::Diverged]);
}

#[test]
fn many_cells_wrap_and_none_is_lost() {
    let targets: Vec<_> = (10..35).map(|number| format!("a-long-target-{number}")).collect();
    let text =
        plain(&report(targets.iter().map(|t| cell(t, "", passing())).collect()), Format::Text);
    assert!(text.lines().all(|line| line.len() <= 120), "{text}");
    assert!(targets.iter().all(|target| text.matches(target).count() == 1), "{text}");
    assert_eq!(text.matches("01234567").count(), targets.len());
}
