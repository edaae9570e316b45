//! What happens in a tick.

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use samebits::mark;
use samebits_harness::Simulation;

use crate::game::Ship;
use crate::{Flaw, Game, Order, Point, jobs};

/// The ticks between two regrowths of the ore.
pub const REGROWTH_PERIOD: u64 = 40;
/// The ticks between two sweeps of the radar.
pub const SWEEP_PERIOD: u64 = 30;
pub const COOLDOWN: u8 = 6;
const GUN_RANGE: f32 = 7.0;
const SHIP_PRICE: u32 = 20;

impl Simulation for Game {
    type Input = [Order; 2];

    fn step(&mut self, orders: &[Order; 2]) {
        self.step_on(1, orders);
    }
}

impl Game {
    /// One tick, with the parallel work on this many threads.
    pub fn step_on(&mut self, threads: usize, orders: &[Order; 2]) {
        self.tick += 1;
        orders.iter().enumerate().for_each(|(owner, &order)| self.obey(owner, order));
        mark("orders", || &self);
        self.fly(threads);
        mark("fly", || &self);
        self.mine();
        mark("mine", || &self);
        self.fight();
        mark("fight", || &self);
        if self.tick.is_multiple_of(SWEEP_PERIOD) {
            self.sweep(threads);
            mark("sweep", || &self);
        }
        if self.tick.is_multiple_of(REGROWTH_PERIOD) {
            self.regrow();
            mark("regrow", || &self);
        }
    }

    fn obey(&mut self, owner: usize, order: Order) {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);
        match order {
            Order::Rally(place) => self.players[owner].rally = place,
            Order::Build if self.players[owner].ore >= SHIP_PRICE => {
                self.players[owner].ore -= SHIP_PRICE;
                let call_sign = match self.has(Flaw::ProcessSeed) {
                    true => HASHER.hash_one((self.tick, owner)),
                    false => 100 * self.tick + owner as u64,
                };
                self.launch(owner, call_sign);
            }
            Order::Build | Order::Wait => {}
        }
    }

    pub(crate) fn launch(&mut self, owner: usize, call_sign: u64) {
        let Point { x, y } = self.players[owner].base;
        let mut scatter = || self.roll(1000) as f32 / 100.0 - 5.0;
        let pos = Point { x: x + scatter(), y: y + scatter() };
        self.ships.push(Ship { call_sign, owner, pos, hull: 30.0, cooldown: 0 });
        self.strength[owner] += 30.0;
    }

    fn fly(&mut self, threads: usize) {
        let across: Vec<f32> = self.ships.iter().map(|ship| ship.pos.x).collect();
        let part = if self.has(Flaw::ThreadSum) { across.len().div_ceil(threads) } else { 4 };
        let parts: Vec<_> = across.chunks(part.max(1)).collect();
        let sums = jobs::in_order(&parts, threads, |part| part.iter().sum::<f32>());
        self.front = sums.iter().map(|sum| sum.1).sum::<f32>() / across.len().max(1) as f32;
        for ship in &mut self.ships {
            let rally = self.players[ship.owner].rally;
            let goal = Point { x: 0.75 * rally.x + 0.25 * self.front, y: rally.y };
            let stride = 0.5 / ship.pos.distance(goal).max(4.0);
            ship.pos.x += (goal.x - ship.pos.x) * stride;
            ship.pos.y += (goal.y - ship.pos.y) * stride;
        }
    }

    fn mine(&mut self) {
        for ship in &self.ships {
            let (player, sector) = (&mut self.players[ship.owner], ship.pos.sector());
            player.explored.insert(sector);
            if let Some(ore @ 1..) = self.deposits.get_mut(&sector) {
                *ore -= 1;
                player.ore += 1;
            }
        }
    }

    fn fight(&mut self) {
        for (player, strength) in self.players.iter_mut().zip(self.strength) {
            player.morale = strength / (self.strength[0] + self.strength[1]).max(1.0);
        }
        for shooter in 0..self.ships.len() {
            let Ship { owner, pos, cooldown, .. } = self.ships[shooter];
            self.ships[shooter].cooldown = cooldown.saturating_sub(1);
            let exposed = |ship: &Ship| {
                ship.owner != owner && ship.hull > 0.0 && pos.distance(ship.pos) < GUN_RANGE
            };
            if let (0, Some(target)) = (cooldown, self.ships.iter().position(exposed)) {
                let damage = (1.0 + self.roll(30) as f32 / 10.0) * self.players[owner].morale;
                let damage = damage.min(self.ships[target].hull);
                self.ships[target].hull -= damage;
                self.strength[1 - owner] -= damage;
                self.ships[shooter].cooldown = COOLDOWN;
                let mut hits = self.hits.0.get();
                hits[owner] += 1;
                self.hits.0.set(hits);
            }
        }
        self.ships.retain(|ship| ship.hull > 0.0);
        if !self.has(Flaw::RebuiltCache) {
            self.add_up_strength();
        }
    }

    fn sweep(&mut self, threads: usize) {
        let echo = |ship: &Ship| ship.call_sign;
        let echoes = match self.has(Flaw::ThreadTiming) {
            true => jobs::as_they_arrive(&self.ships, threads, echo),
            false => jobs::in_order(&self.ships, threads, echo),
        };
        self.radar = echoes.into_iter().map(|echo| echo.1).collect();
    }

    fn regrow(&mut self) {
        let mut sectors: Vec<_> = self.deposits.keys().copied().collect();
        if !self.has(Flaw::MapOrder) {
            sectors.sort_unstable();
        }
        for sector in sectors {
            *self.deposits.entry(sector).or_default() += self.roll(40);
        }
    }
}
