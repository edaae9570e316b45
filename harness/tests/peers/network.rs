//! A seeded match over a bad network. A step of its clock is a sixtieth of a second.

use std::collections::BTreeMap;
use std::ops::Range;

use samebits_harness::peers::{Desync, MAX_MESSAGE_LEN, Monitor, Rejection};

pub const MATCH: u64 = 0x5eed;
pub type Peer = Monitor<(u64, u32)>;

/// How many seeds a test tries. `PEERS_SEEDS` multiplies that, for a long run.
pub fn seeds(usual: u64) -> Range<u64> {
    0..usual * std::env::var("PEERS_SEEDS").map_or(1, |times| times.parse().unwrap())
}

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 = xxhash_rust::xxh3::xxh3_64(&self.0.to_le_bytes());
        self.0 % bound
    }
}

pub struct Player {
    pub monitor: Peer,
    /// Its confirmed ticks trail the clock by this much.
    pub lag: u64,
    /// It confirms only every so many steps, as a rollback game does.
    pub batch: u64,
    /// Ticks at which its state is off, and by how much.
    pub bug: (Range<u64>, u32),
    /// The clock's times at which nothing reaches it or leaves it.
    pub cut_off: Range<u64>,
}

pub struct Match {
    pub players: Vec<Player>,
    pub dice: Dice,
    pub clock: u64,
    /// Whether only peer 0 exchanges messages with the others.
    pub star: bool,
    in_flight: BTreeMap<u64, Vec<(usize, Vec<u8>)>>,
}

impl Match {
    pub fn new(seed: u64, peers: u32, first_tick: u64) -> Self {
        let (dice, in_flight) = (Dice(seed), BTreeMap::new());
        let mut game = Self { players: vec![], dice, clock: first_tick, star: false, in_flight };
        (0..peers).for_each(|_| game.join(first_tick));
        game
    }

    pub fn join(&mut self, first_tick: u64) {
        let peer = self.players.len() as u32;
        let monitor = Monitor::new(MATCH, peer, first_tick);
        self.players.push(Player { monitor, lag: 0, batch: 1, bug: (0..0, 0), cut_off: 0..0 });
        for other in 0..peer {
            self.players[other as usize].monitor.add_peer(peer);
            self.players[peer as usize].monitor.add_peer(other);
        }
    }

    pub fn configure(&mut self, peer: usize, change: impl FnOnce(Peer) -> Peer) {
        let monitor = &mut self.players[peer].monitor;
        *monitor = change(std::mem::replace(monitor, Monitor::new(0, 0, 0)));
    }

    /// Makes the peers run apart, and confirm in bursts.
    pub fn stagger(&mut self) {
        for player in &mut self.players {
            (player.lag, player.batch) = (self.dice.below(150), 1 + self.dice.below(8));
        }
    }

    pub fn run(&mut self, steps: u64) {
        for _ in 0..steps {
            for Player { monitor, lag, batch, bug, .. } in &mut self.players {
                while self.clock.is_multiple_of(*batch) && monitor.next_tick() + *lag <= self.clock
                {
                    let tick = monitor.next_tick();
                    let error = if bug.0.contains(&tick) { bug.1 } else { 0 };
                    monitor.confirm(tick, (tick, error), ()).unwrap();
                }
            }
            self.talk(1);
        }
    }

    /// Lets time pass with no ticks. Of ten messages, three are lost and one comes twice. Each copy
    /// takes 50 ms and up to 500 ms more, so most arrive out of order.
    pub fn talk(&mut self, steps: u64) {
        for _ in 0..steps {
            let peers = self.players.len();
            for (from, to) in (0..peers * peers).map(|pair| (pair / peers, pair % peers)) {
                if from == to || (self.star && from != 0 && to != 0) {
                    continue;
                }
                let message = self.players[from].monitor.message();
                assert!(message.len() <= MAX_MESSAGE_LEN);
                let cut =
                    [from, to].iter().any(|&end| self.players[end].cut_off.contains(&self.clock));
                let copies = [0, 0, 0, 1, 1, 1, 1, 1, 1, 2][self.dice.below(10) as usize];
                for _ in 0..if cut { 0 } else { copies } {
                    let arrival = self.clock + 3 + self.dice.below(31);
                    self.in_flight.entry(arrival).or_default().push((to, message.clone()));
                }
            }
            for (to, message) in self.in_flight.remove(&self.clock).unwrap_or_default() {
                match self.players[to].monitor.receive(&message) {
                    Ok(()) | Err(Rejection::UnknownPeer(_) | Rejection::Superseded(_)) => {}
                    Err(other) => panic!("{other}"),
                }
            }
            self.clock += 1;
        }
    }

    pub fn desync(&self, peer: usize) -> Desync {
        self.players[peer].monitor.desync().expect("the desync was missed")
    }

    #[track_caller]
    pub fn assert_calm(&self) {
        self.players.iter().for_each(|player| assert_eq!(player.monitor.desync(), None));
    }

    /// Runs until the first `peers` have settled on `tick`. Each must say the same from the moment
    /// that it settles, since that is when a game writes its report.
    #[track_caller]
    pub fn settle(&mut self, peers: usize, tick: u64) -> Desync {
        let mut settled = vec![None; peers];
        for _ in 0..3000 {
            self.run(1);
            for (player, first) in self.players.iter().zip(&mut settled) {
                let Some(desync) = player.monitor.desync() else { continue };
                assert!(desync.tick >= tick, "a false alarm: {desync}");
                if first.is_some() || desync.settled {
                    assert_eq!(first.get_or_insert(desync.clone()), &desync);
                }
            }
            if settled.iter().all(Option::is_some) {
                let desync = self.desync(0);
                assert_eq!((desync.earliest, desync.tick), (tick, tick));
                settled.iter().for_each(|other| assert_eq!(other.as_ref(), Some(&desync)));
                return desync;
            }
        }
        let known: Vec<_> = self.players.iter().map(|player| player.monitor.desync()).collect();
        panic!("not settled: {known:#?}");
    }
}

/// Peers 0 and 1, who expect each other.
pub fn pair<S, I>(first_tick: u64) -> [Monitor<S, I>; 2] {
    [0, 1].map(|peer| {
        let mut monitor = Monitor::new(MATCH, peer, first_tick);
        monitor.add_peer(1 - peer);
        monitor
    })
}

/// Exchanges messages over a perfect link.
pub fn exchange<S, I>([a, b]: &mut [Monitor<S, I>; 2], rounds: usize) {
    for _ in 0..rounds {
        b.receive(&a.message()).unwrap();
        a.receive(&b.message()).unwrap();
    }
}
