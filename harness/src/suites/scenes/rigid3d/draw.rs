//! The cage and what is in it, from the front and a little above.

use std::f32::consts::PI;

use samebits::F32;

use super::material::{Capsule, Kind, vector};
use super::{CAGE_HALF_SIDE, Rigid3d, collide};
use crate::suites::scenes::picture::{Picture, project};
use crate::suites::scenes::vector::Vec2;

pub fn picture() -> Picture {
    let caption = "Three ragdolls and four jacks, as the cage begins to tumble.";
    let mut picture = Picture::new(caption, [[-2.4, -2.4], [2.4, 2.4]]);
    let mut world = Rigid3d::<F32>::new();
    picture.advance(&mut world, 36);

    let corner = |bits: usize| {
        let signs = [1, 2, 4].map(|bit| if bits & bit == 0 { -1.0 } else { 1.0 });
        project(world.bodies[0].orientation.rotate(vector(signs.map(|s| s * CAGE_HALF_SIDE)))).0
    };
    for bits in 0..8 {
        for bit in [1, 2, 4].into_iter().filter(|bit| bits & bit == 0) {
            picture.line(0, [corner(bits), corner(bits | bit)]);
        }
    }

    let mut parts = collide::parts(&world.bodies, &Kind::ALL.map(Kind::material));
    parts.sort_by(|a, b| project(a.capsule.centre).1.total_cmp(&project(b.capsule.centre).1));
    for part in parts {
        let Capsule { centre, half, radius } = part.capsule;
        let (centre, half) = (project(centre).0, project(half).0);
        let side = half.direction().perp() * -radius;
        let rim = |step: u8| side.rotated(Vec2::from_angle(F32::new(f32::from(step) * PI / 6.0)));
        let cap = |sign: F32| (0..=6).map(move |step| centre + (half + rim(step)) * sign);
        // A ragdoll has ten bodies, and the jacks come last.
        picture.polygon(part.body.div_ceil(10) as u8, cap(F32::ONE).chain(cap(-F32::ONE)));
    }
    picture
}
