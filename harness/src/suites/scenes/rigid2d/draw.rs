//! The drum and what is in it.

use samebits::F32;

use super::Rigid2d;
use super::body::{DRUM_HALF_SIDE, Shape, Solid};
use crate::suites::scenes::picture::{Picture, point};

pub fn picture() -> Picture {
    let caption = "The drum after four seconds, with its boxes, circles and two chains.";
    let mut picture = Picture::new(caption, [[-7.2, -7.2], [7.2, 7.2]]);
    let mut world = Rigid2d::<F32>::new();
    picture.advance(&mut world, 240);
    for body in &world.bodies {
        let solid = Solid::new(body, body.kind.material());
        let corners = |x: f32, y: f32| {
            [(x, y), (-x, y), (-x, -y), (x, -y)].map(|(x, y)| solid.to_world(point(x, y)))
        };
        let group = body.kind as u8;
        match solid.material.shape {
            Shape::Drum => {
                let walls = corners(DRUM_HALF_SIDE as f32, DRUM_HALF_SIDE as f32);
                picture.line(group, walls.into_iter().cycle().take(5));
            }
            Shape::Box { half } => picture.polygon(group, corners(half.x.get(), half.y.get())),
            Shape::Circle { radius } => picture.disc(group, body.pos, radius.get()),
        }
    }
    picture
}
