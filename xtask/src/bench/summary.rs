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

/// Our time over that of the fastest of these peers, if any has the function.
pub fn ratio(times: &ByLibrary, ours: &str, peers: &[&str]) -> Option<f64> {
    let fastest = peers.iter().filter_map(|peer| times.get(peer).copied()).reduce(f64::min)?;
    Some(times.get(ours)? / fastest)
}

/// The geometric mean of the ratios, and the worst one.
fn row<'a>(
    group: &str,
    peer: &str,
    ratios: impl Iterator<Item = (&'a str, Option<f64>)>,
) -> Vec<String> {
    let ratios: Vec<(&str, f64)> =
        ratios.filter_map(|(name, ratio)| Some((name, ratio?))).collect();
    let mean = (ratios.iter().map(|it| it.1.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let (name, worst) = ratios.into_iter().fold(("", 0.0), |a, b| if b.1 > a.1 { b } else { a });
    vec![group.into(), peer.into(), format!("{mean:.2}"), format!("{worst:.2} ({name})")]
}

pub fn print(all: &[Times], games: &[Times]) {
    type Pick = fn(&Times) -> &ByLibrary;
    let (throughput, latency): (Pick, Pick) = (|it| &it.throughput, |it| &it.latency);
    let exact = "core-math or pxfm";
    let against = |times: &'_ [Times], ours, peers| -> Vec<(String, Option<f64>)> {
        times.iter().map(|it| (it.label.clone(), ratio(&it.throughput, ours, peers))).collect()
    };
    let whole = |group: &str, peer: &str, ratios: Vec<(String, Option<f64>)>| {
        row(group, peer, ratios.iter().map(|(name, ratio)| (name.as_str(), *ratio)))
    };
    let mut rows =
        vec![whole("Inputs that games use", "glibc", against(games, "samebits", &["glibc"]))];
    for (what, families, pick, ours, peer, peers) in [
        ("Throughput", &HEADLINE[..], throughput, "samebits", exact, EXACT_PEERS),
        ("Latency", &HEADLINE, latency, "samebits", exact, EXACT_PEERS),
        ("`batch`", &IN_BATCH, throughput, "batch", "SLEEF", &["SLEEF"]),
        ("`batch`", &IN_BATCH, throughput, "batch", "SLEEF FMA", &["SLEEF FMA"]),
        ("`soft`", &HEADLINE, throughput, "soft", "swfp", &["swfp"]),
    ] {
        for (width, suffix) in [("f32", "f"), ("f64", "")] {
            let included = all
                .iter()
                .filter(|it| families.iter().any(|family| format!("{family}{suffix}") == it.label));
            let ratios = included.map(|it| (it.label.as_str(), ratio(pick(it), ours, peers)));
            rows.push(row(&format!("{what}, {width}"), peer, ratios));
        }
    }
    rows.push(whole("Throughput, every function", exact, against(all, "samebits", EXACT_PEERS)));
    print_table("Our time over the peer's", &["Group", "Peer", "Mean", "Worst"], rows);
}

pub fn print_figures(figures: &[Figure]) {
    let rows = figures.iter().map(|Figure { what, value }| {
        vec![what.clone(), format!("{value:.*}", if *value < 100.0 { 2 } else { 0 })]
    });
    print_table("Arithmetic and hashing", &["Figure", "Measured"], rows);
}
