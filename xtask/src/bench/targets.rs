//! The project's speed targets, and how a run stands against them.

use super::functions::Times;
use super::print_table;

/// The functions that the headline ratios average over, by `f64` name.
pub const HEADLINE: [&str; 7] = ["sin", "tan", "acos", "exp", "log", "atan2", "pow"];

pub struct Figure {
    pub what: String,
    pub value: f64,
    pub target: Target,
}

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
}

pub fn of_functions(all: &[Times]) -> Vec<Figure> {
    let ratio = |times: &Times, ours: &str, theirs: &str| {
        Some(times.throughput[ours] / times.throughput.get(theirs)?)
    };
    let mean = |families: &[&str], suffix: &str, ours: &str, theirs: &str, limit: f64| {
        let included = all.iter().filter(|times| {
            families.iter().any(|family| format!("{family}{suffix}") == times.function)
        });
        let product: f64 = included.filter_map(|times| ratio(times, ours, theirs)).product();
        let (path, width) =
            (ours.replace("samebits", "scalar"), if suffix == "f" { "f32" } else { "f64" });
        Figure {
            what: format!("Time of {path} {width} over {theirs}"),
            value: product.powf(1.0 / families.len() as f64),
            target: Target::AtMost(limit),
        }
    };
    let against_core_math = all
        .iter()
        .filter_map(|times| Some((ratio(times, "samebits", "core-math")?, times.function)));
    let (worst, function) = against_core_math.fold((0.0, ""), |a, b| if b.0 > a.0 { b } else { a });
    vec![
        mean(&HEADLINE, "f", "samebits", "core-math", 1.0),
        mean(&HEADLINE, "f", "samebits", "libm", 0.6),
        mean(&HEADLINE, "", "samebits", "core-math", 1.25),
        Figure {
            what: format!("Time of the worst function ({function}) over core-math"),
            value: worst,
            target: Target::AtMost(2.0),
        },
        mean(&HEADLINE, "f", "soft", "swfp", 1.0),
        mean(&HEADLINE, "", "soft", "swfp", 1.0),
        mean(&["sin", "exp", "log"], "f", "batch", "SLEEF", 1.25),
        mean(&["sin", "exp", "log"], "", "batch", "SLEEF", 2.0),
    ]
}

pub fn print(figures: &[Figure]) {
    let rows = figures.iter().map(|Figure { what, value, target }| {
        let (target, met) = match target {
            Target::AtMost(limit) => (format!("≤ {limit}"), value <= limit),
            Target::AtLeast(limit) => (format!("≥ {limit}"), value >= limit),
        };
        let digits = if *value < 100.0 { 2 } else { 0 };
        vec![
            what.clone(),
            format!("{value:.digits$}"),
            target,
            if met { "yes" } else { "no" }.into(),
        ]
    });
    print_table("Targets", &["Figure", "Measured", "Target", "Met"], rows);
}
