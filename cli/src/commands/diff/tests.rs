//! Seeded properties of all forms of dump. `SAMEBITS_ROUNDS` makes the search longer.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::probe::{findings, probe};
use crate::report::Status;

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 += 1;
        (xxh3_64_with_seed(&[], self.0) % bound as u64) as usize
    }
}

fn rounds() -> usize {
    std::env::var("SAMEBITS_ROUNDS").map_or(300, |text| text.parse().unwrap())
}

/// The text before all ticks, before each and after each, and that of an entity.
const FORMS: [[&str; 4]; 10] = [
    [
        "Player: P\n",
        "Sync for frame T ----\nunits:\n",
        "",
        "\t I tank (7)\n\t\t x: X\n\t\t hp: 9\n",
    ],
    ["", "tick: T\nunits:\n", "---\n", "- id: I\n  pos: [X, 0.25]\n"],
    ["", "12:00:0P INFO == step T ==\n", "", "12:00:0P DEBUG move(I, X) -> 1\n"],
    ["", "", "", "[frame T] unit I x=X hp=9\n"],
    ["", "World {\n    tick: T,\n", "}\n", "    Unit {\n        id: I,\n        x: X,\n    },\n"],
    ["Run P\ntick,id,x\n", "", "", "T,I,X\n"],
    ["x;Frame;Entity\n", "", ";;\n", "X;T;I\r\n"],
    ["", "", "", "{\"tick\":T,\"id\":I,\"x\":X}\n"],
    ["", "[0P:00:00] {\"tick\":T,\"all\":[0", "]}\n", ",{\"id\":I,\"x\":X}"],
    ["", "{\n  \"frame\": T,\n  \"all\": {\n", "    \"end\": 0\n  }\n}\n", "    \"uI\": X,\n"],
];

const SPELLINGS: [fn(f32) -> String; 4] = [
    |x| format!("{x:?}"),
    |x| format!("{x:.8e}"),
    |x| format!("{:?}", f64::from(x)),
    |x| format!("{:#010x}", x.to_bits()),
];

/// Each tick's number and its entities' values.
type Run = Vec<(usize, Vec<f32>)>;

fn write(run: &Run, form: usize, spell: fn(f32) -> String, player: usize) -> String {
    let [start, before, after, entity] = FORMS[form];
    let tick = |(tick, values): &(usize, Vec<f32>)| {
        let entity = |(place, &x): (usize, &f32)| {
            entity.replace('I', &(3 * place + 5).to_string()).replace('X', &spell(x))
        };
        let entities: String = values.iter().enumerate().map(entity).collect();
        [before, &entities, after].concat().replace('T', &tick.to_string())
    };
    let text = start.to_owned() + &run.iter().map(tick).collect::<String>();
    text.replace("0P", &format!("0{player}")).replace(" P\n", &format!(" {player}\n"))
}

fn run(random: &mut Random) -> Run {
    let (first, entities) = (random.below(1000), 2 + random.below(4));
    let ticks = first..first + 3 + random.below(5);
    let mut value = |_| f32::from_bits(0x3d00_0000 + random.below(0x0700_0000) as u32);
    ticks.map(|tick| (tick, (0..entities).map(&mut value).collect())).collect()
}

#[test]
fn one_ulp_is_found_in_its_tick_and_on_its_line_whatever_was_rolled_back() {
    let mut random = Random(0);
    for round in 0..rounds() {
        let (form, spell) = (round % FORMS.len(), SPELLINGS[random.below(SPELLINGS.len())]);
        let sound = run(&mut random);
        let (mut other, tick) = (sound.clone(), random.below(sound.len()));
        let entity = random.below(sound[0].1.len());
        let (is_wrong, wrong) = (random.below(4) > 0, sound[tick].1[entity].next_up());
        if is_wrong {
            other[tick].1[entity] = wrong;
        }
        let back = 1 + random.below(sound.len() - 2);
        for _ in 0..random.below(2) {
            let predicted = sound[back..back + 2].iter().map(|it| (it.0, vec![0.5; it.1.len()]));
            other.splice(back..back, predicted);
        }
        let texts = [write(&sound, form, spell, 1), write(&other, form, spell, 2)];
        let shown = texts.join("\n\n");
        let found = findings(texts.each_ref().map(|it| it.as_bytes()), &["--f32"]).expect(&shown);
        assert_eq!(found.comparison.compared, sound.len() as u64, "{shown}");
        assert_eq!(found.status() == Status::Diverged, is_wrong, "{shown}");
        let Some(difference) = &found.comparison.difference else { continue };
        let spread = difference.spread();
        assert_eq!(
            (spread.tick, spread.fields, spread.ulps),
            (sound[tick].0 as u64, 1, Some(1)),
            "{shown}"
        );
        let quote = found.seen.lines[0].1[1].as_ref().unwrap();
        let line = texts[1].lines().nth(quote.line as usize - 1).unwrap();
        assert!(line.contains(&spell(wrong)) && quote.text.contains(&spell(wrong)), "{shown}");
    }
}

#[test]
fn no_damage_causes_a_panic_and_no_digit_is_dropped() {
    let letters = b"{}[]()<>\",;:=\\.-#'eEx019 \t\r\n\0\xff\xc3";
    let (mut random, mut verdicts) = (Random(1 << 32), Vec::new());
    for round in 0..rounds() {
        let spell = SPELLINGS[random.below(SPELLINGS.len())];
        let mut a = write(&run(&mut random), round % FORMS.len(), spell, 1).into_bytes();
        for _ in 0..random.below(6) {
            let (at, letter) = (random.below(a.len()), letters[random.below(letters.len())]);
            match random.below(3) {
                0 => a[at] = letter,
                1 => a.insert(at, letter),
                _ => drop(a.remove(at)),
            }
        }
        let digits: Vec<_> = (0..a.len()).filter(|&at| (b'1'..b'9').contains(&a[at])).collect();
        let mut b = a.clone();
        b[digits[random.below(digits.len())]] += 1;
        for other in [&a[..], &b, &a[..random.below(a.len())]] {
            verdicts.push(probe([&a, other], &[]));
        }
    }
    for verdict in [Some(Status::Identical), Some(Status::Diverged), None] {
        assert!(verdicts.iter().filter(|it| **it == verdict).count() > rounds() / 10);
    }
}
