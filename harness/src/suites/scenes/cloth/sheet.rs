//! A grid of unit masses joined by springs, along the threads and across the diagonals.
//!
//! A node stores its shift from its place in the flat grid, and forces are computed from shifts
//! without cancellation. So a sheet that comes to rest keeps its full precision all the way down.

use samebits::Real;
use serde::{Deserialize, Serialize};

use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

/// The distance between neighbouring nodes.
pub(super) const SPACING: f64 = 0.1;
/// The columns and rows that a spring spans, and its stiffness over a node's mass.
pub(super) const SPRINGS: [(isize, isize, f64); 4] =
    [(1, 0, 16_000.0), (0, 1, 16_000.0), (1, 1, 8_000.0), (-1, 1, 8_000.0)];

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Node<R: Real> {
    pub shift: Vec3<R>,
    pub vel: Vec3<R>,
}

/// How a sheet is cut and held.
pub(super) struct Cut {
    pub columns: usize,
    pub rows: usize,
    /// A spring's natural length over its length in the flat grid.
    pub slack: f64,
    /// Held on all four edges, or else only along the first column.
    pub framed: bool,
}

impl Cut {
    pub fn flat<R: Real>(&self) -> Vec<Node<R>> {
        vec![Node { shift: Vec3::ZERO, vel: Vec3::ZERO }; self.columns * self.rows]
    }

    pub fn is_free(&self, index: usize) -> bool {
        let (column, row) = (index % self.columns, index / self.columns);
        let inside = column + 1 < self.columns && 0 < row && row + 1 < self.rows;
        column > 0 && (inside || !self.framed)
    }

    pub fn position<R: Real>(&self, nodes: &[Node<R>], index: usize) -> Vec3<R> {
        span((index % self.columns) as isize, (index / self.columns) as isize) + nodes[index].shift
    }

    /// The two ends of every spring that spans so many columns and rows.
    pub fn ends(&self, columns: isize, rows: isize) -> impl Iterator<Item = (usize, usize)> {
        let (width, height) = (self.columns as isize, self.rows as isize);
        (0..height - rows).flat_map(move |row| {
            ((-columns).max(0)..width - columns.max(0)).map(move |column| {
                let from = row * width + column;
                (from as usize, (from + rows * width + columns) as usize)
            })
        })
    }

    /// Each node's acceleration by its springs, less their pull in the flat grid. That pull is
    /// zero without slack, and cancels at every free node of a framed sheet.
    pub fn tension<R: Real>(&self, nodes: &[Node<R>]) -> Vec<Vec3<R>> {
        let mut pulls = vec![Vec3::ZERO; nodes.len()];
        for (columns, rows, stiffness) in SPRINGS {
            let flat = span::<R>(columns, rows);
            let (flat_length, slack) = (flat.length(), real::<R>(self.slack));
            self.ends(columns, rows).for_each(|(from, to)| {
                let shift = nodes[to].shift - nodes[from].shift;
                // The floor keeps two nodes that meet from dividing by zero.
                let length = (flat + shift).length().max(real(1e-6));
                let stretch = shift.dot(flat + flat + shift) / (length + flat_length);
                let share = slack / length;
                let pull = shift * (R::ONE - share * flat_length) + flat * (share * stretch);
                let pull = pull * real(stiffness);
                pulls[from] += pull;
                pulls[to] -= pull;
            });
        }
        pulls
    }

    /// Semi-implicit Euler. `damping` is the share of its velocity that a node keeps.
    pub fn advance<R: Real>(&self, nodes: &mut [Node<R>], pulls: &[Vec3<R>], damping: R, dt: R) {
        for (index, (node, pull)) in nodes.iter_mut().zip(pulls).enumerate() {
            if self.is_free(index) {
                node.vel = (node.vel + *pull * dt) * damping;
                node.shift += node.vel * dt;
            }
        }
    }
}

fn span<R: Real>(columns: isize, rows: isize) -> Vec3<R> {
    Vec3::new(R::from_i32(columns as i32), R::from_i32(rows as i32), R::ZERO) * real(SPACING)
}
