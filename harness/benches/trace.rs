//! The sizes of `docs/reference/traces.md`, and speed and memory on small states. It fails if one
//! misses its target.
//!
//! ```text
//! cargo bench --package samebits-harness --bench trace [-- speed | ratios | memory TICKS]
//! ```

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Cursor, Write};
use std::path::Path;
use std::time::Instant;
use std::{env, fs};

use samebits_harness::__private::record_trace;
use samebits_harness::diff::Options;
use samebits_harness::trace::{Compared, Reader, Recorder};
use samebits_harness::{Backend, Tier, Value};
use serde::Serialize;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const ENTITIES: u32 = 1000;
const FIELDS: u64 = 8 * ENTITIES as u64;

#[derive(Clone, Copy, Serialize)]
struct Point {
    x: f32,
    y: f32,
    z: f32,
}

#[derive(Serialize)]
struct Entity {
    id: u32,
    pos: Point,
    vel: Point,
    health: u16,
}

impl Entity {
    fn new(id: u32) -> Self {
        let [x, y, z, v] = [1.0, 2.3, 3.7, 5.1].map(|n| 100.0 * samebits::sinf(n * id as f32 + n));
        Self { id, pos: Point { x, y, z }, vel: Point { x: v, y: z, z: -x }, health: 100 }
    }

    /// Every float changes on every tick.
    fn step(&mut self, tick: u64) {
        let (Self { pos, vel, .. }, dt) = (&mut *self, 1.0 / 60.0);
        *vel = Point { x: vel.x - pos.x * dt, y: vel.y - pos.y * dt, z: vel.z - pos.z * dt };
        *pos = Point { x: pos.x + vel.x * dt, y: pos.y + vel.y * dt, z: pos.z + vel.z * dt };
        self.health ^= u16::from(tick % 97 == u64::from(self.id % 97));
    }
}

trait World: Serialize {
    fn new() -> Self;
    fn step(&mut self, tick: u64);
}

/// A list in which, every `PERIOD` ticks, one entity vanishes or one appears.
#[derive(Serialize)]
struct List<const PERIOD: u64> {
    entities: Vec<Entity>,
}

impl<const PERIOD: u64> World for List<PERIOD> {
    fn new() -> Self {
        Self { entities: (0..ENTITIES).map(Entity::new).collect() }
    }

    fn step(&mut self, tick: u64) {
        self.entities.iter_mut().for_each(|entity| entity.step(tick));
        if tick.is_multiple_of(PERIOD) {
            match self.entities.len() as u32 {
                ENTITIES => self.entities.push(Entity::new(ENTITIES + tick as u32)),
                count => _ = self.entities.remove((tick * 7919 % u64::from(count)) as usize),
            }
        }
    }
}

impl World for BTreeMap<u32, Entity> {
    fn new() -> Self {
        (0..ENTITIES).map(|id| (id, Entity::new(id))).collect()
    }

    fn step(&mut self, tick: u64) {
        self.values_mut().for_each(|entity| entity.step(tick));
    }
}

/// The thread's time on a processor where Linux tells it, and else the clock's.
fn seconds(work: impl FnOnce() -> Outcome) -> Outcome<f64> {
    let on_cpu = || -> Option<f64> {
        fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').next()?.parse().ok()
    };
    let (start, clock) = (on_cpu(), Instant::now());
    work()?;
    Ok(on_cpu().zip(start).map_or(clock.elapsed().as_secs_f64(), |(to, from)| (to - from) / 1e9))
}

fn median(rounds: usize, work: impl Fn() -> Outcome) -> Outcome<f64> {
    let mut times = (0..rounds).map(|_| seconds(&work)).collect::<Outcome<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    Ok(times[rounds / 2])
}

/// Records a run to a file, and compares another with it. Both times include the simulation's,
/// and are the median of the rounds. Gives the millions of fields recorded in a second.
fn run<W: World>(name: &str, ticks: u64, rounds: usize) -> Outcome<f64> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench.trace");
    let recording = median(rounds, || {
        let (mut world, mut recorder) = (W::new(), Recorder::create(&path)?);
        for tick in 0..ticks {
            recorder.record(tick, &world)?;
            world.step(tick);
        }
        Ok(recorder.finish().map(drop)?)
    })?;
    let comparing = median(rounds, || {
        let (mut world, mut earlier) = (W::new(), Reader::open(&path)?);
        for tick in 0..ticks {
            assert_eq!(earlier.compare(tick, &world, &Options::default())?, Compared::Identical);
            world.step(tick);
        }
        Ok(())
    })?;
    let (fields, bytes) = ((ticks * FIELDS) as f64, fs::metadata(&path)?.len() as f64);
    fs::remove_file(path)?;
    let [recording, comparing] = [recording, comparing].map(|time| fields / time / 1e6);
    println!(
        "{name}: records {recording:.0} and compares {comparing:.0} million fields a second, \
         {:.2} bytes a field",
        bytes / fields
    );
    Ok(recording)
}

fn speed() -> Outcome {
    let rates = [
        run::<List<60>>("a list that changes every 60 ticks", 1000, 9)?,
        run::<List<1>>("a list that changes every tick", 1000, 9)?,
        run::<BTreeMap<u32, Entity>>("a map", 1000, 9)?,
    ];
    target(rates.iter().all(|&rate| rate >= 20.0), "20 million fields a second")
}

fn memory(ticks: u64) -> Outcome {
    run::<List<60>>(&format!("{ticks} ticks of {ENTITIES} entities"), ticks, 1)?;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let Some(peak) = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1) else {
        return Err("only Linux tells a process its peak memory".into());
    };
    let megabytes = peak.parse::<f64>()? * 1024.0 / 1e6;
    println!("peak resident memory: {megabytes:.1} MB");
    target(megabytes < 64.0, "64 MB")
}

/// Over the standard tier. Raw counts a float at its width, and any other field as only one byte.
fn ratios() -> Outcome {
    for suite in samebits_harness::suites().iter().filter(|it| !it.name().starts_with("functions"))
    {
        let (ticks, mut trace) = (suite.ticks().of(Tier::Standard), Vec::new());
        let mut recorder = Recorder::new(&mut trace as &mut dyn Write)?;
        record_trace(suite, Backend::Hardware, 0..=ticks, &mut recorder, &mut |_, _| {})??;
        recorder.finish()?;
        let mut raw = 0_u64;
        for frame in Reader::new(Cursor::new(&trace))? {
            let size = |(_, value): (_, &Value)| match value {
                Value::F32(_) => 4,
                Value::F64(_) => 8,
                _ => 1,
            };
            raw += frame?.fields().map(size).sum::<u64>();
        }
        let (name, size) = (suite.name(), trace.len() as u64);
        println!(
            "{name:14} {ticks:6} ticks  {size:9} of {raw:9} bytes  {:.3}",
            size as f64 / raw as f64
        );
        target(!name.starts_with("orbit") || 3 * size <= raw, "a third of the raw size")?;
    }
    Ok(())
}

fn target(met: bool, name: &str) -> Outcome {
    io::stdout().flush()?;
    if met { Ok(()) } else { Err(format!("that misses the target of {name}").into()) }
}

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // `cargo test --all-targets` runs this too, unoptimised.
        _ if !env::args().any(|word| word == "--bench") => Ok(()),
        [] => memory(80_000).and(ratios()).and(speed()),
        ["speed"] => speed(),
        ["ratios"] => ratios(),
        ["memory", ticks] => memory(ticks.parse()?),
        _ => Err("give `speed`, `ratios`, `memory TICKS` or nothing".into()),
    }
}
