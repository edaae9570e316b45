//! What the harness costs on a world of 1,000 bodies, beside a step of that world: the figures of
//! `docs/reference/rollback.md`. It leaves the two reports in `target/tmp`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{io, thread};

use rollback_sim::state::Saved;
use rollback_sim::{Game, Pad};
use samebits_harness::diff::{Options, compare_runs};
use samebits_harness::peers::Monitor;
use samebits_harness::trace::{Frame, Reader, Recorder};
use samebits_harness::{Backend, Suite, Ticks, Tier};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;
type Watcher = Monitor<Saved, [Pad; 2]>;

const CRATES: u32 = 1000;
/// By then the crates have fallen into a heap.
const SETTLED: u64 = 120;
const TICKS: u64 = 600;

struct Counting;

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size(), 0);
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size, layout.size());
        unsafe { System.realloc(pointer, layout, size) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(0, layout.size());
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn count(gained: usize, freed: usize) {
    let live = LIVE.fetch_add(gained.wrapping_sub(freed), Relaxed) + gained - freed;
    if live > PEAK.load(Relaxed) {
        PEAK.store(live, Relaxed);
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The time that `work` takes, and the most megabytes that it holds.
fn measure<T>(work: impl FnOnce() -> T) -> (T, Duration, usize) {
    let (start, before) = (Instant::now(), LIVE.load(Relaxed));
    PEAK.store(before, Relaxed);
    (work(), start.elapsed(), (PEAK.load(Relaxed) - before) / 1_000_000)
}

fn heap() -> Game {
    let mut game = Game::new(CRATES);
    (1..=SETTLED).for_each(|tick| game.play(Pad::bots(tick)));
    game
}

/// Plays with `work` after each step, and gives the time of the steps and the work in each tick.
fn play(frame: Duration, mut work: impl FnMut(u64, &Game) -> Fallible) -> Fallible<Vec<Duration>> {
    let mut game = heap();
    let tick = |tick| {
        let start = Instant::now();
        game.play(Pad::bots(game.tick() + 1));
        work(tick, &game)?;
        let time = start.elapsed();
        thread::sleep(frame.saturating_sub(time));
        Ok(time)
    };
    (0..TICKS).map(tick).collect()
}

/// Prints what `work` adds to a tick of the game's thread: at 60 ticks a second, and flat out.
fn cost<W: FnMut(u64, &Game) -> Fallible>(name: &str, work: impl Fn() -> Fallible<W>) -> Fallible {
    for (pace, frame) in [("60 Hz", Duration::from_secs(1) / 60), ("flat out", Duration::ZERO)] {
        let step = play(frame, |_, _| Ok(()))?.iter().sum::<Duration>() / TICKS as u32;
        let (times, _, megabytes) = measure(|| play(frame, work()?));
        let times = times?;
        let added = (times.iter().sum::<Duration>() / TICKS as u32).saturating_sub(step);
        println!(
            "{name:<26} {pace:<8} {:.1} steps of {step:.2?}; longest tick {:.0?}; {megabytes} MB with the game",
            added.div_duration_f64(step),
            times.iter().max().ok_or("no tick")?,
        );
    }
    Ok(())
}

/// Two peers part at a tick, and hear of each other only `delay` ticks later.
fn reports(delay: u64) -> Fallible<[PathBuf; 2]> {
    let (bug, mut games) = (600, [heap(), heap()]);
    let mut monitors = [0, 1].map(|peer| Watcher::new(7, peer, 0));
    monitors[0].add_peer(1);
    monitors[1].add_peer(0);
    for tick in 0..bug + delay + 10 {
        for (peer, game) in games.iter_mut().enumerate() {
            let mut pads = Pad::bots(tick);
            pads[0].steer += i8::from(peer == 1 && tick == bug);
            game.play(pads);
            monitors[peer].confirm(tick, game.save(), Pad::bots(tick))?;
            if !(bug..bug + delay).contains(&tick) {
                let message = monitors[peer].message();
                monitors[1 - peer].receive(&message)?;
            }
        }
    }
    let files =
        [0, 1].map(|it| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("peer-{it}.trace")));
    for (monitor, file) in monitors.iter().zip(&files) {
        let (report, taking, _) = measure(|| monitor.report());
        let (desync, writing, _) = measure(|| report?.save(file));
        let (desync, megabytes) = (desync?, file.metadata()?.len() / 1_000_000);
        if desync.tick != bug || desync.states_lost || !desync.settled {
            return Err(desync.to_string().into());
        }
        let ticks = desync.report.count();
        println!(
            "report of {ticks} ticks, {delay} late: taken in {taking:.2?}, written in {writing:.1?}, {megabytes} MB"
        );
    }
    Ok(files)
}

fn main() -> Fallible {
    println!("{CRATES} crates are {} fields", Frame::of(0, &heap().state())?.fields().len());
    cost("trace", || {
        let mut recorder = Recorder::new(io::sink())?;
        Ok(move |tick, game: &Game| Ok(recorder.record(tick, &game.state())?))
    })?;
    for (name, states) in [("save and monitor", 512), ("the same, with 16 states", 16)] {
        cost(name, || {
            let mut monitor = Watcher::new(7, 0, 0).keep_states(states);
            Ok(move |tick, game: &Game| Ok(monitor.confirm(tick, game.save(), Pad::bots(tick))?))
        })?;
    }

    let [a, b] = reports(120)?.map(Reader::open);
    let (found, time, _) = measure(|| compare_runs(a?, b?, &Options::default()));
    let fields = found?.growth.last().ok_or("the reports agree")?.fields;
    println!("comparing them, with {fields} fields off at the end: {time:.1?}");

    for crates in [CRATES, 10 * CRATES] {
        let suite = Suite::new("yard", "", Ticks::new(10, 60, 300));
        let suite = suite.on_scripted(Backend::Hardware, move || Game::new(crates), Pad::bots);
        let vector = suite.record(Backend::Hardware, Tier::Long, &mut |_, _| {})?;
        println!("a vector of {crates} crates: {} bytes", vector.to_string().len());
    }
    Ok(())
}
