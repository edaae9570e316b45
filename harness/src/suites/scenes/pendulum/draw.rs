//! The five pendulums side by side, each with the track of its bob.

use samebits::F32;

use super::Pendulum;
use super::magnetic::MAGNETS;
use crate::suites::scenes::picture::{Picture, Point, point};

const ORIGINS: [(f32, f32); 5] = [(-2.2, 1.6), (2.2, 0.3), (-3.0, -1.6), (0.0, -2.3), (3.0, -2.3)];

fn rod(angle: F32) -> Point {
    -Point::from_angle(angle).perp()
}

/// Each pendulum's joints, from its support to its bob.
fn joints(world: &Pendulum<F32>) -> [Vec<Point>; 5] {
    let (double, trolley) = (world.double.phase.pos, world.trolley.phase.pos);
    let on_rail = Point::new(trolley.x, trolley.x.cosh());
    let mut joints = [
        vec![Point::ZERO, rod(double.x), rod(double.x) + rod(double.y)],
        vec![on_rail, on_rail + rod(trolley.y)],
        vec![Point::ZERO, world.elastic.phase.pos],
        vec![Point::ZERO, world.magnetic.phase.pos],
        vec![Point::ZERO, rod(world.driven.phase.pos.x)],
    ];
    for (chain, (x, y)) in joints.iter_mut().zip(ORIGINS) {
        chain.iter_mut().for_each(|joint| *joint += point(x, y));
    }
    joints
}

pub fn picture() -> Picture {
    let caption = "Ten seconds of the double, trolley, elastic, magnetic and driven pendulums.";
    let mut picture = Picture::new(caption, [[-4.5, -3.8], [4.5, 3.8]]);
    let mut world = Pendulum::<F32>::new();
    let mut tracks = [const { Vec::new() }; 5];
    for _ in 0..400 {
        picture.advance(&mut world, 10);
        for (track, chain) in tracks.iter_mut().zip(joints(&world)) {
            track.extend(chain.last().copied());
        }
    }
    let [_, rail, _, table, _] = ORIGINS.map(|(x, y)| point(x, y));
    let abscissas = (-15..=15).map(|tenths| F32::new(tenths as f32 / 10.0));
    picture.line(0, abscissas.map(|x| rail + Point::new(x, x.cosh())));
    for [x, y] in MAGNETS {
        picture.disc(0, table + point(x as f32, y as f32), 0.1);
    }
    for ((track, chain), group) in tracks.into_iter().zip(joints(&world)).zip(1..) {
        picture.line(group, track);
        picture.line(0, chain.iter().copied());
        picture.disc(0, chain[0], 0.06);
        chain[1..].iter().for_each(|&bob| picture.disc(group, bob, 0.12));
    }
    picture
}
