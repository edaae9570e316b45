//! The scene's golden values: a digest of every tick, made by the soft backend.

use samebits::{Real, soft};
use samebits_harness::__private::{Change, Frame, Spelled, scene_divergence};
use samebits_harness::diff::{self, Options};
use samebits_harness::{Divergence, Value};
use serde::{Serialize, Serializer};

use super::program::scene::{self, Bowl};
use crate::error::Result;

/// After its heading, a line for each tick: the number, and the digest of each of [`SCENES`].
const GOLDEN: &str = include_str!("golden.txt");

/// The scene in one width.
pub struct Scene {
    pub name: &'static str,
    states: fn(usize) -> Vec<Vec<u64>>,
    value: fn(u64) -> Value,
}

pub const SCENES: [Scene; 2] = [
    Scene {
        name: "marbles-f32",
        states: states::<soft::F32>,
        value: |bits| Value::F32(bits as u32),
    },
    Scene { name: "marbles-f64", states: states::<soft::F64>, value: Value::F64 },
];

/// Where a scene first differs. Serialised, it is the JSON report's `divergence`.
#[derive(Clone)]
pub struct Wrong {
    pub scene: &'static str,
    pub divergence: Divergence,
}

impl Serialize for Wrong {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keys {
            scene: &'static str,
            tick: u64,
            #[serde(flatten)]
            first: Change,
        }
        let Spelled { tick, first, .. } = (&self.divergence).into();
        Keys { scene: self.scene, tick, first: first.change }.serialize(serializer)
    }
}

fn states<R: Real>(ticks: usize) -> Vec<Vec<u64>> {
    let mut bowl = Bowl::<R>::set_up();
    let step = |_| {
        bowl.step();
        bowl.bits()
    };
    (0..ticks).map(step).collect()
}

fn digest(state: &[u64]) -> String {
    let bytes: Vec<_> = state.iter().flat_map(|bits| bits.to_le_bytes()).collect();
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&bytes))
}

/// Compares the states after each tick of `SCENES[place]` with the golden digests. At the first that
/// is wrong, the soft backend replays the scene to find the field.
pub fn compare(place: usize, actual: &[Vec<u64>]) -> Result<Option<Wrong>> {
    let Scene { name, states, value } = SCENES[place];
    if actual.len() != scene::TICKS {
        return Err(could_not_run!(
            "the program printed {} of {name}'s {} ticks",
            actual.len(),
            scene::TICKS
        ));
    }
    let golden = GOLDEN.lines().filter(|line| !line.starts_with('#'));
    let mut golden = golden.map(|line| line.split_whitespace().nth(1 + place));
    let Some(wrong) = actual.iter().position(|state| golden.next() != Some(Some(&digest(state))))
    else {
        return Ok(None);
    };
    let tick = wrong as u64 + 1;
    let frame = |state: &[u64]| {
        let fields = state.iter().enumerate();
        Frame::from_fields(tick, fields.map(|(place, &bits)| (scene::field(place), value(bits))))
    };
    let (expected, actual) = (&states(wrong + 1)[wrong], &actual[wrong]);
    let found = diff::compare(
        &frame(expected),
        &frame(actual.get(..expected.len()).unwrap_or(expected)),
        &Options::default(),
    )
    .ok_or_else(|| could_not_run!("the program printed a damaged tick {tick} of {name}"))?;
    let divergence = scene_divergence(Some(tick - 1), tick, Some((tick, Some(found))), Vec::new());
    Ok(Some(Wrong { scene: name, divergence }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_soft_backend_gives_the_golden_values() {
        let [narrow, wide] = SCENES.map(|it| (it.states)(scene::TICKS));
        let mut text =
            "# samebits flags, golden values, version 1\n# tick marbles-f32 marbles-f64\n"
                .to_owned();
        for (tick, (narrow, wide)) in (1..).zip(narrow.iter().zip(&wide)) {
            text += &format!("{tick} {} {}\n", digest(narrow), digest(wide));
        }
        assert!(GOLDEN.lines().eq(text.lines()), "golden.txt should be:\n{text}");
    }

    #[test]
    fn the_marbles_stay_in_the_bowl_and_ring_through_the_subnormals() {
        let states = states::<soft::F64>(scene::TICKS);
        let values = |name: &'static str| {
            let fields = states.iter().flat_map(|state| state.iter().enumerate());
            let named = fields.filter(move |(place, _)| scene::field(*place).ends_with(name));
            named.map(|(_, &bits)| f64::from_bits(bits))
        };
        assert!(values(".x").chain(values(".y")).all(|place| place.abs() < 3.2));
        assert!(values(".spin").any(|spin| spin.abs() > 1.0));
        assert!(values(".ring").any(f64::is_subnormal));
        let energy: Vec<_> = values("energy").collect();
        assert!(energy[scene::TICKS - 1] < energy[0]);
    }

    #[test]
    fn one_wrong_bit_is_found_even_if_it_heals() {
        let mut states = states::<soft::F32>(scene::TICKS);
        assert!(compare(0, &states).unwrap().is_none());
        states[40][2 * scene::MARBLES + 5] ^= 1;
        let found = serde_json::json!(compare(0, &states).unwrap());
        let place = serde_json::json!([found["tick"], found["field"], found["ulps"]]);
        assert_eq!(place, serde_json::json!([41, "marbles[5].vx", 1]));
        assert!(compare(0, &states[..40]).is_err());
    }
}
