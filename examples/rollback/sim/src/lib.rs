//! Two players drive about a yard, and shoot at a heap of crates and at each other.
//!
//! The state is a bevy_ecs `World`, which can be neither cloned nor deserialised. So the game gives
//! the harness a step and a [view](state), and nothing else.

mod physics;
mod rules;
pub mod state;

use bevy_ecs::prelude::*;
use samebits_harness::Observable;
use serde::{Deserialize, Serialize};

/// What one player holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pad {
    /// -1 for left, and 1 for right.
    pub steer: i8,
    pub fire: bool,
}

impl Pad {
    /// Both bots' at a tick.
    pub fn bots(tick: u64) -> [Self; 2] {
        [0, 1].map(|player| Self::bot(player, tick))
    }

    /// A restless player, who thinks again every few ticks.
    pub fn bot(player: usize, tick: u64) -> Self {
        let mut hasher = samebits::hash::Hasher::new();
        hasher.write_u64(2 * (tick / 3) + player as u64);
        let mood = hasher.finish();
        Self { steer: (mood % 3) as i8 - 1, fire: (mood >> 32).is_multiple_of(4) }
    }
}

pub struct Game {
    world: World,
    schedule: Schedule,
}

impl Game {
    pub fn new(crates: u32) -> Self {
        let mut world = World::new();
        rules::set_up(&mut world, crates);
        Self { world, schedule: rules::schedule() }
    }

    pub fn play(&mut self, pads: [Pad; 2]) {
        self.world.insert_resource(rules::Pads(pads));
        self.schedule.run(&mut self.world);
    }

    pub fn tick(&self) -> u64 {
        self.world.resource::<rules::Tick>().0
    }

    /// A bug to be found: the last bit of a player's aim changes.
    pub fn plant_a_desync(&mut self) {
        let mut players = self.world.query::<&mut rules::Player>();
        for mut player in players.iter_mut(&mut self.world).filter(|player| player.number == 1) {
            player.aim = player.aim.next_up();
        }
    }
}

impl Observable for Game {
    type Input = [Pad; 2];

    fn advance(&mut self, pads: &[Pad; 2]) {
        self.play(*pads);
    }

    fn view(&self) -> impl Serialize {
        self.state()
    }
}
