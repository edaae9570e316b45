//! Two fleets mine ore and fight over it. Each [`Flaw`] switches on one desync; search for its name
//! to see the bug beside its mend.

mod flaw;
mod game;
mod jobs;
mod rules;
mod saves;
mod screen;

use samebits_harness::sync::SyncTest;

pub use flaw::Flaw;
pub use game::{Game, Order, Point};
pub use rules::{REGROWTH_PERIOD, SWEEP_PERIOD};

/// The length of a match.
pub const TICKS: u64 = 120;

/// All that the sync tests need to know about the game.
pub fn sync_test(flaw: Option<Flaw>) -> SyncTest<'static, Game> {
    SyncTest::new(move || Game::new(flaw))
        .ticks(TICKS)
        .inputs(orders)
        .saves(Game::save, Game::load)
        .snapshots(Game::snapshot, Game::join)
        .render(|game| drop(game.draw()))
        .threads(|count, game, orders| game.step_on(count, orders))
}

/// Two players who build on a schedule, and after the first clash now and then move their fleets.
pub fn orders(tick: u64, random: u64) -> [Order; 2] {
    [random as u32, (random >> 32) as u32].map(|random| {
        let [urge, x, y, _] = random.to_le_bytes();
        match urge {
            _ if tick.is_multiple_of(25) => Order::Build,
            0..16 if tick > 30 => {
                Order::Rally(Point { x: f32::from(26 + x % 12), y: f32::from(4 + y % 8) })
            }
            _ => Order::Wait,
        }
    })
}
