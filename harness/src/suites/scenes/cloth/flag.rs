//! A flag on a pole, in a wind that veers and gusts.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::sheet::{Cut, Node};
use crate::suites::scenes::random::Random;
use crate::suites::scenes::scalar::{real, wrap_angle};
use crate::suites::scenes::vector::{Vec2, Vec3};

pub(super) const CUT: Cut = Cut { columns: 12, rows: 8, slack: 1.0, framed: false };
pub(super) const GRAVITY: f64 = 9.81;
/// The air's pressure over the cloth's mass and the wind speed squared, per metre.
const PRESSURE: f64 = 1.5;
/// The rate at which skin friction drags the cloth along with the air, per second.
const SKIN_DRAG: f64 = 2.0;
/// In radians a second.
const GUST_RATE: f64 = 2.3;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Flag<R: Real> {
    pub nodes: Vec<Node<R>>,
    /// The mean wind speed.
    pub breeze: R,
    gust_phase: R,
    /// The wind's direction, which takes a random walk.
    bearing: R,
}

impl<R: Real> Flag<R> {
    /// Spread out, and already rippling.
    pub fn new(breeze: R, random: &mut Random) -> Self {
        let mut nodes = CUT.flat();
        for (index, node) in nodes.iter_mut().enumerate().filter(|(index, _)| CUT.is_free(*index)) {
            let ripple = R::from_i32((index % CUT.columns) as i32).sin();
            node.shift.z = ripple * real(0.02) + random.within(real(0.005));
        }
        Self { nodes, breeze, gust_phase: R::ZERO, bearing: random.within(real(0.3)) }
    }

    pub fn fly(&mut self, random: &mut Random, dt: R) {
        self.gust_phase = wrap_angle(self.gust_phase + dt * real(GUST_RATE));
        self.bearing = wrap_angle(self.bearing + random.within(real(0.03)));
        let speed = self.breeze * (R::ONE + self.gust_phase.sin() * real(0.4));
        let level = Vec2::from_angle(self.bearing) * speed;
        let wind = Vec3::new(level.x, R::ZERO, level.y);

        let mut pulls = CUT.tension(&self.nodes);
        for (index, pull) in pulls.iter_mut().enumerate() {
            let (air, normal) = (wind - self.nodes[index].vel, self.normal(index));
            *pull += normal * (normal.dot(air) * air.length() * real(PRESSURE));
            *pull += air * real(SKIN_DRAG);
            pull.y -= real(GRAVITY);
        }
        CUT.advance(&mut self.nodes, &pulls, R::ONE, dt);
    }

    /// From the neighbours on either side, or from the node itself at an edge.
    fn normal(&self, index: usize) -> Vec3<R> {
        let (column, row) = (index % CUT.columns, index / CUT.columns);
        let at = |column: usize, row: usize| {
            let index = row.min(CUT.rows - 1) * CUT.columns + column.min(CUT.columns - 1);
            CUT.position(&self.nodes, index)
        };
        let along = at(column + 1, row) - at(column.saturating_sub(1), row);
        let up = at(column, row + 1) - at(column, row.saturating_sub(1));
        along.cross(up).direction()
    }
}
