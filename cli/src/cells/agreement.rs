//! Which cells agree with each other. With another math library the vectors are not expected to
//! hold, and what matters is which platforms could still play together.

use std::collections::BTreeMap;

use samebits_harness::Backend;
use serde::Serialize;

use super::cell::Cell;
use crate::output::count;
use crate::report::{Report, Status};

/// Cells with the same digest in every suite.
#[derive(Serialize)]
struct Group {
    backend: &'static str,
    tier: &'static str,
    matches_vectors: bool,
    /// Places in the report's `cells`.
    cells: Vec<usize>,
    targets: Vec<String>,
}

/// Adds `groups`, and a note for each set of cells that ran the same work.
pub fn add(cells: &[Cell], report: &mut Report) {
    let mut comparable = BTreeMap::<_, Vec<(Vec<_>, Group)>>::new();
    for (index, (cell, result)) in cells.iter().zip(&report.cells).enumerate() {
        let digests: Option<Vec<_>> = result.suites.iter().map(|it| it.digest.as_ref()).collect();
        let Some(digests) = digests.filter(|digests| !digests.is_empty()) else { continue };
        if !matches!(cell.backend, Backend::Std | Backend::Libm) {
            continue;
        }
        let (backend, tier) = (cell.backend.name(), cell.tier.name());
        let suites: Vec<_> = result.suites.iter().map(|suite| &*suite.name).collect();
        let groups = comparable.entry((backend, tier, suites)).or_default();
        let place = groups.iter().position(|(theirs, _)| *theirs == digests).unwrap_or_else(|| {
            let matches_vectors = result.status == Status::Identical;
            let group = Group { backend, tier, matches_vectors, cells: vec![], targets: vec![] };
            groups.push((digests, group));
            groups.len() - 1
        });
        groups[place].1.cells.push(index);
        groups[place].1.targets.push(cell.target.clone());
    }

    let mut all = Vec::new();
    for ((backend, tier, suites), groups) in comparable {
        let number = count(groups.len(), "group");
        let mut note =
            format!("Cells that agree with each other ({backend} backend, {tier} tier): {number}");
        for ((_, group), number) in groups.iter().zip(1..) {
            let mark = if group.matches_vectors { ", which matches the vectors" } else { "" };
            note += &format!("\n  group {number}{mark}:");
            note.extend(group.cells.iter().map(|&index| format!("\n    {}", report.cells[index])));
        }
        let splits = |place: usize| groups.iter().any(|(own, _)| own[place] != groups[0].0[place]);
        let split: Vec<_> =
            (0..suites.len()).filter(|&at| splits(at)).map(|at| suites[at]).collect();
        if !split.is_empty() {
            note += &format!("\n  they differ in {}", split.join(", "));
        }
        report.notes.push(note);
        all.extend(groups.into_iter().map(|(_, group)| group));
    }
    if !all.is_empty() {
        report.more.insert("groups".into(), serde_json::json!(all));
    }
}
