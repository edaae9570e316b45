//! Tables for `expand`.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::prelude::*;

/// Some rows of a table.
#[derive(Clone)]
pub struct Rows(pub &'static str, pub RangeInclusive<usize>);

impl Rows {
    /// Those of these numbers, in a table that has one for each number of 6 bits from `first`.
    pub fn of_short_numbers(name: &'static str, first: f64, range: &Range) -> Self {
        let row = |x: &f64| ((x.to_bits() + (1 << 46) - first.to_bits()) >> 47) as usize;
        Self(name, row(range.start())..=row(range.end()))
    }

    /// Has the kernel take any of these rows.
    pub fn assume(&self, case: &mut Case) -> Result<()> {
        let (rows, any) = (table(case.source, self.0)?[self.1.clone()].to_vec(), OnceCell::new());
        case.contract("Nearest::row", move |_, row| match any.get() {
            Some(same) => Ok(Value::clone(same)),
            None => Ok(any.get_or_init(|| any_row(&rows, &row).unwrap_or(row)).clone()),
        });
        Ok(())
    }

    /// The function at x, which is `truth`. The distance from the row's centre must be exact.
    #[track_caller]
    pub fn truth(&self, case: &Case, x: Real, truth: &[Float]) -> Result<Real> {
        let centre = ["primitives::nearest_with_bits.return", "erf::double.centre"]
            .iter()
            .find_map(|it| case.local(it).ok());
        let h = case.real("expansion::expand.h")?;
        expand(h - (x - centre.context("there is no centre")?.get("value")?.real()?))
            .require(0.0..=0.0);
        let row = case.local("Nearest::row.return")?;
        facts::expansion(case.source, (self.0, self.1.clone()), (&row, 3), h.keep(), truth)
    }
}
