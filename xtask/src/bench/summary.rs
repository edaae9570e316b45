//! A run in a few figures.

use super::functions::{ByLibrary, Times};
use super::print_table;

/// The functions that the scalar means are over, by `f64` name.
pub const HEADLINE: [&str; 7] = ["sin", "tan", "acos", "exp", "log", "atan2", "pow"];

/// The same for `batch`.
const IN_BATCH: [&str; 6] = ["sin", "exp", "log", "acos", "tanh", "log1p"];

const EXACT_PEERS: &[&str] = &["core-math", "pxfm"];

pub struct Figure {
    pub what: String,
    pub value: f64,
}

/// Which times to compare: throughput or latency.
type Pick = fn(&Times) -> &ByLibrary;

/// The geometric mean of our time over the fastest peer's, and the worst such ratio.
fn row<'a>(
    group: &str,
    all: impl Iterator<Item = &'a Times>,
    pick: Pick,
    ours: &str,
    peers: &[&str],
) -> Option<Vec<String>> {
    let ratio = |times: &'a Times| {
        let fastest =
            peers.iter().filter_map(|peer| pick(times).get(peer).copied()).reduce(f64::min)?;
        Some((&times.label, pick(times).get(ours)? / fastest))
    };
    let ratios: Vec<(&String, f64)> = all.filter_map(ratio).collect();
    let mean = (ratios.iter().map(|it| it.1.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let (name, worst) = ratios.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(vec![
        group.into(),
        peers.join(" or "),
        format!("{mean:.2}"),
        format!("{worst:.2}, {name}"),
    ])
}

pub fn print(all: &[Times], games: &[Times]) {
    let (throughput, latency): (Pick, Pick) = (|it| &it.throughput, |it| &it.latency);
    let mut rows = vec![
        row("Inputs that games use", games.iter(), throughput, "samebits", &["glibc"]),
        row("Throughput, every function", all.iter(), throughput, "samebits", EXACT_PEERS),
    ];
    for (what, families, pick, ours, peers) in [
        ("Throughput", &HEADLINE[..], throughput, "samebits", EXACT_PEERS),
        ("Latency", &HEADLINE, latency, "samebits", EXACT_PEERS),
        ("`batch`", &IN_BATCH, throughput, "batch", &["SLEEF"]),
        ("`batch`", &IN_BATCH, throughput, "batch", &["SLEEF FMA"]),
        ("`soft`", &HEADLINE, throughput, "soft", &["swfp"]),
    ] {
        for (width, suffix) in [("f32", "f"), ("f64", "")] {
            let is_included =
                |it: &&Times| families.iter().any(|name| format!("{name}{suffix}") == it.label);
            rows.push(row(
                &format!("{what}, {width}"),
                all.iter().filter(is_included),
                pick,
                ours,
                peers,
            ));
        }
    }
    print_table(
        "Our time over the peer's",
        &["Group", "Peer", "Mean", "Worst"],
        rows.into_iter().flatten(),
    );
}

pub fn print_figures(figures: &[Figure]) {
    let rows = figures.iter().map(|Figure { what, value }| {
        vec![what.clone(), format!("{value:.*}", if *value < 100.0 { 2 } else { 0 })]
    });
    print_table("Arithmetic and hashing", &["Figure", "Measured"], rows);
}
