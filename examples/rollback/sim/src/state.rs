//! The world as plain data, with paths such as `entities["player 1"].player.aim`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::Game;
use crate::physics::Physics;
use crate::rules::{Body, Id, Place, Player, Shot, Tick};

/// As a view it borrows from the world, and as a saved game it owns all.
#[derive(Clone, Serialize, Deserialize)]
pub struct State<'a> {
    tick: Tick,
    entities: BTreeMap<Cow<'a, Id>, Components>,
    physics: Cow<'a, Physics>,
}

pub type Saved = State<'static>;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Components {
    body: Body,
    place: Place,
    player: Option<Player>,
    shot: Option<Shot>,
}

type Row =
    (&'static Id, &'static Body, &'static Place, Option<&'static Player>, Option<&'static Shot>);

impl Game {
    pub fn state(&self) -> State<'_> {
        let mut query = self.world.try_query::<Row>().expect("the set-up registers them all");
        let entities = query.iter(&self.world).map(|(id, &body, &place, player, shot)| {
            let components =
                Components { body, place, player: player.copied(), shot: shot.copied() };
            (Cow::Borrowed(id), components)
        });
        State {
            tick: *self.world.resource(),
            entities: entities.collect(),
            physics: Cow::Borrowed(self.world.resource()),
        }
    }

    pub fn save(&self) -> Saved {
        let State { tick, entities, physics } = self.state();
        let owned = |(id, components): (Cow<Id>, _)| (Cow::Owned(id.into_owned()), components);
        let entities = entities.into_iter().map(owned).collect();
        State { tick, entities, physics: Cow::Owned(physics.into_owned()) }
    }

    pub fn load(&mut self, saved: &State) {
        let world = &mut self.world;
        let old: Vec<_> = world.query_filtered::<Entity, With<Id>>().iter(world).collect();
        old.into_iter().for_each(|entity| _ = world.despawn(entity));
        for (id, &Components { body, place, player, shot }) in &saved.entities {
            let mut entity = world.spawn((Id::clone(id), body, place));
            if let Some(player) = player {
                entity.insert(player);
            }
            if let Some(shot) = shot {
                entity.insert(shot);
            }
        }
        world.insert_resource(saved.tick);
        world.insert_resource(Physics::clone(&saved.physics));
    }
}
