//! The chart of docs/internals/performance.md: a group of bars for each headline function.

use super::functions::Times;
use super::summary::HEADLINE;

/// A library, its name in the legend, and its colour.
const SERIES: [(&str, &str, &str); 4] = [
    ("batch", "samebits::batch", "#56b4e9"),
    ("samebits", "samebits", "#0072b2"),
    ("core-math", "core-math (exact, FMA)", "#e69f00"),
    ("libm", "libm crate (inexact)", "#999999"),
];

const PANEL_WIDTH: usize = 400;
const BAR: usize = 11;
const GROUP: usize = BAR * (SERIES.len() + 1);
const TOP: usize = 64;

/// Bars are cut off at this many nanoseconds.
const LONGEST: f64 = 30.0;

pub fn draw(all: &[Times]) -> String {
    let text = |x: usize, y: usize, size: u32, content: &str| {
        format!(r#"<text x="{x}" y="{y}" font-size="{size}">{content}</text>"#)
    };
    let bar = |x: usize, y: usize, length: usize, colour: &str| {
        format!(r#"<rect x="{x}" y="{y}" width="{length}" height="{}" fill="{colour}"/>"#, BAR - 1)
    };
    let mut shapes = vec![text(16, 24, 15, "Nanoseconds a call, throughput: shorter is faster")];
    for (place, (_, label, colour)) in SERIES.into_iter().enumerate() {
        shapes.extend([
            bar(16 + 190 * place, 37, BAR, colour),
            text(32 + 190 * place, 46, 12, label),
        ]);
    }
    for (panel, suffix) in ["f", ""].into_iter().enumerate() {
        for (group, family) in HEADLINE.into_iter().enumerate() {
            let name = format!("{family}{suffix}");
            let Some(times) = all.iter().find(|times| times.label == name) else { continue };
            let (x, y) = (70 + panel * PANEL_WIDTH, TOP + group * GROUP);
            shapes.push(text(x - 54, y + 2 * BAR + 4, 13, &name));
            for (row, (library, _, colour)) in SERIES.into_iter().enumerate() {
                let time = times.throughput[library];
                let length = (time.min(LONGEST) * 8.5) as usize;
                let label = format!("{time:.1}{}", if time > LONGEST { " (cut off)" } else { "" });
                shapes.extend([
                    bar(x, y + row * BAR, length, colour),
                    text(x + length + 4, y + row * BAR + 9, 10, &label),
                ]);
            }
        }
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" font-family=\"sans-serif\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}\n</svg>\n",
        2 * PANEL_WIDTH,
        TOP + HEADLINE.len() * GROUP,
        shapes.join("\n")
    )
}
