//! The fleets, their fire and the shock waves.

use samebits::F32;

use super::Battle;
use crate::suites::scenes::picture::{Picture, point};
use crate::suites::scenes::vector::Vec2;

pub fn picture() -> Picture {
    let caption = "The two fleets after four seconds, with shells, missiles and shock waves.";
    let mut picture = Picture::new(caption, [[-450.0, -450.0], [450.0, 450.0]]);
    let mut world = Battle::<F32>::new();
    picture.advance(&mut world, 1_000);
    for wave in &world.shock_waves {
        picture.ring(0, wave.centre, wave.radius);
    }
    for (fleet, group) in world.fleets.iter().zip(1..) {
        for ship in &fleet.ships {
            let bow = Vec2::from_angle(ship.heading) * ship.radius();
            let hull = [(1.5, 0.0), (-1.0, 0.9), (-0.5, 0.0), (-1.0, -0.9)];
            picture.polygon(group, hull.map(|(x, y)| ship.pos + point(x, y).rotated(bow)));
        }
        for shell in &fleet.shells {
            picture.line(group, [shell.pos, shell.pos - shell.vel * F32::new(0.02)]);
        }
        for missile in &fleet.missiles {
            picture.disc(group, missile.pos, 3.5);
        }
    }
    picture
}
