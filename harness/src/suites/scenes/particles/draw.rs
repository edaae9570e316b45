//! The tank and the fluid, coloured by speed.

use samebits::F32;

use super::{Particles, SPACING, TANK_HEIGHT, TANK_WIDTH};
use crate::suites::scenes::picture::{Picture, point};

pub fn picture() -> Picture {
    let caption = "The fluid runs up the far wall. Particles faster than 2 m/s stand out.";
    let mut picture = Picture::new(caption, [[-0.1, -0.1], [TANK_WIDTH + 0.1, TANK_HEIGHT + 0.1]]);
    let mut world = Particles::<F32>::new();
    picture.advance(&mut world, 220);
    let radius = SPACING as f32 / 2.0;
    let (low, right, top) = (-radius, TANK_WIDTH as f32 + radius, TANK_HEIGHT as f32 + radius);
    let walls = [(low, low), (right, low), (right, top), (low, top), (low, low)];
    picture.line(0, walls.map(|(x, y)| point(x, y)));
    for particle in &world.particles {
        picture.disc(1 + u8::from(particle.vel.length().get() > 2.0), particle.pos, radius);
    }
    picture
}
