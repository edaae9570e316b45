//! Rapier, as two resources: its state, and its scratch space.

use bevy_ecs::prelude::*;
use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};

/// All that Rapier carries from one tick to the next, contacts included.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Physics {
    pub bodies: RigidBodySet,
    colliders: ColliderSet,
    islands: IslandManager,
    broad_phase: DefaultBroadPhase,
    narrow_phase: NarrowPhase,
    impulse_joints: ImpulseJointSet,
    multibody_joints: MultibodyJointSet,
    soft_bodies: SoftBodySet,
}

#[derive(Resource, Default)]
pub struct Solver(PhysicsPipeline, CCDSolver);

impl Physics {
    pub fn add(&mut self, body: RigidBodyBuilder, shape: ColliderBuilder) -> RigidBodyHandle {
        let handle = self.bodies.insert(body);
        self.colliders.insert_with_parent(shape, handle, &mut self.bodies);
        handle
    }

    pub fn remove(&mut self, body: RigidBodyHandle) {
        self.bodies.remove(
            body,
            &mut self.islands,
            &mut self.colliders,
            &mut self.impulse_joints,
            &mut self.multibody_joints,
            &mut self.soft_bodies,
            true,
        );
    }

    pub fn are_touching(&self, a: RigidBodyHandle, b: RigidBodyHandle) -> bool {
        let [a, b] = [a, b].map(|body| self.bodies[body].colliders()[0]);
        self.narrow_phase.contact_pair(a, b).is_some_and(ContactPair::has_any_active_contact)
    }
}

pub fn solve(physics: ResMut<Physics>, solver: ResMut<Solver>) {
    let (physics, Solver(pipeline, sweeps)) = (physics.into_inner(), solver.into_inner());
    pipeline.step(
        Vector::new(0.0, -9.81),
        &IntegrationParameters::default(),
        &mut physics.islands,
        &mut physics.broad_phase,
        &mut physics.narrow_phase,
        &mut physics.bodies,
        &mut physics.colliders,
        &mut physics.impulse_joints,
        &mut physics.multibody_joints,
        &mut physics.soft_bodies,
        sweeps,
        &(),
        &(),
    );
}
