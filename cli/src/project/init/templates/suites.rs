//! The simulations that must give the same bits on every platform. Replace the two examples with
//! your own: this file can use the package's library. A game that is not one `Clone` and
//! `Deserialize` value, such as an ECS world, implements `Observable` in place of `Simulation`.

use samebits::{F64, Real, soft};
use samebits_harness::{Backend, Simulation, Suite, Ticks};
use serde::{Deserialize, Serialize};

/// The golden vectors, from the package's folder.
pub const VECTORS: &str = "determinism/vectors";

pub fn all() -> Vec<Suite> {
    // The lengths of the quick, standard and long tiers.
    let ticks = Ticks::new(100, 2_000, 20_000);
    let rudder = |tick| if tick % 300 < 100 { 1 } else { -1 };
    vec![
        Suite::new("ship", "A ship on plain floats, with a player", ticks)
            .on_scripted(Backend::Hardware, Ship::default, rudder),
        Suite::new("swing", "A pendulum with a soft twin", ticks)
            .on(Backend::Hardware, Pendulum::<F64>::new)
            .on(Backend::Soft, Pendulum::<soft::F64>::new),
    ]
}

#[test]
fn same_bits_as_the_vectors() {
    for suite in all() {
        suite.assert_golden(samebits_harness::Tier::Standard, VECTORS);
    }
}

/// Most desyncs have nothing to do with floats. This plays the game again after saves, rollbacks and
/// late joins, and in a new process, to find hash-map order and state that is left behind.
#[test]
fn stays_in_sync() {
    let rudder = |_tick, random: u64| (random % 3) as i8 - 1;
    samebits_harness::sync::SyncTest::new(Ship::default).inputs(rudder).assert();
}

/// On plain floats, `samebits matrix` finds the first wrong tick by comparing two targets.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Ship {
    heading: f64,
    x: f64,
    y: f64,
}

impl Simulation for Ship {
    /// The rudder.
    type Input = i8;

    fn step(&mut self, rudder: &i8) {
        self.heading += f64::from(*rudder) / 60.0;
        // Arithmetic is the same on every platform, but std's `cos` and `sin` are not.
        self.x += samebits::cos(self.heading);
        self.y += samebits::sin(self.heading);
    }
}

/// Over `Real`, it also runs on integers alone, so one machine finds the first wrong tick.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Pendulum<R: Real> {
    angle: R,
    speed: R,
}

impl<R: Real> Pendulum<R> {
    fn new() -> Self {
        Self { angle: R::from_f64(3.0), speed: R::ZERO }
    }
}

impl<R: Real> Simulation for Pendulum<R> {
    type Input = ();

    fn step(&mut self, _: &()) {
        let dt = R::from_f64(1.0 / 60.0);
        self.speed -= self.angle.sin() * dt;
        self.angle += self.speed * dt;
    }
}
