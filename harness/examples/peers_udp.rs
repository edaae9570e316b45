//! Two processes play in lockstep over loopback UDP, and lose three packets in ten. The guest has a
//! bug at one tick. Both find that tick, and write reports for `samebits diff`.
//!
//! `cargo run -p samebits-harness --example peers_udp -- FOLDER`

use std::error::Error;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, UdpSocket};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use samebits_harness::Simulation;
use samebits_harness::peers::{MAX_MESSAGE_LEN, Monitor};
use serde::{Deserialize, Serialize};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const NAMES: [&str; 2] = ["host", "guest"];
/// The variable by which the second process knows its part.
const IS_GUEST: &str = "PEERS_UDP_GUEST";
const BAD_TICK: u64 = 260;
const LOST_OF_256: u8 = 77;
const TIME_LIMIT: Duration = Duration::from_secs(30);
const MOST_PACKETS: u64 = 20_000;
/// How long to go on sending once settled, since the other side may not be yet.
const LINGER_PACKETS: u64 = 100;
/// The game's part of a packet: the sender's next tick, in a byte that wraps, and its inputs for
/// that tick and the one before. The monitor's message follows.
const HEADER: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
struct World {
    ships: [Ship; 2],
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Ship {
    heading: f32,
    position: [f32; 2],
}

impl Simulation for World {
    /// How far each player turns the wheel.
    type Input = [u8; 2];

    fn step(&mut self, wheels: &[u8; 2]) {
        for (ship, &wheel) in self.ships.iter_mut().zip(wheels) {
            ship.heading += (f32::from(wheel) - 120.0) / 900.0;
            ship.position[0] += samebits::cosf(ship.heading);
            ship.position[1] += samebits::sinf(ship.heading);
        }
    }
}

fn main() -> Outcome {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [folder] = &arguments[..] else { return Err("usage: peers_udp FOLDER".into()) };
    let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
    let role = if std::env::var_os(IS_GUEST).is_some() { guest } else { host };
    role(&socket, folder.as_ref())
}

fn host(socket: &UdpSocket, folder: &Path) -> Outcome {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(folder).env(IS_GUEST, "1").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut guest = command.spawn()?;
    let (from, to) = guest.stdout.as_mut().zip(guest.stdin.as_mut()).ok_or("no pipes")?;
    let played = meet(socket, from, to).and_then(|match_id| play(0, match_id, socket, folder));
    // This closes the guest's input, which lets it go.
    if guest.wait()?.success() { played } else { Err("the guest failed".into()) }
}

fn guest(socket: &UdpSocket, folder: &Path) -> Outcome {
    let match_id = meet(socket, io::stdin(), io::stdout())?;
    let played = play(1, match_id, socket, folder);
    // The port stays ours for as long as the host may send to it.
    let _ = io::stdin().read(&mut [0]);
    played
}

/// Stands in for a lobby: swaps ports over pipes, and gives a match number that both sides know.
fn meet(socket: &UdpSocket, mut from: impl Read, mut to: impl Write) -> Outcome<u64> {
    let (ours, mut theirs) = (socket.local_addr()?.port(), [0; 2]);
    to.write_all(&ours.to_le_bytes())?;
    to.flush()?;
    from.read_exact(&mut theirs)?;
    let theirs = u16::from_le_bytes(theirs);
    socket.connect((Ipv4Addr::LOCALHOST, theirs))?;
    socket.set_read_timeout(Some(Duration::from_millis(2)))?;
    Ok(u64::from(ours) * u64::from(theirs))
}

fn play(me: usize, match_id: u64, socket: &UdpSocket, folder: &Path) -> Outcome {
    let mut monitor = Monitor::new(match_id, me as u32, 0);
    monitor.add_peer(1 - me as u32);
    monitor.note("player", NAMES[me]);
    let mut world = World::default();
    monitor.confirm(0, world.clone(), [0; 2])?;

    let wheel = |tick: u64| dice(tick * 2 + me as u64);
    let (start, mut last_packet) = (Instant::now(), None);
    for packet in (0..MOST_PACKETS).take_while(|_| start.elapsed() < TIME_LIMIT) {
        let tick = monitor.next_tick();
        let header = [tick as u8, wheel(tick), wheel(tick - 1)];
        if dice(packet) >= LOST_OF_256 {
            socket.send(&[&header[..], &monitor.message()].concat())?;
        }
        if last_packet == Some(packet) {
            return Ok(());
        }

        let mut buffer = [0; HEADER + MAX_MESSAGE_LEN];
        let Ok(length @ HEADER..) = socket.recv(&mut buffer) else { continue };
        if let Err(rejection) = monitor.receive(&buffer[HEADER..length]) {
            eprintln!("{}: {rejection}", NAMES[me]);
            continue;
        }
        if let lead @ (0 | 1) = buffer[0].wrapping_sub(tick as u8) {
            let mut wheels = [buffer[1 + usize::from(lead)]; 2];
            wheels[me] = wheel(tick);
            world.step(&wheels);
            if me == 1 && tick == BAD_TICK {
                world.ships[1].heading = world.ships[1].heading.next_up(); // the bug
            }
            monitor.confirm(tick, world.clone(), wheels)?;
        }

        if last_packet.is_none() && monitor.desync().is_some_and(|desync| desync.settled) {
            let path = folder.join(format!("{}.trace", NAMES[me]));
            let desync = monitor.save_report(&path)?;
            let (name, ticks, path) = (NAMES[me], &desync.report, path.display());
            // In one piece, since the other process writes to the same terminal.
            let line = format!("{name}: {desync}; ticks {ticks:?} are in {path}\n");
            io::stderr().write_all(line.as_bytes())?;
            last_packet = Some(packet + LINGER_PACKETS);
        }
    }
    Err(format!("the {} gave up: {monitor:?}", NAMES[me]).into())
}

/// Stands in for the players' hands, and for the network's luck.
fn dice(seed: u64) -> u8 {
    samebits::hash::of_slice(&[seed as f64]) as u8
}
