//! How often a clue fires on a desync that has none of the clues' causes.

use std::collections::BTreeMap;

use samebits_harness::diff::{Options, compare};
use samebits_harness::trace::Frame;
use serde::Serialize;

#[derive(Clone, Serialize)]
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }

    fn float(&mut self) -> f32 {
        self.below(1 << 24) as f32 / 65536.0 - 128.0
    }

    fn shuffle<T>(&mut self, all: &mut [T]) {
        (1..all.len()).for_each(|place| all.swap(place, self.below(place + 1)));
    }
}

/// It has what the clues could mistake: sentinels, angles in 16 bits, fixed point, flags, hashes.
#[derive(Clone, Serialize)]
struct Unit {
    team: u8,
    pos: [f32; 2],
    depth: i64,
    heading: u16,
    morale: i16,
    hull: i32,
    cooldown: u8,
    target: u32,
    flags: u64,
}

#[derive(Clone, Serialize)]
struct Game {
    units: Vec<Unit>,
    visible: Vec<usize>,
    gold: [u32; 2],
    checksum: u32,
    dice: Dice,
}

impl Game {
    fn new(mut dice: Dice) -> Self {
        let count = 3 + dice.below(14);
        let unit = |place: usize| Unit {
            team: (place * 2 / count) as u8,
            pos: [dice.float(), dice.float()],
            depth: (dice.below(4) as i64) << 32,
            heading: 0,
            morale: 0,
            hull: 100,
            cooldown: 0,
            target: u32::MAX,
            flags: 0,
        };
        let units = (0..count).map(unit).collect();
        Self { units, visible: (0..count * 2).collect(), gold: [0; 2], checksum: 0, dice }
    }

    fn act(&mut self, actor: usize) {
        let other = self.dice.below(self.units.len());
        let (unit, dice) = (&mut self.units[actor], &mut self.dice);
        match dice.below(6) {
            0 => {
                unit.heading = unit.heading.wrapping_add(dice.below(4000) as u16).wrapping_sub(2000)
            }
            1 => unit.morale += dice.below(401) as i16 - 200,
            2 => unit.flags ^= 1 << dice.below(64),
            3 => unit.depth += 1 << 32,
            4 => self.gold[usize::from(unit.team)] += 50 * dice.below(900) as u32,
            _ => (unit.target, unit.cooldown) = (other as u32, 3),
        }
        self.units[other].hull -= 10 * i32::from(self.units[actor].cooldown == 3);
    }

    fn step(&mut self) {
        for actor in 0..self.units.len() {
            let unit = &mut self.units[actor];
            unit.cooldown = unit.cooldown.saturating_sub(1);
            unit.pos = [unit.pos[0] * 0.99 + unit.pos[1] * 0.1, unit.pos[1] - unit.pos[0] * 0.1];
            self.checksum = self.checksum.wrapping_mul(31) ^ unit.pos[0].to_bits();
            if self.dice.below(3) == 0 {
                self.act(actor);
            }
        }
    }
}

type Fault = fn(&mut Game, usize, &mut Dice);

const FAULTS: [(&str, Fault); 9] = [
    ("one ulp", |game, unit, _| game.units[unit].pos[0] = game.units[unit].pos[0].next_up()),
    ("drift", |game, _, _| {
        game.units.iter_mut().for_each(|it| it.pos = it.pos.map(f32::next_down))
    }),
    ("miscount", |game, unit, _| game.units[unit].cooldown += 1),
    ("extra draw", |game, _, _| _ = game.dice.below(2)),
    ("extra action", |game, unit, _| game.act(unit)),
    ("lost unit", |game, unit, _| _ = game.units.swap_remove(unit)),
    ("set in hash order", |game, _, dice| dice.shuffle(&mut game.visible)),
    ("units in hash order", |game, _, dice| dice.shuffle(&mut game.units)),
    ("collision in a table", |game, unit, _| game.visible.swap(unit, unit + 1)),
];

/// The percentage of desyncs that get a clue.
fn hinted(options: &Options) -> f64 {
    let rounds = std::env::var("SAMEBITS_ROUNDS").map_or(200, |text| text.parse().unwrap());
    let (mut dice, mut desyncs, mut hints) = (Dice(1), 0, BTreeMap::<_, usize>::new());
    for (name, fault) in (0..rounds).flat_map(|_| FAULTS) {
        let mut sound = Game::new(Dice(dice.below(1 << 31) as u64));
        (0..dice.below(40)).for_each(|_| sound.step());
        let mut faulty = sound.clone();
        fault(&mut faulty, dice.below(sound.units.len()), &mut dice);
        // The rest of the tick spreads it.
        sound.step();
        faulty.step();
        let [sound, faulty] = [sound, faulty].map(|game| Frame::of(0, &game).unwrap());
        let Some(found) = compare(&sound, &faulty, options) else { continue };
        desyncs += 1;
        if let Some(clue) = found.clues.first() {
            *hints.entry((name, clue.cause.clone())).or_default() += 1;
        }
    }
    let hinted: usize = hints.values().sum();
    println!("{hinted} of {desyncs} desyncs got a clue: {hints:?}");
    assert!(desyncs > rounds * 8);
    assert!(hints.keys().all(|(name, _)| !["one ulp", "drift", "miscount"].contains(name)));
    hinted as f64 * 100.0 / desyncs as f64
}

#[test]
fn an_ordinary_desync_rarely_gets_a_clue() {
    assert!(hinted(&Options::default().ignore("*.heading").ignore("*.depth")) < 1.0);
    // Some values are just those of a clue: an angle of 16 bits that turned left from 0 in one run
    // alone, and 0.0 against 1.0 with 32 bits after the point.
    assert!(hinted(&Options::default()) < 4.0);
}
