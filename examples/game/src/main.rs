//! A game loop with the self-test at start-up and the guard in every frame.
//!
//! ```text
//! game-loop                  play
//! game-loop --plug-in LIB    load a shared library in mid-game
//! game-loop --engine LIB     also run `engine_probes` of a C or C++ engine
//! game-loop --record         print the vector of the game's simulation
//! ```

mod world;

use std::error::Error;
use std::process::ExitCode;

use libloading::Library;
use samebits::fpenv;
use samebits_harness::selftest::SelfTest;
use samebits_harness::{Backend, Simulation, Suite, Ticks, Tier};

use world::World;

const FRAMES: u32 = 600;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => play(None, None),
        ["--plug-in", path] => play(Some(path), None),
        ["--engine", path] => play(None, Some(path)),
        ["--record"] => record(),
        _ => Err("usage: game-loop [--plug-in LIB | --engine LIB | --record]".into()),
    }
}

fn play(plug_in: Option<&str>, engine: Option<&str>) -> Result<ExitCode, Box<dyn Error>> {
    let mut test = SelfTest::new().simulation(World::new, include_str!("../world.vector"));
    if let Some(path) = engine {
        test = test.c_probes(engine_probes(load(path)?)?);
    }
    let mut test = test.start();

    // A real game loads its assets here, and shows a menu that calls `test.poll()`.
    let mut world = World::new();

    let verdict = test.wait();
    println!("{}", verdict.sentence());
    eprintln!("{verdict}");
    if !verdict.passed() {
        return Ok(ExitCode::FAILURE);
    }

    for frame in 0..FRAMES {
        if let Some(path) = plug_in.filter(|_| frame == FRAMES / 2) {
            let (loaded, outcome) = fpenv::scope("the plug-in", || load(path));
            loaded?;
            if let Err(culprit) = outcome {
                eprintln!("frame {frame}: {culprit}");
            }
        }
        // Catches whatever no scope covers.
        let faults = fpenv::restore();
        if !faults.is_empty() {
            eprintln!("frame {frame}: the FPU was left with {faults}");
        }
        world.step(&());
    }
    println!("state after {FRAMES} frames: {:016x}", samebits::hash::of(&world)?);
    Ok(ExitCode::SUCCESS)
}

fn record() -> Result<ExitCode, Box<dyn Error>> {
    let suite = Suite::new("world", "A puck on a spring", Ticks::new(16, 600, 6000));
    let suite = suite.on(Backend::Hardware, World::new);
    print!("{}", suite.record(Backend::Hardware, Tier::Long, &mut |_, _| {})?);
    Ok(ExitCode::SUCCESS)
}

/// Loads a library for good.
#[allow(unsafe_code)]
fn load(path: &str) -> Result<&'static Library, libloading::Error> {
    // SAFETY: whoever names a library vouches for its start-up code.
    Ok(Box::leak(Box::new(unsafe { Library::new(path) }?)))
}

#[allow(unsafe_code)]
fn engine_probes(engine: &'static Library) -> Result<extern "C" fn() -> u32, libloading::Error> {
    // SAFETY: engine.cpp gives the function this type, and the library is never unloaded.
    Ok(*unsafe { engine.get(b"engine_probes") }?)
}
