//! The game must give the same bits on every platform, and after every rollback.

use rollback_sim::{Game, Pad};
use samebits_harness::{Backend, Suite, Ticks};

pub const VECTORS: &str = "determinism/vectors";

pub fn all() -> Vec<Suite> {
    let yard = Suite::new("yard", "Two bots and 100 crates", Ticks::new(30, 600, 3_000));
    vec![yard.on_scripted(Backend::Hardware, || Game::new(100), Pad::bots)]
}

#[test]
fn same_bits_as_the_vectors() {
    for suite in all() {
        suite.assert_golden(samebits_harness::Tier::Standard, VECTORS);
    }
}

#[test]
fn stays_in_sync() {
    let loaded = |saved: &_| {
        let mut game = Game::new(0);
        game.load(saved);
        game
    };
    samebits_harness::sync::SyncTest::new(|| Game::new(20))
        .ticks(300)
        .inputs(|tick, _| Pad::bots(tick))
        .copies(|game| loaded(&game.save()), |game, kept| game.load(&kept.state()))
        .assert();
}
