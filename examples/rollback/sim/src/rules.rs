//! The components and the systems.
//!
//! A query's order depends on the world's history, which a rollback changes. So wherever order
//! counts, a system sorts by name.

use bevy_ecs::prelude::*;
use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Pad;
use crate::physics::{self, Physics, Solver};

const RELOAD_TICKS: u32 = 20;
const SHOT_TICKS: u32 = 150;

#[derive(Resource, Clone, Copy, Serialize, Deserialize)]
pub struct Tick(pub u64);

#[derive(Resource)]
pub struct Pads(pub [Pad; 2]);

/// The same on every machine, as an `Entity` is not after a rollback.
#[derive(Component, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(String);

#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub struct Body(RigidBodyHandle);

#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Place {
    x: f32,
    y: f32,
    angle: f32,
}

#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub struct Player {
    pub number: u8,
    /// The gun's angle.
    pub aim: f32,
    reloading: u32,
    hits_taken: u32,
}

#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub struct Shot {
    ticks_left: u32,
}

pub fn set_up(world: &mut World, crates: u32) {
    let (mut physics, columns) = (Physics::default(), (2 * crates).isqrt().max(1));
    let edge = 0.55 * columns as f32 + 4.0;
    for (x, width, height) in [(0.0, edge, 0.5), (-edge, 0.5, 4.0 * edge), (edge, 0.5, 4.0 * edge)]
    {
        let wall = RigidBodyBuilder::fixed().translation(Vector::new(x, -0.5));
        physics.add(wall, ColliderBuilder::cuboid(width, height));
    }
    let mut piece = |name, x, y, shape| {
        let body = RigidBodyBuilder::dynamic().translation(Vector::new(x, y)).can_sleep(false);
        (Id(name), Body(physics.add(body, shape)), Place::default())
    };
    for number in 0..crates {
        let (column, row) = ((number % columns) as f32, (number / columns) as f32);
        let x = 1.1 * (column - 0.5 * columns as f32) + 0.4 * samebits::sinf(row);
        let shape = ColliderBuilder::cuboid(0.45, 0.45);
        world.spawn(piece(format!("crate {number}"), x, 0.5 + 1.1 * row, shape));
    }
    for (number, x, aim) in [(0, 2.0 - edge, 0.8), (1, edge - 2.0, 2.3)] {
        let shape = ColliderBuilder::ball(0.8).density(8.0);
        let player = Player { number, aim, reloading: 0, hits_taken: 0 };
        world.spawn((piece(format!("player {number}"), x, 1.0, shape), player));
    }
    world.register_component::<Shot>();
    world.insert_resource(physics);
    world.insert_resource(Solver::default());
    world.insert_resource(Tick(0));
}

pub fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.add_systems((drive, physics::solve, end_shots, follow).chain());
    schedule
}

fn drive(
    mut commands: Commands,
    pads: Res<Pads>,
    mut tick: ResMut<Tick>,
    mut physics: ResMut<Physics>,
    mut players: Query<(&Id, &Body, &mut Player)>,
) {
    tick.0 += 1;
    for (_, Body(body), mut player) in players.iter_mut().sort::<&Id>() {
        let (pad, body) = (pads.0[usize::from(player.number)], &mut physics.bodies[*body]);
        body.apply_impulse(Vector::new(6.0 * f32::from(pad.steer), 0.0), true);
        player.aim = (player.aim - 0.01 * f32::from(pad.steer)).clamp(0.2, 2.9);
        player.reloading = player.reloading.saturating_sub(1);
        if pad.fire && player.reloading == 0 {
            player.reloading = RELOAD_TICKS;
            let (sin, cos) = samebits::sincosf(player.aim);
            let (from, toward) = (body.translation(), Vector::new(cos, sin));
            let shot = RigidBodyBuilder::dynamic().translation(from + 1.3 * toward);
            let shape = ColliderBuilder::ball(0.3).density(10.0);
            commands.spawn((
                Id(format!("shot {} of {}", tick.0, player.number)),
                Body(physics.add(shot.linvel(14.0 * toward), shape)),
                Place::default(),
                Shot { ticks_left: SHOT_TICKS },
            ));
        }
    }
}

fn end_shots(
    mut commands: Commands,
    mut physics: ResMut<Physics>,
    mut shots: Query<(Entity, &Id, &Body, &mut Shot)>,
    mut players: Query<(&Body, &mut Player)>,
) {
    for (entity, _, Body(body), mut shot) in shots.iter_mut().sort::<&Id>() {
        shot.ticks_left -= 1;
        for (Body(target), mut player) in &mut players {
            if physics.are_touching(*body, *target) {
                (player.hits_taken, shot.ticks_left) = (player.hits_taken + 1, 0);
            }
        }
        if shot.ticks_left == 0 {
            physics.remove(*body);
            commands.entity(entity).despawn();
        }
    }
}

fn follow(physics: Res<Physics>, mut pieces: Query<(&Body, &mut Place)>) {
    for (Body(body), mut place) in &mut pieces {
        let (at, turn) = (physics.bodies[*body].translation(), physics.bodies[*body].rotation());
        *place = Place { x: at.x, y: at.y, angle: samebits::atan2f(turn.sin(), turn.cos()) };
    }
}
