//! The state.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::Flaw;

/// A place on the map, which is 64 by 16.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Point {
    /// From the left edge.
    pub x: f32,
    /// From the top edge.
    pub y: f32,
}

impl Point {
    pub(crate) fn distance(self, other: Self) -> f32 {
        samebits::hypotf(other.x - self.x, other.y - self.y)
    }

    pub(crate) fn sector(self) -> (u8, u8) {
        ((self.x / 8.0) as u8, (self.y / 8.0) as u8)
    }
}

/// What one player does in one tick.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub enum Order {
    /// Nothing.
    #[default]
    Wait,
    /// Buys a ship, if there is ore enough.
    Build,
    /// Sends the fleet to a place.
    Rally(Point),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub ore: u32,
    pub base: Point,
    pub rally: Point,
    /// The fleet's share of all the hull in the game. It scales damage.
    pub morale: f32,
    #[serde(with = "samebits::hash::set")]
    pub explored: HashSet<(u8, u8)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Ship {
    pub call_sign: u64,
    pub owner: usize,
    pub pos: Point,
    pub hull: f32,
    pub cooldown: u8,
}

/// Each player's hits, behind a handle that a scoreboard can hold on to.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
pub struct Tally(pub Rc<Cell<[u32; 2]>>);

impl From<[u32; 2]> for Tally {
    fn from(hits: [u32; 2]) -> Self {
        Self(Rc::new(Cell::new(hits)))
    }
}

impl From<Tally> for [u32; 2] {
    fn from(tally: Tally) -> Self {
        tally.0.get()
    }
}

/// The state of a match.
#[derive(Serialize, Deserialize)]
pub struct Game {
    pub(crate) flaw: Option<Flaw>,
    pub(crate) tick: u64,
    random: u64,
    pub(crate) players: [Player; 2],
    pub(crate) ships: Vec<Ship>,
    /// The ore in each sector.
    pub(crate) deposits: HashMap<(u8, u8), u32>,
    /// Where the fighting is, across the map. Ships drift towards it.
    pub(crate) front: f32,
    /// The call signs from the last sweep.
    pub(crate) radar: Vec<u64>,
    pub(crate) hits: Tally,
    /// A cache of each fleet's total hull.
    #[serde(skip)]
    pub(crate) strength: [f32; 2],
}

impl Game {
    /// The start of a match.
    pub fn new(flaw: Option<Flaw>) -> Self {
        let player = |x| Player {
            ore: 50,
            base: Point { x, y: 8.0 },
            rally: Point { x: 32.0, y: 8.0 },
            morale: 0.5,
            explored: HashSet::new(),
        };
        let mut game = Self {
            flaw,
            tick: 0,
            random: 1,
            players: [player(16.0), player(48.0)],
            ships: Vec::new(),
            deposits: (0..16).map(|sector| ((sector / 2, sector % 2), 10)).collect(),
            front: 32.0,
            radar: Vec::new(),
            hits: Tally::default(),
            strength: [0.0; 2],
        };
        (0..10).for_each(|call_sign| game.launch(call_sign as usize % 2, call_sign));
        game
    }

    /// The hits that each player has scored.
    pub fn hits(&self) -> [u32; 2] {
        self.hits.0.get()
    }

    pub(crate) fn has(&self, flaw: Flaw) -> bool {
        self.flaw == Some(flaw)
    }

    /// A number below `bound`, from a linear congruential generator.
    pub(crate) fn roll(&mut self, bound: u32) -> u32 {
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.random >> 33) as u32 % bound
    }

    pub(crate) fn add_up_strength(&mut self) {
        self.strength = [0.0; 2];
        self.ships.iter().for_each(|ship| self.strength[ship.owner] += ship.hull);
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let shared = self.has(Flaw::SharedClone);
        Self {
            players: self.players.clone(),
            ships: self.ships.clone(),
            deposits: self.deposits.clone(),
            radar: self.radar.clone(),
            hits: if shared { self.hits.clone() } else { self.hits().into() },
            ..*self
        }
    }
}
