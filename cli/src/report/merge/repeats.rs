//! Counts each run once, however many of the reports hold it.

use crate::report::{Cell, SuiteReport};

/// The target of the cell that stands for those which `--min-cells` misses.
pub const MISSING: &str = "(missing)";

/// Whether `cell` holds nothing but runs that `other` holds too. Two runs never take the same
/// number of microseconds in every suite.
pub fn is_repeat(cell: &Cell, other: &Cell) -> bool {
    fn run(suite: &SuiteReport) -> impl PartialEq {
        (&suite.name, suite.status, &suite.digest, &suite.vector, suite.microseconds)
    }
    let place = |cell: &Cell| cell.partition.as_ref().map(|part| (part.index, part.count));
    cell.to_string() == other.to_string()
        && (place(cell), cell.expected_to_diverge) == (place(other), other.expected_to_diverge)
        && match &cell.suites[..] {
            [] => other.suites.is_empty() && cell.error == other.error,
            suites => suites.iter().all(|own| other.suites.iter().any(|it| run(own) == run(it))),
        }
}

/// Without the cells that an earlier merge, or a copy, only repeats. `is_original` says whether a
/// file is the report of `verify`, whose word outranks that of a merge.
pub fn removed(cells: Vec<(&str, Cell)>, is_original: impl Fn(&str) -> bool) -> Vec<(&str, Cell)> {
    let rank = |place: usize| {
        let (file, cell) = &cells[place];
        (!is_original(file), usize::MAX - cell.suites.len(), cell.error.is_some(), place)
    };
    let is_outranked = |own: usize| {
        let mut others = (0..cells.len()).filter(|&other| cells[other].0 != cells[own].0);
        others.any(|other| is_repeat(&cells[own].1, &cells[other].1) && rank(other) < rank(own))
    };
    let is_kept: Vec<_> = (0..cells.len()).map(|place| !is_outranked(place)).collect();
    let mut kept: Vec<_> =
        cells.into_iter().zip(is_kept).filter(|it| it.1).map(|it| it.0).collect();
    // An earlier merge's complaint goes when all that it had is here anew.
    let tellers: Vec<_> = kept.iter().filter(|it| it.1.target != MISSING).map(|it| it.0).collect();
    kept.retain(|(file, _)| tellers.is_empty() || tellers.contains(file));
    kept
}
