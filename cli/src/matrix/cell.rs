//! A cell is one way to build the suites: a target and a set of compiler flags.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cell {
    pub target: String,
    /// As in `RUSTFLAGS`, with single spaces.
    pub rustflags: String,
}

/// Every target with every flag set, in the order given and without repeats.
pub fn product(targets: &[String], flag_sets: &[String]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for flags in flag_sets {
        let rustflags = flags.split_whitespace().collect::<Vec<_>>().join(" ");
        for target in targets {
            let cell = Cell { target: target.clone(), rustflags: rustflags.clone() };
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
    }
    cells
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(format!("{}   {}", self.target, self.rustflags).trim_end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_dropped_whatever_their_spacing() {
        let targets = ["a", "b", "a"].map(String::from);
        let flag_sets = ["", " -C  lto", "-C lto ", " "].map(String::from);
        let cells: Vec<_> = product(&targets, &flag_sets).iter().map(Cell::to_string).collect();
        assert_eq!(cells, ["a", "b", "a   -C lto", "b   -C lto"]);
    }
}
