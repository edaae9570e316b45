//! The findings as one page, with the plot of the spread.

use super::findings::{Findings, SIDES};
use super::notes;
use crate::report::html::{escape, growth, page, preformatted};

pub fn render(findings: &Findings, limit: u16) -> String {
    let (verdict, [expected, actual]) = (findings.verdict(), &findings.runs);
    let mut body = format!(
        "<header class=\"{}\">\n<p>samebits diff</p>\n<h1>{}</h1>\n<p>{} against {}</p>\n</header>\n",
        findings.status().name(),
        escape(&verdict),
        escape(&expected.file),
        escape(&actual.file),
    );
    if let Some(difference) = &findings.comparison.difference {
        let words = format!("{difference:.*}", limit.into());
        body += &format!(
            "<div class=\"card diverged\"><div>\n{}</div></div>\n",
            preformatted(words.lines())
        );
    }
    let remarks = findings.remarks();
    if !remarks.is_empty() {
        let items = remarks.iter().map(|remark| format!("<li>{}</li>\n", escape(remark)));
        body += &format!("<ul>\n{}</ul>\n", items.collect::<String>());
    }
    page(&verdict, &(body + &spread(findings) + &runs(findings)))
}

fn spread(findings: &Findings) -> String {
    let rows = findings.milestones(10).into_iter().map(|at| {
        let ulps = at.ulps.map_or("–".into(), |ulps| ulps.to_string());
        format!("<tr><td>{}</td><td>{}</td><td>{ulps}</td></tr>\n", at.tick, at.fields)
    });
    let rows: String = rows.collect();
    if rows.is_empty() {
        return rows;
    }
    format!(
        "<h2>How it spreads</h2>\n<div class=\"spread\">\n{}<table class=\"facts\">\n\
         <tr><th>Tick</th><th>Fields that differ</th><th>Greatest distance, in ulps</th></tr>\n\
         {rows}</table>\n</div>\n",
        growth::plot(&findings.growth()),
    )
}

fn runs(findings: &Findings) -> String {
    let row = |name: &str, values: [&str; 2], is_marked: bool| {
        let [a, b] = values.map(|value| value.lines().map(escape).collect::<Vec<_>>().join("<br>"));
        let (class, mark) = if is_marked { (" class=\"diverged\"", " ≠") } else { ("", "") };
        format!("<tr{class}><th>{}{mark}</th><td>{a}</td><td>{b}</td></tr>\n", escape(name))
    };
    let [a, b] = &findings.runs;
    let mut rows = row("file", [&a.file, &b.file], false);
    rows += &row("holds", [&a.to_string(), &b.to_string()], false);
    for note in notes::rows(&findings.runs) {
        rows += &row(note.key, note.values.map(|value| value.unwrap_or("–")), note.differs());
    }
    let [expected, actual] = SIDES;
    format!(
        "<h2>The runs</h2>\n<table class=\"facts\">\n\
         <tr><th></th><th>{expected}</th><th>{actual}</th></tr>\n{rows}</table>\n"
    )
}
