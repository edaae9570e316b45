//! A small game to record, and ways for it to go wrong.

use std::collections::BTreeMap;
use std::ops::Range;

use samebits_harness::trace::Recorder;
use serde::Serialize;

#[derive(Clone, Serialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Serialize)]
pub enum Order {
    Hold,
    Attack(u32),
}

#[derive(Clone, Serialize)]
pub struct Ship {
    pub pos: Point,
    pub hull: u8,
    pub order: Order,
    pub target: Option<Point>,
}

#[derive(Clone, Serialize)]
pub struct World {
    pub tick: u64,
    pub seed: u64,
    pub clock: f64,
    pub ships: Vec<Ship>,
    pub visible: Vec<u32>,
    pub scores: BTreeMap<&'static str, f32>,
    pub mines: BTreeMap<u32, char>,
}

pub fn sound(_: &mut World) {}

pub fn one_ulp(world: &mut World) {
    if world.tick == 20 {
        world.ships[3].pos.x = world.ships[3].pos.x.next_up();
    }
}

/// The states of `ticks`. `meddle` has its way with each.
pub fn play(ticks: Range<u64>, meddle: impl Fn(&mut World)) -> Vec<World> {
    let ship = |i| Ship {
        pos: Point { x: 0.1 + i as f32 / 7.0, y: i as f32 },
        hull: 100,
        order: if i % 2 == 0 { Order::Hold } else { Order::Attack(i) },
        target: None,
    };
    let mut world = World {
        tick: 0,
        seed: u64::MAX - 1,
        clock: 0.0,
        ships: (0..5).map(ship).collect(),
        visible: vec![4, 8, 15, 16],
        scores: [("red", 0.1), ("Zoë", -0.0), ("team 2", f32::NAN)].into(),
        mines: [(7, 'x')].into(),
    };
    let states = (0..ticks.end).map(|tick| {
        (world.tick, world.clock) = (tick, tick as f64 / 60.0);
        // A chain of logistic maps, so that an error grows and travels.
        let mut ahead = world.ships.last().map_or(0.0, |ship| ship.pos.x);
        for Ship { pos, .. } in &mut world.ships {
            (pos.x, pos.y, ahead) = (3.9 * pos.x * (1.0 - pos.x), pos.y + ahead, pos.x);
        }
        meddle(&mut world);
        world.clone()
    });
    states.skip(ticks.start as usize).collect()
}

pub fn trace(states: &[World], notes: &[(&str, &str)]) -> Vec<u8> {
    let mut recorder = Recorder::new(Vec::new()).unwrap();
    notes.iter().for_each(|(key, value)| recorder.note(key, value).unwrap());
    states.iter().for_each(|world| recorder.record(world.tick, world).unwrap());
    recorder.finish().unwrap()
}

pub fn json_lines(states: &[World]) -> String {
    states.iter().map(|world| serde_json::to_string(world).unwrap() + "\n").collect()
}
