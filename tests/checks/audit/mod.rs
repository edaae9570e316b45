//! `samebits audit` must find exactly what each binary holds. None of them is run.

mod advice;
mod dotnet;
mod formats;
mod ours;
mod stored;
mod verdicts;
mod views;

use serde_json::Value;

use crate::Tests;
use crate::shell::Shell;
use crate::text::{items, json, plain};

pub fn add(tests: &mut Tests) {
    advice::add(tests);
    dotnet::add(tests);
    formats::add(tests);
    ours::add(tests);
    verdicts::add(tests);
    views::add(tests);
    tests.slow("stored_binaries", stored::are_fresh);
}

#[track_caller]
pub fn report(sh: &Shell, code: i32, arguments: &str) -> Value {
    json(&sh.expect(code, "", format!("$SAMEBITS audit --format json {arguments}")))
}

/// Each finding as function/kind/symbol, and +ftz if it flushes.
fn findings(report: &Value) -> impl Iterator<Item = String> {
    items(&report["findings"]).map(|finding| {
        let [function, kind, symbol] =
            ["function", "kind", "symbol"].map(|key| plain(&finding[key]));
        // An FMA's operand order is the compiler's choice.
        let symbol = ["132", "213", "231"].iter().fold(symbol, |it, order| it.replace(order, ""));
        let flushes = if finding["cause"] == "flush-to-zero" { "+ftz" } else { "" };
        format!("{function}/{kind}/{}{flushes}", symbol.replace(' ', "-"))
    })
}

/// The order does not count, but repeats do.
#[track_caller]
fn same_words(found: impl Iterator<Item = String>, wanted: &str) {
    let mut found: Vec<_> = found.collect();
    let mut wanted: Vec<_> = wanted.split_whitespace().collect();
    found.sort();
    wanted.sort();
    assert_eq!(found, wanted);
}

/// With no finding wanted, the audit must pass.
#[track_caller]
pub fn finds(sh: &Shell, wanted: &str, arguments: &str) {
    same_words(findings(&report(sh, (!wanted.is_empty()).into(), arguments)), wanted);
}
