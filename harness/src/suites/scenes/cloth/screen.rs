//! A taut, heavily damped cloth in a frame. It is struck, dies away into the subnormal numbers,
//! and is struck again.

use samebits::Real;
use serde::{Deserialize, Serialize};

use super::sheet::{Cut, Node};
use crate::suites::scenes::random::Random;
use crate::suites::scenes::scalar::real;
use crate::suites::scenes::vector::Vec3;

pub(super) const CUT: Cut = Cut { columns: 5, rows: 5, slack: 0.5, framed: true };
/// The rate at which the backing slows the cloth, per second.
pub(super) const DRAG: f64 = 96.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Screen<R: Real> {
    pub nodes: Vec<Node<R>>,
    pub strikes: u32,
}

impl<R: Real> Screen<R> {
    /// Each free node is shifted by one to three times `amplitude` along every axis.
    pub fn ringing(amplitude: R, random: &mut Random) -> Self {
        let mut nodes = CUT.flat();
        for (_, node) in nodes.iter_mut().enumerate().filter(|(index, _)| CUT.is_free(*index)) {
            let mut draw = || random.within(R::ONE) + real(2.0);
            node.shift = Vec3::new(draw(), draw(), draw()) * amplitude;
        }
        Self { nodes, strikes: 0 }
    }

    pub fn ring(&mut self, dt: R) {
        let pulls = CUT.tension(&self.nodes);
        CUT.advance(&mut self.nodes, &pulls, (-dt * real(DRAG)).exp(), dt);
    }

    /// Whether nothing in its state is a normal number any more.
    pub fn is_silent(&self) -> bool {
        let faint = |v: Vec3<R>| v.x.abs().max(v.y.abs()).max(v.z.abs()) < R::MIN_POSITIVE;
        self.nodes.iter().all(|node| faint(node.shift) && faint(node.vel))
    }

    /// Adds `blow` to the velocity of a random free node.
    pub fn strike(&mut self, blow: Vec3<R>, random: &mut Random) {
        let mut inside = |count: usize| 1 + random.below(count as u32 - 2) as usize;
        self.nodes[inside(CUT.rows) * CUT.columns + inside(CUT.columns)].vel += blow;
        self.strikes += 1;
    }
}
