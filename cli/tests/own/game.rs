//! A user's program on plain floats, with the fault that the variable `FAULT` names.

use std::collections::HashMap;
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, process};

use samebits::{F32, Real, soft};
use samebits_harness::{Backend, Simulation, Suite, Ticks, Tier};
use serde::{Deserialize, Serialize};

/// Set where this program is the user's and not the tests: to `command` or to `assertion`.
pub const ROLE: &str = "GAME";
/// Between two checkpoints, and past the quick tier.
const BAD_TICK: u64 = 141;

#[derive(Clone, Serialize, Deserialize)]
struct Ship {
    id: u32,
    speed: f32,
    place: f32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Fleet {
    tick: u64,
    ships: Vec<Ship>,
    /// In another order in every process.
    scores: HashMap<String, u32>,
    log: String,
    #[serde(skip)]
    fault: String,
}

impl Simulation for Fleet {
    type Input = u8;

    fn step(&mut self, thrust: &u8) {
        static CALLS: AtomicU32 = AtomicU32::new(1);
        self.tick += 1;
        for ship in &mut self.ships {
            ship.place += ship.speed * f32::from(*thrust);
        }
        let mark = |stage, fleet: &Self| {
            if fleet.fault.starts_with("staged") {
                samebits::mark(stage, || &fleet.ships);
            }
        };
        mark("move", self);
        match (&*self.fault, self.tick) {
            ("staged-nudge", BAD_TICK) => self.ships[2].id += 1,
            ("nudge", BAD_TICK) => self.ships[1].speed = self.ships[1].speed.next_up(),
            ("loss", BAD_TICK) => drop(self.ships.remove(1)),
            ("order", BAD_TICK) => self.ships.swap(0, 2),
            ("panic", BAD_TICK) => panic!("a ship sank"),
            ("shout", BAD_TICK) => panic!("a ship sank\n::error::says the ship"),
            ("kill", BAD_TICK) => process::abort(),
            ("order", 1) => print!("A game may print."),
            ("fluke", 1) => self.ships[0].id += CALLS.fetch_add(1, Ordering::Relaxed),
            _ => {}
        }
        mark("fight", self);
        mark("score", self);
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
struct Spiral<R: Real>(R);

impl<R: Real> Simulation for Spiral<R> {
    type Input = ();

    fn step(&mut self, _: &()) {
        self.0 = self.0.cos();
    }
}

fn suites() -> Vec<Suite> {
    let fault = env::var("FAULT").unwrap_or_default();
    let is_huge = fault == "huge";
    let fleet = Fleet {
        tick: 0,
        ships: [(1, 0.1), (2, -0.7), (3, 1.3)]
            .map(|(id, speed)| Ship { id, speed, place: 0.0 })
            .into(),
        scores: (0..9).map(|player| (format!("player {player}"), player)).collect(),
        log: "x".repeat(if is_huge { 22 << 20 } else { 0 }),
        fault,
    };
    let ticks = if is_huge { Ticks::new(1, 1, 1) } else { Ticks::new(10, 300, 600) };
    vec![
        Suite::new("fleet", "Plain floats", ticks).on_scripted(
            Backend::Hardware,
            move || fleet.clone(),
            |tick| (tick % 3) as u8,
        ),
        Suite::new("spiral", "With a twin", Ticks::new(5, 10, 20))
            .on(Backend::Hardware, || Spiral(F32::ONE))
            .on(Backend::Soft, || Spiral(soft::F32::ONE)),
    ]
}

pub fn main(role: &str) -> ExitCode {
    if role == "assertion" {
        suites()[0].assert_golden(Tier::Standard, "vectors");
        return ExitCode::SUCCESS;
    }
    // As `run!`, for a package in the mock machine.
    let folder = env::var("HOME").unwrap();
    samebits_cli::__private::run_own(
        suites(),
        Path::new("vectors"),
        &folder,
        "game",
        Some("determinism"),
    )
}
