//! Sets two traces' notes side by side. A desync report's notes describe its machine.

use std::collections::BTreeSet;

use crate::dumps::Summary;

/// These come first, in this order.
const MACHINE: [&str; 4] = ["fingerprint", "fpu", "first-fpu-fault", "self-test"];

pub struct Row<'r> {
    pub key: &'r str,
    pub values: [Option<&'r str>; 2],
}

impl Row<'_> {
    pub fn differs(&self) -> bool {
        self.values[0] != self.values[1]
    }
}

fn values<'r>(runs: &'r [Summary; 2], key: &str) -> [Option<&'r str>; 2] {
    runs.each_ref().map(|run| run.notes.get(key).map(String::as_str))
}

/// One for each key that either run has.
pub fn rows(runs: &[Summary; 2]) -> Vec<Row<'_>> {
    let keys: BTreeSet<_> = runs.iter().flat_map(|run| run.notes.keys()).collect();
    let mut rows: Vec<_> =
        keys.into_iter().map(|key| Row { key, values: values(runs, key) }).collect();
    rows.sort_by_key(|row| MACHINE.iter().position(|&key| key == row.key).unwrap_or(usize::MAX));
    rows
}

/// What the notes of desync reports suggest.
pub fn remarks(runs: &[Summary; 2], is_unexplained: bool) -> Vec<String> {
    let mut remarks = Vec::new();
    for run in runs {
        let fpu = run.notes.get("fpu").filter(|fpu| !fpu.starts_with("no fault"));
        if let Some(fault) = run.notes.get("first-fpu-fault").or(fpu) {
            remarks.push(format!(
                "the FPU of {} was in a bad mode: {fault}; check it each tick with samebits::fpenv",
                run.file
            ));
        }
        if run.notes.contains_key("self-test") {
            remarks.push(format!("the machine of {} did not pass the self-test", run.file));
        }
    }
    if let [Some(a), Some(b)] = values(runs, "match")
        && a != b
    {
        remarks.push("these reports are of different matches".into());
    }
    if let [Some(a), Some(b)] = values(runs, "fingerprint") {
        let schemes = [a, b].map(|fingerprint| fingerprint.split('-').next());
        if schemes[0] != schemes[1] {
            remarks
                .push("the fingerprints are of different schemes, and cannot be compared".into());
        } else if a != b {
            remarks.push(
                "the fingerprints differ: the two machines compute floats differently".into(),
            );
        } else if is_unexplained
            && remarks.is_empty()
            && values(runs, "fpu").iter().all(Option::is_some)
        {
            remarks.push(
                "the fingerprints agree and neither FPU had a fault: run the sync tests, and \
                 `samebits audit` on the game"
                    .into(),
            );
        }
    }
    remarks
}
