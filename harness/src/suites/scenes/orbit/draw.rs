//! The inner solar system, seen from the north.

use samebits::F32;

use super::{Elements, Orbit, TICKS_PER_DAY};
use crate::suites::scenes::picture::{Picture, Point, full_turn};
use crate::suites::scenes::vector::{Vec2, Vec3};

const INNER_PLANETS: usize = 4;

fn from_above(pos: Vec3<F32>) -> Point {
    Vec2::new(pos.x, pos.y)
}

pub fn picture() -> Picture {
    let caption = "The inner planets, and the ships' tracks over the first 240 days.";
    let mut picture = Picture::new(caption, [[-2.0, -2.0], [2.0, 2.0]]);
    let mut world = Orbit::<F32>::new();
    let mut tracks = vec![Vec::new(); world.ships.len()];
    for _ in 0..60 {
        picture.advance(&mut world, (4 * TICKS_PER_DAY).into());
        for (track, ship) in tracks.iter_mut().zip(&world.ships) {
            track.push(from_above(ship.pos));
        }
    }
    let sun = &world.bodies[0];
    for orbit in &world.almanac[..INNER_PLANETS] {
        let place = |mean_anomaly| Elements { mean_anomaly, ..orbit.clone() }.to_state(sun.gm).0;
        picture.line(0, full_turn().map(|anomaly| from_above(sun.pos + place(anomaly))));
    }
    for (track, ship) in tracks.into_iter().zip(&world.ships) {
        picture.line(2, track);
        picture.disc(2, from_above(ship.pos), 0.03);
    }
    picture.disc(3, from_above(sun.pos), 0.12);
    for planet in &world.bodies[1..=INNER_PLANETS] {
        picture.disc(1, from_above(planet.pos), 0.05);
    }
    picture
}
