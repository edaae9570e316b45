//! Square cells one smoothing radius wide, to find a particle's neighbours.

use samebits::Real;

use super::{Particle, RADIUS};
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec2;

/// Enough to cover the tank. Whatever lies outside belongs to the nearest cell.
const COLUMNS: usize = 20;
const ROWS: usize = 16;

pub(super) struct Grid<R: Real> {
    /// Index and position, by cell and within a cell by index. This fixes the order of all sums.
    sorted: Vec<(usize, Vec2<R>)>,
    /// Where each cell begins in `sorted`, and where the last one ends.
    starts: Vec<usize>,
}

fn cell_of<R: Real>(pos: Vec2<R>) -> (usize, usize) {
    let along =
        |x: R, cells: usize| (x / real(RADIUS)).to_i32().clamp(0, cells as i32 - 1) as usize;
    (along(pos.x, COLUMNS), along(pos.y, ROWS))
}

impl<R: Real> Grid<R> {
    /// A counting sort.
    pub fn new(particles: &[Particle<R>]) -> Self {
        let mut starts = vec![0; COLUMNS * ROWS + 1];
        let mut cells = Vec::with_capacity(particles.len());
        for particle in particles {
            let (column, row) = cell_of(particle.pos);
            cells.push(row * COLUMNS + column);
            starts[row * COLUMNS + column] += 1;
        }
        for cell in 1..starts.len() {
            starts[cell] += starts[cell - 1];
        }
        let mut sorted = vec![(0, Vec2::ZERO); particles.len()];
        for (index, &cell) in cells.iter().enumerate().rev() {
            starts[cell] -= 1;
            sorted[starts[cell]] = (index, particles[index].pos);
        }
        Self { sorted, starts }
    }

    /// Everything in the nine cells around `pos`, a row of cells at a time.
    pub fn around(&self, pos: Vec2<R>) -> impl Iterator<Item = &[(usize, Vec2<R>)]> {
        let (column, row) = cell_of(pos);
        let (left, right) = (column.saturating_sub(1), (column + 2).min(COLUMNS));
        (row.saturating_sub(1)..(row + 2).min(ROWS)).map(move |row| {
            &self.sorted[self.starts[row * COLUMNS + left]..self.starts[row * COLUMNS + right]]
        })
    }
}
