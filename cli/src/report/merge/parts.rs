//! Puts the parts of each partitioned run together again.

use super::read::Source;
use super::repeats::is_repeat;
use crate::error::Result;
use crate::report::{Cell, Part, Status, SuiteReport};

/// A cell, and the file that it came from.
type Found<'a> = (&'a str, &'a Cell);

/// Every whole cell, with the file of its first part.
pub fn join(sources: &[Source]) -> Result<Vec<(&str, Cell)>> {
    let is_partitioned_like = |a: &Cell, b: &Cell| {
        (a.partition.is_some() && b.partition.is_some())
            && (&a.target, a.flags(), &a.label) == (&b.target, b.flags(), &b.label)
    };
    let is_copy = |a: &Cell, b: &Cell| is_repeat(a, b) && is_repeat(b, a);
    let mut runs: Vec<Vec<Found>> = Vec::new();
    for source in sources {
        for cell in &source.cells {
            match runs.iter_mut().find(|run| is_partitioned_like(run[0].1, cell)) {
                Some(run) if run.iter().any(|part| is_copy(cell, part.1)) => {}
                Some(run) => run.push((&source.file, cell)),
                None => runs.push(vec![(&source.file, cell)]),
            }
        }
    }
    runs.iter().map(|run| Ok((run[0].0, whole(run)?))).collect()
}

fn whole(run: &[Found]) -> Result<Cell> {
    let (first_file, first) = run[0];
    let Some(plan) = &first.partition else { return Ok(first.clone()) };
    let mut slots: Vec<Option<Found>> = vec![None; plan.count as usize];
    for &(file, cell) in run {
        let part = cell.partition.as_ref().unwrap_or(plan);
        if let Some(how) = mismatch(part, plan) {
            return Err(bad_input!("{file} {how} than {first_file}"));
        }
        if let Some((other, _)) = slots[part.index as usize - 1].replace((file, cell)) {
            let Part { index, count, .. } = part;
            return Err(bad_input!("{other} and {file} are both part {index}/{count} of {cell}"));
        }
    }

    let parts: Vec<&Cell> = slots.iter().flatten().map(|&(_, cell)| cell).collect();
    let mut status = Status::of_all(parts.iter().map(|part| part.status));
    let mut errors: Vec<_> = parts.iter().filter_map(|part| part.error.clone()).collect();
    let mut suites = gather(&parts);
    let missing = (1..).zip(&slots).filter(|(_, slot)| slot.is_none());
    let missing: Vec<_> = missing.map(|(index, _)| format!("{index}/{}", plan.count)).collect();
    if !missing.is_empty() {
        status = status.max(Status::Error);
        errors.push(format!("there is no report of part {}", missing.join(", ")));
        // Some of its blocks were in the missing parts.
        for suite in
            suites.iter_mut().filter(|s| s.name == samebits_harness::__private::exhaustive::SUITE)
        {
            suite.absorb(SuiteReport {
                error: Some("blocks are missing".into()),
                ..Default::default()
            });
        }
    }
    let error = (!errors.is_empty()).then(|| errors.join("\n"));
    Ok(Cell { status, error, partition: None, suites, ..first.clone() })
}

fn mismatch(part: &Part, plan: &Part) -> Option<&'static str> {
    if part.count != plan.count {
        Some("has another number of partitions")
    } else if !part.work.eq_ignore_ascii_case(&plan.work) {
        Some("is a part of another choice of suites")
    } else {
        (!part.vectors.eq_ignore_ascii_case(&plan.vectors))
            .then_some("was run against other vectors")
    }
}

/// Takes a suite from each part in turn, which is the order in which they were dealt.
fn gather(parts: &[&Cell]) -> Vec<SuiteReport> {
    let most = parts.iter().map(|part| part.suites.len()).max().unwrap_or(0);
    let dealt = (0..most).flat_map(|round| parts.iter().filter_map(move |p| p.suites.get(round)));
    let mut suites: Vec<SuiteReport> = Vec::new();
    for suite in dealt.cloned() {
        match suites.iter_mut().find(|known| known.name == suite.name) {
            Some(blocks) => blocks.absorb(suite),
            None => suites.push(suite),
        }
    }
    suites
}
