//! A game with every kind of field. `stored/v1/game.trace` is its trace, so it never changes.

use std::collections::BTreeMap;

use samebits_harness::Simulation;
use samebits_harness::trace::{Frame, Recorder};
use serde::{Deserialize, Serialize};

use crate::Dice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    dice: Dice,
    pub ships: Vec<Ship>,
    /// By the number of the ship that sank there.
    wrecks: BTreeMap<u32, f32>,
    banner: String,
    launched: u32,
    pub score: i64,
    extremes: (u64, i64, u128, i128, f32, f64, char),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    number: u32,
    pub place: f64,
    speed: f64,
    heat: f32,
    firing: bool,
    order: Option<Order>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Order {
    Hold,
    Follow(u32),
    Patrol { from: i16, to: i16 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    thrust: i8,
    fire: bool,
}

impl Simulation for Game {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        self.score += i64::from(input.thrust);
        for ship in &mut self.ships {
            ship.speed -= ship.place / 1024.0;
            ship.place += ship.speed;
            ship.heat = ship.heat * 0.99 + f32::from(input.thrust);
            ship.firing = input.fire;
        }
        match self.dice.below(24) {
            0 if self.ships.len() < 4 => self.launch(),
            1 if !self.ships.is_empty() => {
                let sunk = self.ships.remove(self.dice.below(self.ships.len()));
                self.wrecks.insert(sunk.number, sunk.heat);
                self.banner = format!("«{}» sank\n", sunk.number);
            }
            2 => drop(self.wrecks.pop_first()),
            _ => {}
        }
    }
}

impl Game {
    pub fn new() -> Self {
        let mut game = Self {
            dice: Dice(8),
            ships: Vec::new(),
            wrecks: BTreeMap::new(),
            banner: String::new(),
            launched: 0,
            score: 0,
            extremes: (u64::MAX, i64::MIN, u128::MAX, i128::MIN, -0.0, f64::INFINITY, 'é'),
        };
        (0..4).for_each(|_| game.launch());
        game
    }

    fn launch(&mut self) {
        let number = self.launched;
        let orders = [Order::Hold, Order::Follow(number / 2), Order::Patrol { from: -5, to: 5 }];
        let order = orders.get(number as usize % 4).cloned();
        let place = f64::from(number) + 0.1;
        self.ships.push(Ship { number, place, speed: 0.0, heat: 0.0, firing: false, order });
        self.launched += 1;
    }
}

/// Players do nothing on two ticks in three.
pub fn input(tick: u64) -> Option<Input> {
    let thrust = Dice(tick).below(7) as i8 - 3;
    tick.is_multiple_of(3).then_some(Input { thrust, fire: thrust > 0 })
}

/// The state at each tick from 0.
pub fn states() -> impl Iterator<Item = Game> {
    let mut game = Game::new();
    [game.clone()].into_iter().chain((1..).map(move |tick| {
        game.step(&input(tick).unwrap_or_default());
        game.clone()
    }))
}

pub fn frames(ticks: u64) -> Vec<Frame> {
    (0..ticks).zip(states()).map(|(tick, game)| Frame::of(tick, &game).unwrap()).collect()
}

/// A trace with a note, inputs and a snapshot every 100 ticks, flushed every `flush` ticks.
pub fn trace(ticks: u64, flush: u64) -> Vec<u8> {
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    recorder.note("build", "première").unwrap();
    for (tick, game) in (0..ticks).zip(states()) {
        if tick.is_multiple_of(100) {
            recorder.snapshot(tick, &game).unwrap();
        }
        if let Some(input) = input(tick) {
            recorder.input(tick, &input).unwrap();
        }
        recorder.record(tick, &game).unwrap();
        if (tick + 1).is_multiple_of(flush) {
            recorder.flush().unwrap();
        }
    }
    recorder.finish().unwrap()
}
