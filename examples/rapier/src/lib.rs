//! A chain of revolute joints that swings against its limits, in unmodified Rapier.
//!
//! Rapier takes std's `sin_cos` of a joint's limits, even with `enhanced-determinism`.

use std::io::{Write, stdout};

use rapier3d::prelude::*;

const STEPS: u32 = 10_000;
const LINKS: u8 = 4;
/// Chosen so that glibc misrounds the sine or cosine of half their middle. Most limits are harmless.
const LIMITS: [f32; 2] = [-0.58, 0.2];

fn chain() -> (PhysicsWorld, Vec<RigidBodyHandle>) {
    let mut world = PhysicsWorld::default();
    let mut previous = world.insert_body(RigidBodyBuilder::fixed());
    let mut links = Vec::new();
    for index in 1..=LINKS {
        let place = Vector::new(f32::from(index), 0.0, 0.0);
        let body = RigidBodyBuilder::dynamic().translation(place).can_sleep(false);
        let (link, _) = world.insert(body, ColliderBuilder::cuboid(0.3, 0.1, 0.1));
        let joint = RevoluteJointBuilder::new(Vector::Z)
            .local_anchor1(Vector::new(0.5, 0.0, 0.0))
            .local_anchor2(Vector::new(-0.5, 0.0, 0.0))
            .limits(LIMITS);
        world.insert_impulse_joint(previous, link, joint);
        links.push(link);
        previous = link;
    }
    (world, links)
}

/// Prints a line for each step: its number, and the bits of every link's pose and velocity.
pub fn run() {
    let (mut world, links) = chain();
    let mut output = std::io::BufWriter::new(stdout().lock());
    for step in 1..=STEPS {
        // Gravity turns over every two seconds, so the chain never comes to rest.
        if step % 120 == 0 {
            world.gravity = -world.gravity;
        }
        world.step();
        let mut line = step.to_string();
        for &link in &links {
            let body = &world.bodies[link];
            let vectors = [body.translation(), body.linvel(), body.angvel()];
            let state = vectors.iter().flat_map(Vector::to_array).chain(body.rotation().to_array());
            for value in state {
                assert!(value.is_finite(), "the chain blew up at step {step}");
                line += &format!(" {:08x}", value.to_bits());
            }
        }
        if writeln!(output, "{line}").is_err() {
            return;
        }
    }
}
